import { looks, seatNames, visible } from '../../common/names';
import { moveText, plural, tidy } from '../../common/text';
import { defaultNameOf } from './definition';
import type { EngineEvent, GameDefinition, NewEvent, Outcome, Seen, Step } from './definition';
import { messageOf } from './events';
import { areSeats, callHook, checkJson, checkOutcome, checkStep } from './faults';
import { deepFreeze, demand, isMove, LONGEST_MOVE } from './faults';
import { forfeit, leavingEvent } from './forfeits';
import { checkArguments, isChosenMove, NO_ARGUMENTS, openMovesOf } from './open-moves';
import { randomMove, readMove, spell, type ReadMove } from './open-moves';
import { withDefaults } from './options';
import { Random } from './random';
import { isRefusal, refuse, type Refusal } from './refusal';
import { hasLeft, resultFor, seatNumbers, seatsIn, snapshotAt } from './snapshot';
import type { Leaver, Snapshot } from './snapshot';
import { areOneTeam, teamsOf, withTeammates } from './teams';
import type { Hint, MoveGuide, OpenMove } from './types';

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
  /** By seat. The default is what `namesOf` gives for seats with no names. */
  readonly names?: readonly string[];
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
  /** Only in a game that has the hook. */
  readonly openMoves?: OpenMove[];
  readonly progress: number;
}

export const GAME_OVER = refuse('game-over', 'This game is over; fork it or start a new one.');
export const NOT_YOUR_TURN = refuse(
  'not-your-turn',
  'You have no move now; get the game with ?wait=25 to wait for one.',
);
export const WAITING = 'Waiting for another player.';
const NO_HINT = refuse('no-hint', 'This game gives no hints; choose from its legalMoves.');

const TOO_LONG = refuse('invalid-request', `A move has at most ${LONGEST_MOVE} characters.`);

export const QUIT: MoveGuide = {
  move: 'quit',
  aliases: [],
  description: 'Ends the game, at any time. It is never listed in `legalMoves`.',
};

export const isQuit = (text: string): boolean => looks(text) === QUIT.move;

/** The `names` that a game's hooks get. */
export const namesOf = (
  playerName: string,
  seats?: readonly { playerName?: string }[],
): string[] => (seats ? seatNames(seats) : [playerName]);

/**
 * One game of any kind, with the rules that all kinds share: turns, `quit` and the turn limit.
 * A `seat` is given only in a game with seats, where leaving it out stands for a spectator.
 */
export class GameRules {
  readonly names: readonly string[];

  constructor(
    readonly definition: GameDefinition,
    readonly terms: Terms,
  ) {
    deepFreeze(terms.options);
    deepFreeze(terms.layout);
    const { names, playerName, seats } = terms;
    this.names =
      names ?? namesOf(playerName, seats ? seatNumbers(seats).map(() => ({})) : undefined);
  }

  /** A refusal's code is the name of an option. */
  static start(definition: GameDefinition, setup: GameSetup): Started | Refusal {
    const { seed, seats } = setup;
    const given = withDefaults(definition.options, setup.options);
    // The opening is shared by all seats, and some have no player yet.
    const playerName = seats ? defaultNameOf(definition) : setup.playerName;
    const random = Random.seeded(seed, `${definition.name}/0`);
    const opening = callHook(definition, 'start', () => {
      const made = definition.start({
        options: given,
        random,
        seed,
        playerName,
        seats: seats ?? 1,
      });
      if (isRefusal(made)) return made;
      checkOutcome(definition, made, seats);
      checkJson({ options: made.options, layout: made.layout }, 'the result');
      return made;
    });
    if (isRefusal(opening)) return opening;
    const { options = given, layout = null, headStart = false } = opening;
    const rules = new GameRules(definition, { ...setup, options, layout });
    const teams = seats ? teamsOf(definition, seats, options) : undefined;
    return { rules, snapshot: snapshotAt(0, opening, seats, 1, { teams }), headStart };
  }

