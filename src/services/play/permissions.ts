import type { Aid } from '../../contract/games';
import type { GameRound, ListedGame, StoredGame } from '../../store/store';
import { Problem } from '../problem';
import { countPeople, isWaiting } from './seating';

/** All that can be done with a game beside looking at it and moving. */
export type GameAction =
  'hint' | 'fork' | 'takeSpectators' | 'replay' | 'saveDiver' | 'delete' | 'rematch';

const AIDS_THAT_REVEAL_THE_SEED: readonly Aid[] = ['chosen-seed', 'forked', 'imported'];

export const withAid = (aids: Aid[], aid: Aid): Aid[] =>
  aids.includes(aid) ? aids : [...aids, aid];

export const aidsOf = ({ header, forkedAtTurn }: ListedGame): Aid[] =>
  forkedAtTurn === undefined ? header.aids : withAid(header.aids, 'forked');

export const isSeedSecret = (game: ListedGame): boolean =>
  game.round
    ? !game.round.isClosed
    : game.snapshot.status === 'playing' &&
      !aidsOf(game).some((aid) => AIDS_THAT_REVEAL_THE_SEED.includes(aid));

/** The one place that decides what a game permits. */
export function checkPermitted(game: StoredGame, action: GameAction): void {
  if (game.round) {
    // A league's table has no result to keep, and no hand to give a hint on.
    if (isWaiting(game) && action === 'delete') return;
    checkRoundPermits(game.round, action);
    if (!isWaiting(game) && action === 'hint') return;
  }
  if (action === 'hint' && game.header.hints === false) {
    throw new Problem(
      'no-hint',
      'This game was started with hints turned off; choose from its legalMoves.',
    );
  }
  const hasOpponent = game.snapshot.status === 'playing' && countPeople(game) > 1;
  if (['hint', 'fork', 'replay'].includes(action) && hasOpponent) {
    throw new Problem(
      'opponent-present',
      `A ${action} would be unfair to the other players; wait for the game to end.`,
    );
  }
  if (action === 'takeSpectators' && game.seating) {
    throw new Problem(
      'opponent-present',
      "A game's spectators belong to all its seats; leave out takeSpectators.",
    );
  }
  if (action === 'replay' && isSeedSecret(game)) {
    throw new Problem(
      'seed-secret',
      "A replay would give away this game's secret seed; finish, quit or fork the game first.",
    );
  }
}

function checkRoundPermits({ isClosed, hints }: GameRound, action: GameAction) {
  const refusal = (detail: string) => new Problem('challenge-rules', detail);
  if (action === 'delete') throw refusal('This game is a round of a challenge, so it is kept.');
  if (action === 'rematch')
    throw refusal('A challenge has no rematches; ask it for your next game.');
  if (action === 'takeSpectators') {
    throw refusal("A round's watch link must go on showing its result; leave out takeSpectators.");
  }
  if (isClosed || (action === 'hint' && hints)) return;
  throw action === 'hint'
    ? refusal('This challenge gives no hints; choose from legalMoves.')
    : refusal('A round cannot be forked, exported or saved until its challenge has closed.');
}
