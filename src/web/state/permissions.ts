import type { Game } from '../api/types';
import { termsOf } from '../challenges/round-terms';
import { isAgainstPeople, isInPlay } from '../seats/seats';
import { guideOf } from './resource';

interface Permissions {
  hasHints: boolean;
  /** Why undo is not offered, where it is not. */
  noUndo?: string;
  takesSpectators: boolean;
  /** Whether its setup can be played again and shared. */
  isRepeatable: boolean;
  isSaveable: boolean;
  hasReplay: boolean;
}

const AGAINST_PEOPLE = 'Moves against another person cannot be undone.';
const PLAYED_ONCE = 'A round of a challenge is played once, with no undo.';

/** What the play screen offers in a game. The server has the last word, and its refusal is shown. */
export function permissionsOf(game: Game): Permissions {
  if (game.challenge) return permissionsOfRound(game, game.challenge.id);
  const hasOpponent = (isInPlay(game) || game.endReason === 'cancelled') && isAgainstPeople(game);
  return {
    hasHints:
      !isAgainstPeople(game) && game.hints !== false && (guideOf(game.kind)?.hasHints ?? true),
    noUndo: isAgainstPeople(game) ? AGAINST_PEOPLE : undefined,
    takesSpectators: !game.seats,
    isRepeatable: true,
    isSaveable: true,
    hasReplay: game.seed !== undefined && !hasOpponent,
  };
}

function permissionsOfRound(game: Game, challengeId: string): Permissions {
  // A round that has begun shows its seed once its challenge has closed.
  const isClosed = game.seed !== undefined && game.endReason !== 'cancelled';
  return {
    hasHints: Boolean(termsOf(challengeId).data?.hints && guideOf(game.kind)?.hasHints),
    noUndo: game.seats ? AGAINST_PEOPLE : isClosed ? undefined : PLAYED_ONCE,
    takesSpectators: false,
    isRepeatable: false,
    isSaveable: isClosed,
    hasReplay: isClosed,
  };
}
