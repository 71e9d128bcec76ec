import { plural } from '../../common/text';
import type { Game } from '../../contract/games';
import type { Change, GameRound, NewEntrant, StoredChallenge } from '../../store/store';
import type { Kinds } from '../kinds/kinds';
import { notLoaded, type GameLoader, type LoadedGame } from '../play/loader';
import { Problem } from '../problem';
import { newRoundGame } from './terms';

export interface NextRound {
  readonly game: Game;
  /** False for a round that was already in play. */
  readonly isNew: boolean;
}

/** One who asks for their next round. */
export interface Entry extends Pick<NewEntrant, 'id' | 'playerId' | 'name' | 'standing'> {
  readonly played: number;
  /** What stores them, where this same request enters them. */
  readonly entering: readonly Change[];
}

export const complete = ({ rounds }: StoredChallenge) =>
  new Problem(
    'challenge-complete',
    `You have played this challenge's ${plural(rounds, 'round')}; see its leaderboard.`,
  );

export function roundIn(challenge: StoredChallenge, round: number): GameRound {
  const { id: challengeId, hints, closesAt, isClosed, league } = challenge;
  const rounds = Math.max(challenge.rounds, round);
  return {
    challengeId,
    round,
    rounds,
    hints,
    closesAt,
    isClosed,
    pairingSystem: league?.pairingSystem,
  };
}

const notOffered = (kind: string) =>
  new Problem('game-not-loaded', `This server no longer starts games of ${kind}.`);

/** Makes games on a challenge's terms. */
export class RoundGames {
  constructor(
    private readonly kinds: Kinds,
    private readonly games: GameLoader,
  ) {}

  async start(
    challenge: StoredChallenge,
    entry: Pick<Entry, 'playerId' | 'name'>,
    round: number,
    seed: string,
  ): Promise<LoadedGame> {
    const kind = this.kinds.find(challenge);
    if (!kind) throw notLoaded(challenge);
    if (!this.kinds.offers(kind.name)) throw notOffered(kind.name);
    const made = newRoundGame({
      kind,
      options: challenge.options,
      maxTurns: challenge.maxTurns,
      content: await this.games.contentFor(kind, challenge.contentId),
      seats: challenge.league?.seatCount,
      ownerId: entry.playerId,
      playerName: entry.name,
      seed,
    });
    return { ...made, game: { ...made.game, round: roundIn(challenge, round) } };
  }
}
