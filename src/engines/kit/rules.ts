import { looks, visible } from '../../common/names';
import { plural, tidy } from '../../common/text';
import { defaultNameOf } from './definition';
import type { GameDefinition, Outcome, Seen, Step } from './definition';
import { areSeats, callHook, checkJson, checkOutcome, checkStep } from './faults';
import { deepFreeze, demand } from './faults';
import { resign } from './forfeits';
import { withDefaults } from './options';
import { Random } from './random';
import { isRefusal, refuse, type Refusal } from './refusal';
import { resultFor, snapshotAt, type Snapshot } from './snapshot';
import type { Hint, MoveGuide } from './types';

/** What a game is made from. */
export interface GameSetup {
  readonly playerName: string;
  readonly seed: string;
  readonly maxTurns: number;
  readonly options: unknown;
  /** How many play, in a game with seats. */
  readonly seats?: number;
}

/** All that stays the same through a game. */
export interface Terms extends GameSetup {
  readonly layout: unknown;
  /** Skips the checks of each move, for a game whose own tests have made them. */
  readonly isTrusted?: boolean;
}

export interface Started {
  readonly rules: GameRules;
  readonly snapshot: Snapshot;
  readonly headStart: boolean;
}

export interface Played {
  readonly move: string;
  readonly sealed?: boolean;
  readonly snapshot: Snapshot;
}

/** What a player may know. */
export interface Observation {
  readonly view: unknown;
  readonly prompt: string;
  readonly legalMoves: string[];
  readonly progress: number;
}

export const GAME_OVER = refuse('game-over', 'This game is over; fork it or start a new one.');
export const NOT_YOUR_TURN = refuse(
  'not-your-turn',
  'You have no move now; get the game with ?wait=25 to wait for one.',
);
export const WAITING = 'Waiting for another player.';
const NO_HINT = refuse('no-hint', 'This game gives no hints; choose from its legalMoves.');

export const QUIT: MoveGuide = {
  move: 'quit',
  aliases: [],
  description: 'Ends the game, at any time. It is never listed in `legalMoves`.',
};

export const isQuit = (text: string): boolean => looks(text) === QUIT.move;

/**
 * One game of any kind, with the rules that all kinds share: turns, `quit` and the turn limit.
 * A `seat` is given only in a game with seats, where leaving it out stands for a spectator.
 */
export class GameRules {
  constructor(
    readonly definition: GameDefinition,
    readonly terms: Terms,
  ) {
    deepFreeze(terms.options);
    deepFreeze(terms.layout);
  }

  /** A refusal's code is the name of an option. */
  static start(definition: GameDefinition, setup: GameSetup): Started | Refusal {
    const { seed, seats } = setup;
    const given = withDefaults(definition.options, setup.options);
    // The opening is shared by all seats, and some have no player yet.
    const playerName = seats ? defaultNameOf(definition) : setup.playerName;
    const random = Random.seeded(seed, `${definition.name}/0`);
    return callHook(definition, 'start', () => {
      const opening = definition.start({
        options: given,
        random,
        seed,
        playerName,
        seats: seats ?? 1,
      });
      if (isRefusal(opening)) return opening;
      checkOutcome(opening, seats);
      const { options = given, layout = null, headStart = false } = opening;
      checkJson({ options, layout }, 'the result');
      const rules = new GameRules(definition, { ...setup, options, layout });
      return { rules, snapshot: snapshotAt(0, opening, seats), headStart };
    });
  }

  play(before: Snapshot, text: string, seat?: number): Played | Refusal {
    if (before.status !== 'playing') return GAME_OVER;
    const { maxTurns, seats } = this.terms;
    const turn = before.turn + 1;
    const move = tidy(text);
    if (move.toLowerCase() === QUIT.move) return this.quit(before, seat);
    if (!this.hasMove(before, seat)) return NOT_YOUR_TURN;

    const step = this.step(before, move, seat);
    if (isRefusal(step)) {
      // Letter case and invisible characters matter in no game, whether or not `play` knows that.
      const listed = this.observe(before, seat).legalMoves;
      const spelling = listed.find((legal) => looks(legal) === looks(move)) ?? visible(move);
      return spelling && tidy(spelling) !== move ? this.play(before, spelling, seat) : step;
    }
    const outcome =
      step.ending || turn < maxTurns
        ? step
        : end(step, 'turn-limit', `The game has reached its limit of ${plural(maxTurns, 'turn')}.`);
    const snapshot = snapshotAt(turn, outcome, seats, seat);
    return { move: step.move ?? move, sealed: step.sealed, snapshot };
  }

