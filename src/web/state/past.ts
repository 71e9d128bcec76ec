import { batch, signal } from '@preact/signals';
import type { WatchedGame } from '../api/types';

/** A look at an earlier turn of a game. */
export class Past<Game extends WatchedGame> {
  /** Where the slider stands, while it is not at the present. */
  readonly turn = signal<number>();
  /** The game at that turn, or at the last one to arrive. */
  readonly game = signal<Game>();
  private isFetching = false;

  constructor(
    private readonly gameAt: (present: Game, turn: number) => Promise<Game>,
    private readonly onError: (error: unknown) => void,
  ) {}

  lookAt(present: Game, turn: number): void {
    if (turn >= present.turn) return this.leave();
    this.turn.value = Math.max(0, turn);
    if (!this.isFetching) void this.fetchTurns(present);
  }

  leave(): void {
    batch(() => (this.turn.value = this.game.value = undefined));
  }

  /** One request at a time, for wherever the slider is by then: a drag skips the turns between. */
  private async fetchTurns(present: Game) {
    this.isFetching = true;
    try {
      for (let turn = this.wanted(); turn !== undefined; turn = this.wanted()) {
        const then = await this.gameAt(present, turn);
        if (this.turn.value !== undefined) this.game.value = then;
      }
    } catch (error) {
      this.leave();
      this.onError(error);
    }
    this.isFetching = false;
  }

  private wanted() {
    return this.turn.value === this.game.value?.turn ? undefined : this.turn.value;
  }
}
