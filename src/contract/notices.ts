/** Tells the operator's own code that a player has the move, or that their game is over. */
export interface Notice {
  /** The same at each try, so that a receiver can drop a repeat. */
  id: string;
  type: 'turn' | 'ended';
  kind: string;
  watchId: string;
  /** The turn that the game was at. */
  turn: number;
  seat: number;
  /** With `turn`, in a game with a clock: when the player's time runs out. */
  deadline?: string;
  /** With `ended`: how it came out for the player. */
  status?: 'won' | 'lost' | 'ended';
  /** The id of the player's own seat, which only they can open. */
  gameId: string;
  player: { id: string; name: string; accountId?: string };
}
