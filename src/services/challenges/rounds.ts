import { createHmac } from 'node:crypto';
import { fitName } from '../../common/names';
import type { NewRound } from '../../contract/challenges';
import {
  isLeague,
  type Change,
  type Store,
  type StoredChallenge,
  type StoredPlayer,
} from '../../store/store';
import { playerOf, type Caller } from '../caller';
import type { Command, CommandRunner, Decision } from '../commands/runner';
import { newId } from '../ids';
import type { GameLoader } from '../play/loader';
import { insertGame } from '../play/new-game';
import { presentGame } from '../play/responses';
import { faultIn, Problem } from '../problem';
import { nameTaken } from './entrants';
import type { LeagueService } from './leagues/leagues';
import { standingOf } from './leagues/ratings';
import { checkOpen, isOrganiser, type ChallengeLoader } from './loader';
import { complete, type Entry, type NextRound, type RoundGames } from './round-games';

/** Keyed, so that no seed follows from another or from any id. */
function seedOf({ secret, worlds }: StoredChallenge, entrantId: string, round: number): string {
  const world = worlds === 'shared' ? `${round}` : `${round} ${entrantId}`;
  return createHmac('sha256', secret).update(world).digest('hex').slice(0, 32);
}

/** A school's list has "Quill, Ada" for the pupil who types "Ada Quill". */
function otherOrdersOf(name: string): string[] {
  const words = name.split(/[\s,]+/);
  return words.slice(1).flatMap((_, index) => {
    const [given, family] = [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')];
    return [`${family}, ${given}`, `${given}, ${family}`];
  });
}

export class RoundService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly roundGames: RoundGames,
    private readonly games: GameLoader,
    private readonly loader: ChallengeLoader,
    private readonly leagues: LeagueService,
  ) {}

  async next(caller: Caller, id: string, request: NewRound): Promise<NextRound> {
    const player = playerOf(caller);
    const load = () => this.loader.find(id);
    const decideIn = (queue: string) =>
      this.commands.update(caller, queue, load, async (challenge, command) => {
        checkOpen(challenge);
        const entry = await this.enter(caller, challenge, request);
        if (isLeague(challenge)) return this.leagues.seat(challenge, entry, command);
        if (entry.played >= challenge.rounds) throw complete(challenge);
        return (await this.resume(entry)) ?? this.begin(challenge, entry, command);
      });
    const challenge = await load();
    if (isLeague(challenge) && !challenge.isClosing && !challenge.isClosed) {
      // A refusal is left to the decision, where a repeated request gets its stored response first.
      const entry = await this.enter(caller, challenge, request).catch(unlessRefused);
      if (entry && (await this.leagues.needsSeat(challenge, entry))) {
        return this.leagues.inTurn(challenge, caller, entry, () => decideIn(id));
      }
    }
    return decideIn(`${id} ${player.id}`);
  }

  private async enter(
    caller: Caller,
    challenge: StoredChallenge,
    request: NewRound,
  ): Promise<Entry> {
    const { id: challengeId, league } = challenge;
    const player = playerOf(caller);
    // Looked up first, so that an entry which another server makes just now is not a namesake.
    const hasAccount = player.accountId !== undefined;
    const name = hasAccount
      ? await this.freeNameLike(challengeId, player)
      : (request.name?.trim() ?? player.name);
    const namesake = await this.store.findEntrantByName(challengeId, name);
    const known = await this.store.findEntrantByPlayer(challengeId, player.id);
    if (known?.isRemoved) throw notEntered('The organiser has removed you from it.');
    if (known) return { ...known, playerId: player.id, name: known.name ?? name, entering: [] };

    if (challenge.entry === 'roster') throw notEntered('Ask its organiser for a token.');
    const otherOrders = hasAccount ? [] : otherOrdersOf(name);
    const enrolled = namesake ?? (await this.findOnRoster(challengeId, otherOrders));
    if (enrolled?.isOnRoster) {
      const message = `"${enrolled.name}" is on the roster. If that is you, use the token that the organiser gave you; if not, add an initial.`;
      throw faultIn('name-taken', 'name', message);
    }
    if (namesake) throw nameTaken(name);
    const entrant = {
      id: newId('entrant'),
      challengeId,
      playerId: player.id,
      name,
      isOnRoster: false,
      isRanked: !isOrganiser(caller, challenge),
      standing: league && standingOf(league.pairingSystem),
      createdAt: Date.now(),
    };
    return { ...entrant, played: 0, entering: [{ type: 'addEntrant', entrant }] };
  }

  /** An account cannot choose another name, so a namesake must not keep it out. */
  private async freeNameLike(challengeId: string, player: StoredPlayer) {
    for (let number = 1; ; number++) {
      const name = fitName(player.name, number === 1 ? '' : ` (${number})`);
      const holder = await this.store.findEntrantByName(challengeId, name);
      if (!holder || holder.playerId === player.id) return name;
    }
  }

  private async findOnRoster(challengeId: string, names: string[]) {
    const found = await Promise.all(
      names.map((name) => this.store.findEntrantByName(challengeId, name)),
    );
    return found.find((entrant) => entrant?.isOnRoster);
  }

  /** Where the round has ended since it was counted, beginning it conflicts and all runs again. */
  private async resume({ id, played }: Entry): Promise<Decision<NextRound> | undefined> {
    const { watchId } = (await this.store.findResult(id, played + 1)) ?? {};
    const loaded = watchId && (await this.games.openWatched(watchId));
    if (!loaded || loaded.game.snapshot.status !== 'playing') return undefined;
    const game = presentGame(loaded);
    return { answer: { game, isNew: false }, changes: [], about: { gameId: game.id } };
  }

  private async begin(
    challenge: StoredChallenge,
    entry: Entry,
    command: Command,
  ): Promise<Decision<NextRound>> {
    const round = entry.played + 1;
    const loaded = await this.roundGames.start(
      challenge,
      entry,
      round,
      seedOf(challenge, entry.id, round),
    );
    const keepOpen: Change = { type: 'keepOpen', challengeId: challenge.id };
    const { answer, changes, about } = await insertGame(
      loaded,
      command,
      [],
      keepOpen,
      ...entry.entering,
    );
    const added: Change = { type: 'addRound', entrantId: entry.id, round, game: loaded.game };
    return { answer: { game: answer, isNew: true }, changes: [...changes, added], about };
  }
}

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof Problem)) throw error;
  return undefined;
}

const notEntered = (why: string) =>
  new Problem('not-entered', `You are not an entrant of this challenge. ${why}`);
