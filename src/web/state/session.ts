import { batch, signal } from '@preact/signals';
import { randomKey, type PlayedGame } from '../../client';
import { api, WITH_BOARD } from '../api/client';
import { allPages, hasStatus, inWords, parlor, unlessMissing } from '../api/http';
import type { Game, Hint } from '../api/types';
import { isAgainstPeople } from '../seats/seats';
import { bookmark, bookmarkUndo, forgetGame } from './bookmarks';
import { CommandQueue } from './command-queue';
import { EventLog } from './event-log';
import { confirm, type Question } from './notices';
import { Past } from './past';
import { permissionsOf } from './permissions';
import { subscribeWhileShown } from './screen';
import type { Command } from './storage';

const NO_GAME =
  'There is no game at this address. It may have been deleted, or belong to a player whose token is not entered here.';

const LEAVING_CLOCK: Question = {
  title: 'Undo, and leave the clock?',
  text: 'You play on in a copy that has no clock. This game’s clock is paused until you return to it and move.',
  action: 'Undo',
};

/** What is known of the moves of one kind of game. */
export interface MoveAdvice {
  /** What to ask before a move that the player may regret. */
  warningFor?: (move: string, game: Game) => Question | undefined;
  /** Whether a move means the same whatever the other seats do, so that it may be made ahead. */
  suitsAnyTurn?: (move: string) => boolean;
}

/** One game being played. It follows the game on the server, whoever makes the moves. */
export class Session {
  readonly present = signal<{ game: Game; log: EventLog }>();
  readonly hint = signal<Hint & { turn: number }>();
  readonly lastMove = signal<string>();
  readonly error = signal<string>();
  readonly past = new Past<Game>(
    ({ id }, turn) => api.game(id, turn),
    (error) => this.fail(error),
  );
  /** In a game with seats: the turn at which a move was made that the server has yet to confirm. */
  private readonly sentAt = signal<number>();
  private readonly queue: CommandQueue;
  private live?: PlayedGame<Game>;
  private stopFollowing?: () => void;
  private isClosed = false;

  constructor(
    id: string,
    private readonly adviceFor: (kind: string) => MoveAdvice,
  ) {
    this.queue = new CommandQueue(
      id,
      (command) => this.run(command),
      (error) => this.fail(error),
    );
    void parlor.open(id, WITH_BOARD).then(
      (live) => {
        this.follow(live);
        this.queue.resume();
      },
      (error: unknown) => this.fail(error),
    );
  }

  get game(): Game | undefined {
    return this.present.value?.game;
  }

  get isBusy(): boolean {
    return this.queue.isBusy;
  }

  /** Whether the board that is shown is one on which a move has already been made. */
  get isMoveSent(): boolean {
    return this.game !== undefined && this.sentAt.value === this.game.turn;
  }

  readonly close = () => {
    this.isClosed = true;
    this.queue.close();
    this.stopFollowing?.();
  };

  /** Where others move too, a move is only for the board that its player saw. */
  readonly play = (move: string) => {
    const { game } = this;
    const command = { key: randomKey(), type: 'move', move } as const;
    const suitsAnyTurn =
      !game?.seats || move === 'quit' || this.adviceFor(game.kind).suitsAnyTurn?.(move);
    if (suitsAnyTurn) return this.queue.add(command);
    if (this.isMoveSent) return;
    const { turn } = game;
    this.sentAt.value = turn;
    this.queue.add({ ...command, expectedTurn: turn });
    this.queue.after(() => {
      if (this.sentAt.value === turn) this.sentAt.value = undefined;
    });
  };

  readonly playHint = () => this.queue.add({ key: randomKey(), type: 'play-hint' });
  readonly undo = () => this.queue.add({ key: randomKey(), type: 'go-back', turns: 1 });
  readonly playFromPast = () => this.queue.add({ key: randomKey(), type: 'go-back', turns: 0 });

  readonly askHint = () =>
    this.afterMoves(async (game) => {
      if (this.mayPlay(game)) await this.fetchHint(game);
    });

  readonly lookAt = (turn: number) => {
    this.error.value = this.hint.value = undefined;
    if (this.game) this.past.lookAt(this.game, turn);
  };

  readonly step = (turns: number) =>
    this.afterMoves((game) => this.lookAt((this.past.turn.value ?? game.turn) + turns));

  /** Runs a task on the game as it is once every move so far has been played. */
  readonly afterMoves = (task: (game: Game) => Promise<void> | void) =>
    this.queue.after(() => this.game && task(this.game));

  private async run(command: Command): Promise<void> {
    const { game } = this;
    const { key } = command;
    if (!game) return;
    switch (command.type) {
      case 'move':
        if (this.mayPlay(game)) await this.send(game, command);
        return;
      case 'play-hint': {
        if (!this.mayPlay(game)) return;
        const { move, turn } = this.hint.value ?? (await this.fetchHint(game));
        return this.queue.resolveTo({ key, type: 'move', move, expectedTurn: turn });
      }
      case 'go-back': {
        const turn = await this.turnToGoBackTo(game, command.turns);
        if (hasClock(game) && !(await confirm(LEAVING_CLOCK))) return;
        return this.queue.resolveTo({ key, type: 'fork', turn });
      }
      case 'fork':
        return this.fork(game, command.turn, key);
    }
  }

