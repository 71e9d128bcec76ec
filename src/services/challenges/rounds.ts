import { createHmac } from 'node:crypto';
import { plural } from '../../common/text';
import type { NewRound } from '../../contract/challenges';
import type { Game } from '../../contract/games';
import type { Change, NewEntrant, Store, StoredChallenge } from '../../store/store';
import { playerOf, type Caller } from '../caller';
import type { Command, CommandRunner, Decision } from '../commands/runner';
import { notLoaded, type GameLoader } from '../games/loader';
import { insertGame } from '../games/new-game';
import { presentGame } from '../games/responses';
import { newId } from '../ids';
import type { Kinds } from '../kinds/kinds';
import { Problem } from '../problem';
import { nameTaken } from './entrants';
import { checkOpen, isOrganiser, type ChallengeLoader } from './loader';
import { newRoundGame } from './terms';

export interface NextRound {
  readonly game: Game;
  /** False for a round that was already in play. */
  readonly isNew: boolean;
}

/** Keyed, so that no seed follows from another or from any id. */
function seedOf({ secret, worlds }: StoredChallenge, entrantId: string, round: number): string {
  const world = worlds === 'shared' ? `${round}` : `${round} ${entrantId}`;
  return createHmac('sha256', secret).update(world).digest('hex').slice(0, 32);
}

export class RoundService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly kinds: Kinds,
    private readonly games: GameLoader,
    private readonly loader: ChallengeLoader,
  ) {}

  next(caller: Caller, id: string, request: NewRound): Promise<NextRound> {
    const player = playerOf(caller);
    const load = () => this.loader.find(id);
    return this.commands.update(caller, `${id} ${player.id}`, load, async (challenge, command) => {
      checkOpen(challenge);
      // Looked up first, so that an entry which another server makes just now is not a namesake.
      const name = request.name?.trim() ?? player.name;
      const namesake = await this.store.findEntrantByName(id, name);
      const entrant = await this.store.findEntrantByPlayer(id, player.id);
      if (entrant?.isRemoved) throw notEntered('The organiser has removed you from it.');
      if (entrant) {
        const round = entrant.played + 1;
        if (round > challenge.rounds) throw complete(challenge);
        const entered = { id: entrant.id, playerId: player.id, name: entrant.name ?? name };
        return (
          (await this.resume(entrant.id, round)) ?? this.begin(command, challenge, entered, round)
        );
      }

      if (challenge.entry === 'roster') throw notEntered('Ask its organiser for a token.');
      if (namesake) throw nameTaken(name);
      const newcomer = {
        id: newId('entrant'),
        challengeId: id,
        playerId: player.id,
        name,
        isOnRoster: false,
        isRanked: !isOrganiser(caller, challenge),
        createdAt: Date.now(),
      };
      return this.begin(command, challenge, newcomer, 1, { type: 'addEntrant', entrant: newcomer });
    });
  }

  /** Where the round has ended since it was counted, beginning it conflicts and all runs again. */
  private async resume(entrantId: string, round: number): Promise<Decision<NextRound> | undefined> {
    const { watchId } = (await this.store.findResult(entrantId, round)) ?? {};
    const loaded = watchId && (await this.games.openWatched(watchId));
    if (!loaded || loaded.game.snapshot.status !== 'playing') return undefined;
    const game = presentGame(loaded);
    return { answer: { game, isNew: false }, changes: [], about: { gameId: game.id } };
  }

  private async begin(
    command: Command,
    challenge: StoredChallenge,
    entrant: Pick<NewEntrant, 'id' | 'playerId' | 'name'>,
    round: number,
    ...entering: Change[]
  ): Promise<Decision<NextRound>> {
    const { id: challengeId, rounds, hints, closesAt, isClosed } = challenge;
    const kind = this.kinds.find(challenge);
    if (!kind) throw notLoaded(challenge);
    const made = newRoundGame({
      kind,
      options: challenge.options,
      maxTurns: challenge.maxTurns,
      content: await this.games.contentFor(kind, challenge.contentId),
      ownerId: entrant.playerId,
      playerName: entrant.name,
      seed: seedOf(challenge, entrant.id, round),
    });
    const game = { ...made.game, round: { challengeId, round, rounds, hints, closesAt, isClosed } };
    const keepOpen: Change = { type: 'keepOpen', challengeId };
    const { answer, changes, about } = await insertGame(
      { ...made, game },
      command,
      [],
      keepOpen,
      ...entering,
    );
    const added: Change = { type: 'addRound', entrantId: entrant.id, round, game };
    return { answer: { game: answer, isNew: true }, changes: [...changes, added], about };
  }
}

const notEntered = (why: string) =>
  new Problem('not-entered', `You are not an entrant of this challenge. ${why}`);

const complete = ({ rounds }: StoredChallenge) =>
  new Problem(
    'challenge-complete',
    `You have played this challenge's ${plural(rounds, 'round')}; see its leaderboard.`,
  );