  activeSeats({ status, state }: Snapshot): readonly number[] {
    const { definition } = this;
    const { layout, options, seats } = this.terms;
    if (status !== 'playing') return [];
    if (!seats) return [1];
    return callHook(definition, 'activeSeats', () => {
      const active = definition.activeSeats?.({ state, layout, options });
      demand(active?.length && areSeats(active, seats), 'a game in play needs a seat to move');
      return active;
    });
  }

  observe(snapshot: Snapshot, seat?: number): Observation {
    const { definition } = this;
    const seen = this.seen(snapshot, seat);
    const { view } = seen;
    const progress = this.progress(snapshot, seen);
    if (!this.hasMove(snapshot, seat)) {
      const prompt = snapshot.status === 'playing' ? WAITING : 'The game is over.';
      return { view, prompt, legalMoves: [], progress };
    }
    const prompt = callHook(definition, 'prompt', () => definition.prompt?.(seen)) ?? 'Your move:';
    const legalMoves = callHook(definition, 'legalMoves', () => {
      const moves = [...definition.legalMoves(seen)];
      demand(
        moves.every((move) => typeof move === 'string'),
        'every move must be a text',
      );
      return moves;
    });
    return { view, prompt, legalMoves, progress };
  }

  describeMoves(snapshot: Snapshot, seat?: number) {
    const { definition } = this;
    const { view, legalMoves } = this.observe(snapshot, seat);
    const { playerName } = this.terms;
    return callHook(definition, 'describeMove', () =>
      legalMoves.map((move) => {
        const described = definition.describeMove?.({ view, playerName, seat, move });
        return Object.assign({ move, type: move, label: move }, described, { move });
      }),
    );
  }

  hint(snapshot: Snapshot, seat?: number): Hint | Refusal {
    const { definition } = this;
    if (snapshot.status !== 'playing') return GAME_OVER;
    if (!definition.hint) return NO_HINT;
    if (!this.hasMove(snapshot, seat)) return NOT_YOUR_TURN;
    const seen = { ...this.seen(snapshot, seat), turnsLeft: this.terms.maxTurns - snapshot.turn };
    return callHook(definition, 'hint', () => {
      const hint = definition.hint?.(seen) ?? NO_HINT;
      demand(isRefusal(hint) || typeof hint.move === 'string', 'it must give { move, reason }');
      return hint;
    });
  }

  private hasMove(snapshot: Snapshot, seat?: number): boolean {
    if (!this.terms.seats) return snapshot.status === 'playing';
    return seat !== undefined && this.activeSeats(snapshot).includes(seat);
  }

  private step({ state, turn }: Snapshot, move: string, seat = 1): Step<unknown> | Refusal {
    const { definition } = this;
    const { layout, options, seed, seats, isTrusted } = this.terms;
    const random = Random.seeded(seed, `${definition.name}/${turn + 1}`);
    const given = { state, layout, options, move, seat, turn: turn + 1, random };
    return callHook(definition, 'play', () => {
      if (isTrusted) return definition.play(given);
      // Freezing would not do: outside strict mode, a change to what is frozen fails in silence.
      const before = JSON.stringify(state);
      const step = definition.play(given);
      demand(JSON.stringify(state) === before, 'it changed the state that it was given');
      checkStep(step, seats);
      return step;
    });
  }

  private seen({ state }: Snapshot, seat?: number): Seen<unknown> {
    const { definition } = this;
    const { layout, options, playerName } = this.terms;
    const view = callHook(definition, 'view', () =>
      definition.view({ state, layout, options, seat }),
    );
    return { view, playerName, seat };
  }

  private progress(snapshot: Snapshot, seen: Seen<unknown>): number {
    const { definition } = this;
    if (resultFor(snapshot, seen.seat).status === 'won') return 100;
    if (this.terms.seats && seen.seat === undefined) return 0;
    const given = callHook(definition, 'progress', () => definition.progress?.(seen) ?? 0);
    return given > 0 ? Math.min(99, Math.floor(given)) : 0;
  }

  private quit(before: Snapshot, seat?: number): Played {
    const { move } = QUIT;
    const { seats } = this.terms;
    if (seats && seat) return { move, snapshot: resign(before, seats, seat) };
    const outcome = end({ state: before.state }, move, `${this.terms.playerName} quit the game.`);
    return { move, snapshot: snapshotAt(before.turn + 1, outcome) };
  }
}

function end({ state, events = [] }: Outcome<unknown>, reason: string, message: string) {
  const ending = { status: 'ended', reason } as const;
  return { state, events: [...events, { type: 'ended', message, reason }], ending };
}