  private mayPlay(game: Game) {
    if (this.past.turn.value === undefined) return game.status === 'playing';
    throw new Error('This is a past turn; go back to now to play.');
  }

  private async send(before: Game, { key, move, expectedTurn }: Command & { type: 'move' }) {
    const warning = this.adviceFor(before.kind).warningFor?.(move, before);
    if (warning && !(await confirm(warning))) return;
    await this.live?.move(move, { key, expectedTurn: expectedTurn ?? false, wait: 0 });
    this.lastMove.value = move;
    this.error.value = undefined;
    this.show();
  }

  private async fetchHint(game: Game) {
    if (game.seats?.some(({ isThinking }) => isThinking)) await this.live?.myTurn();
    const { turn } = await this.refresh(game);
    const hint = { ...(await api.hint(game.id)), turn };
    this.error.value = undefined;
    return (this.hint.value = hint);
  }

  private async turnToGoBackTo(shown: Game, turns: number) {
    const { noUndo } = permissionsOf(shown);
    if (noUndo) throw new Error(noUndo);
    const pastTurn = this.past.turn.value;
    const { turn } = await this.refresh(shown);
    const lastOwn = (upTo: number) => (shown.seat ? lastTurnOfSeat(shown, upTo) : upTo);
    // A bot may have replied since, but the player's own moves must all have been shown.
    if (pastTurn === undefined && turn !== shown.turn && (await lastOwn(turn)) > shown.turn) {
      throw new Error(`This game was played elsewhere, up to turn ${turn}. Nothing was undone.`);
    }
    const from = pastTurn ?? turn;
    const target = (turns > 0 ? await lastOwn(from) : from) - turns;
    if (target < 0) throw new Error('There is no move to undo yet.');
    return target;
  }

  private async fork(parent: Game, turn: number, key: string) {
    const { takesSpectators } = permissionsOf(parent);
    // A fork pauses the player's clock, which starts only once the bots have replied.
    if (hasClock(parent)) await this.live?.myTurn();
    const fork = await api.fork(parent, { turn, takeSpectators: takesSpectators }, key);
    const live = await parlor.open(fork, WITH_BOARD);
    if (this.isClosed) return;
    const isStep = bookmarkUndo(parent, fork);
    this.queue.moveTo(fork.id);
    batch(() => {
      this.past.leave();
      this.error.value = this.lastMove.value = undefined;
      this.follow(live);
    });
    // Where spectators went along, their link leads through the step, so it stays.
    if (isStep && !takesSpectators) {
      await api.deleteGame(parent.id).catch(unlessMissing);
      forgetGame(parent.id);
    }
  }

  private async refresh(shown: Game) {
    const game = await this.live?.refresh();
    this.show();
    return game ?? shown;
  }

  /** A hidden tab follows only a game against people, for the sake of its title. */
  private follow(live: PlayedGame<Game>) {
    if (this.isClosed) return;
    this.stopFollowing?.();
    this.live = live;
    this.show();
    this.stopFollowing = subscribeWhileShown(
      live,
      () => (live.error ? this.fail(live.error) : this.show()),
      isAgainstPeople(live.state),
    );
  }

  private show() {
    const before = this.present.value;
    if (!this.live || this.isClosed || this.live.state === before?.game) return;
    const game = withLeagueOf(before?.game, this.live.state);
    const isSameGame = before?.game.id === game.id;
    const log = isSameGame ? before.log : new EventLog((page) => api.moves(game.id, page));
    log.catchUp(game);
    bookmark(game);
    batch(() => {
      if (!isSameGame || game.turn !== before.game.turn) {
        this.hint.value = this.error.value = undefined;
      }
      if (before?.game.status === 'playing' && game.status !== 'playing') this.past.leave();
      this.present.value = { game, log };
    });
  }

  private fail(error: unknown) {
    this.error.value = hasStatus(error, 404) ? NO_GAME : inWords(error);
  }
}

const hasClock = ({ status, moveSeconds }: Game) =>
  status === 'playing' && moveSeconds !== undefined;

/** A league's table that is cancelled is no round of it, but its player wants the way back. */
const withLeagueOf = (before: Game | undefined, game: Game): Game =>
  before?.challenge && before.id === game.id && game.endReason === 'cancelled'
    ? { ...game, challenge: before.challenge }
    : game;

/** Undoing only a bot's reply would have it reply again, so an undo takes back the seat's own move. */
async function lastTurnOfSeat({ id, seat }: Game, upTo: number): Promise<number> {
  const moves = await allPages((cursor) => api.moves(id, { limit: 1000, cursor }));
  return moves.find((move) => move.seat === seat && move.turn <= upTo)?.turn ?? 0;
}