  play(before: Snapshot, text: string, seat?: number): Played | Refusal {
    if (before.status !== 'playing' || hasLeft(before, seat)) return GAME_OVER;
    const move = tidy(text);
    if (move.toLowerCase() === QUIT.move) return this.quit(before, seat);
    if (!this.hasMove(before, seat)) return NOT_YOUR_TURN;
    if (this.definition.openMoves) {
      const read = readMove(text, this.offerIn(this.seen(before, seat)));
      return isRefusal(read) ? read : (checkArguments(read) ?? this.playRead(before, read, seat));
    }
    if (!isMove(text)) return TOO_LONG;

    const played = this.playRead(before, { move, args: NO_ARGUMENTS }, seat);
    if (!isRefusal(played)) return played;
    // Letter case and invisible characters matter in no game, whether or not `play` knows that.
    const listed = this.observe(before, seat).legalMoves;
    const spelling = listed.find((legal) => looks(legal) === looks(move)) ?? visible(move);
    return spelling && tidy(spelling) !== move ? this.play(before, spelling, seat) : played;
  }

  /** One turn, in which these seats give up. The game goes on if its `leave` hook lets it. */
  leave(before: Snapshot, leaving: readonly number[], reason: Leaver['reason']): Snapshot {
    const { seats = 1 } = this.terms;
    const turn = before.turn + 1;
    const leavers = [...(before.leavers ?? []), ...leaving.map((seat) => ({ seat, reason, turn }))];
    const stay = seatsIn(seats, leavers);
    const event = leavingEvent('ended', leaving, reason);
    const losers = withTeammates(before.teams, leaving);
    const others = stay.filter((seat) => !losers.includes(seat));
    const ended = forfeit(before, others, leavers, event);
    if (!this.definition.leave || stay.length === 0) return ended;

    const random = this.randomAfter(before);
    let outcome: Outcome<unknown> = { state: before.state };
    const events: NewEvent[] = [leavingEvent('seat-left', leaving, reason)];
    for (const seat of leaving) {
      const step = this.step('leave', outcome.state, { seat, reason, turn, random });
      if (isRefusal(step)) return ended;
      events.push(...(step.events ?? []));
      outcome = { state: step.state, events, ending: step.ending };
      if (step.ending) break;
    }
    if (areOneTeam(before.teams, stay) && !outcome.ending)
      return forfeit(before, stay, leavers, event);
    return this.snapshotAfter(before, outcome, leaving[0], leavers);
  }

  activeSeats({ status, state, leavers }: Snapshot): readonly number[] {
    const { definition } = this;
    const { layout, options, seats } = this.terms;
    if (status !== 'playing') return [];
    if (!seats) return [1];
    return callHook(definition, 'activeSeats', () => {
      const named = definition.activeSeats?.({ state, layout, options });
      const active = leavers ? named?.filter((seat) => !hasLeft({ leavers }, seat)) : named;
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
      const prompt = resultFor(snapshot, seat).status === 'playing' ? WAITING : 'The game is over.';
      return { view, prompt, legalMoves: [], openMoves: definition.openMoves && [], progress };
    }
    const prompt = callHook(definition, 'prompt', () => definition.prompt?.(seen)) ?? 'Your move:';
    const { legalMoves, openMoves } = this.offerIn(seen);
    return { view, prompt, legalMoves, openMoves, progress };
  }

  randomMove(snapshot: Snapshot, seat: number | undefined, random: Random): string {
    const seen = this.seen(snapshot, seat);
    return randomMove(this.definition, seen, this.offerIn(seen), random);
  }

  /** What to play for a seat whose time has run out, if anything. */
  defaultMove(snapshot: Snapshot, seat: number): string | undefined {
    const { definition } = this;
    if (!definition.defaultMove || !this.hasMove(snapshot, seat)) return undefined;
    const seen = this.seen(snapshot, seat);
    return callHook(definition, 'defaultMove', () => {
      const chosen = definition.defaultMove?.(seen);
      if (!chosen) return undefined;
      demand(isChosenMove(chosen), 'it must give a move, { move, args } or nothing');
      demand(!isQuit(moveText(chosen)), 'for the seat to leave, it must give nothing');
      return moveText(chosen);
    });
  }

  messageOf(event: EngineEvent, seat?: number): string {
    return messageOf(this.definition, event, { names: this.names, seat });
  }

  progressOf(snapshot: Snapshot, seat?: number): number {
    return this.progress(snapshot, this.seen(snapshot, seat));
  }

  describeMoves(snapshot: Snapshot, seat?: number) {
    const { definition } = this;
    const { view, legalMoves } = this.observe(snapshot, seat);
    const { names } = this;
    const { playerName } = this.terms;
    return callHook(definition, 'describeMove', () =>
      legalMoves.map((move) => {
        const described = definition.describeMove?.({ view, playerName, seat, names, move });
        return Object.assign({ move, type: move, label: move }, described, { move });
      }),
    );
  }

  hint(snapshot: Snapshot, seat?: number): Hint | Refusal {
    const { definition } = this;
    if (snapshot.status !== 'playing' || hasLeft(snapshot, seat)) return GAME_OVER;
    if (!definition.hint) return NO_HINT;
    if (!this.hasMove(snapshot, seat)) return NOT_YOUR_TURN;
    const seen = { ...this.seen(snapshot, seat), turnsLeft: this.terms.maxTurns - snapshot.turn };
    const hint = callHook(definition, 'hint', () => {
      const given = definition.hint?.(seen) ?? NO_HINT;
      demand(isRefusal(given) || typeof given.move === 'string', 'it must give { move, reason }');
      return given;
    });
    if (isRefusal(hint) || !definition.openMoves) return hint;
    return { move: spell(hint, this.offerIn(seen)), reason: hint.reason };
  }

  private offerIn(seen: Seen<unknown>) {
    const { definition } = this;
    const legalMoves = callHook(definition, 'legalMoves', () => {
      const moves = [...definition.legalMoves(seen)];
      demand(
        moves.every((move) => typeof move === 'string'),
        'every move must be a text',
      );
      return moves;
    });
    return { legalMoves, openMoves: openMovesOf(definition, seen) };
  }

  private playRead(before: Snapshot, read: ReadMove, seat?: number): Played | Refusal {
    const { move, args, open } = read;
    const random = this.randomAfter(before);
    const turn = before.turn + 1;
    const step = this.step('play', before.state, { move, args, seat: seat ?? 1, turn, random });
    if (isRefusal(step)) return step;
    const snapshot = this.snapshotAfter(before, step, seat, before.leavers);
    return { move: open?.text ?? step.move ?? move, sealed: step.sealed, snapshot };
  }

  private hasMove(snapshot: Snapshot, seat?: number): boolean {
    if (!this.terms.seats) return snapshot.status === 'playing';
    return seat !== undefined && this.activeSeats(snapshot).includes(seat);
  }

  private randomAfter({ turn }: Snapshot): Random {
    return Random.seeded(this.terms.seed, `${this.definition.name}/${turn + 1}`);
  }

  private step(hook: 'play' | 'leave', state: unknown, turn: object): Step<unknown> | Refusal {
    const { definition } = this;
    const { layout, options, seats, isTrusted } = this.terms;
    const given = Object.assign({ state, layout, options }, turn);
    const call = () => definition[hook]?.(given as never) as Step<unknown> | Refusal;
    return callHook(definition, hook, () => {
      if (isTrusted) return call();
      // Freezing would not do: outside strict mode, a change to what is frozen fails in silence.
      const before = JSON.stringify(state);
      const step = call();
      demand(JSON.stringify(state) === before, 'it changed the state that it was given');
      checkStep(definition, step, seats);
      return step;
    });
  }

  private snapshotAfter(
    before: Snapshot,
    step: Outcome<unknown>,
    seat?: number,
    leavers?: readonly Leaver[],
  ) {
    const { maxTurns, seats } = this.terms;
    const turn = before.turn + 1;
    const outcome =
      step.ending || turn < maxTurns
        ? step
        : end(step, 'turn-limit', `The game has reached its limit of ${plural(maxTurns, 'turn')}.`);
    return snapshotAt(turn, outcome, seats, seat, { teams: before.teams, leavers });
  }

  private seen({ state }: Snapshot, seat?: number): Seen<unknown> {
    const { definition } = this;
    const { layout, options, playerName } = this.terms;
    const view = callHook(definition, 'view', () =>
      definition.view({ state, layout, options, seat }),
    );
    return { view, playerName, seat, names: this.names };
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
    if (this.terms.seats && seat) return { move, snapshot: this.leave(before, [seat], 'quit') };
    const outcome = end({ state: before.state }, move, `${this.terms.playerName} quit the game.`);
    return { move, snapshot: snapshotAt(before.turn + 1, outcome) };
  }
}

function end({ state, events = [] }: Outcome<unknown>, reason: string, message: string) {
  const ending = { status: 'ended', reason } as const;
  return { state, events: [...events, { type: 'ended', message, reason }], ending };
}
