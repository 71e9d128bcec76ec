import { at } from '../../common/lists';
import type { Game } from '../../contract/games';
import type { Replay } from '../../contract/replays';
import { isRefusal, refuse } from '../../engines/kit';
import { isMove, LONGEST_MOVE } from '../../engines/kit/faults';
import { seatNumbers } from '../../engines/kit/snapshot';
import type { LoadedGame } from '../../services/games/loader';
import { openingOf } from '../../services/games/new-game';
import { presentGame } from '../../services/games/responses';
import { Run } from '../../services/games/run';
import { newId } from '../../services/ids';
import { replayFormatOf, seatsInReplay } from '../../services/seats/replays';
import { firstUnseenTurn, seatingAfter } from '../../services/seats/seating';
import type { GameHeader, Seating } from '../../store/store';
import type { Bot } from './bots/bot';
import { playRound, type PlayableGame } from './play-round';
import type { Performance } from './results';
import { startGame, type Setup } from './setup';

const NOT_A_MOVE = refuse('invalid-request', `A move has at most ${LONGEST_MOVE} characters.`);

export interface PlayedRound {
  /** One for each seat. */
  readonly outcomes: Performance[];
  /** Without the content, which is large and the same in every round. */
  readonly replay: Omit<Replay, 'content'>;
}

export async function playLocally(
  setup: Setup,
  seed: string,
  bots: readonly Bot[],
): Promise<PlayedRound> {
  const game = new LocalGame(startGame(setup, seed, setup.kind.definition.seats && bots.length));
  const conducts = await playRound(game, bots, seed);
  const outcomes = conducts.map((conduct, index) => {
    const { status, endReason, progress, turn: turns } = game.seenFrom(index + 1);
    const ending =
      conduct.failure === undefined ? { status, endReason } : { status: 'lost' as const };
    return { ...ending, progress, turns, ...conduct };
  });
  return { outcomes, replay: game.replay() };
}

/** A game with no server or database, answered by the same code as the API's. */
class LocalGame implements PlayableGame {
  private readonly run: Run;
  /** One for each seat. */
  private readonly headers: GameHeader[];
  private seating?: Seating;

  constructor(private readonly start: LoadedGame) {
    const { rules, game } = start;
    const { header, snapshot } = game;
    const { seats } = rules.terms;
    this.run = new Run(rules, snapshot);
    this.headers = [header];
    if (!seats) return;
    this.headers = seatNumbers(seats).map(() => ({ ...header, id: newId('game') }));
    this.run.turns.push(openingOf(start));
    const steps = { before: snapshot, snapshot, turns: [], at: this.run.at };
    this.seating = seatingAfter(
      { seats: this.headers.map(({ playerName }) => ({ playerName })) },
      rules,
      steps,
    );
  }

  next() {
    const { rules, snapshot } = this.run;
    // Of several, the one that has waited longest.
    const lastTurn = (seat: number) => this.seating?.seats[seat - 1]?.lastTurn ?? 0;
    const [first] = rules.activeSeats(snapshot).toSorted((a, b) => lastTurn(a) - lastTurn(b));
    if (!first) return undefined;
    const seat = this.seating && first;
    return {
      seat,
      game: () => this.seenFrom(first),
      legalMoves: () => rules.observe(snapshot, seat).legalMoves,
      hint: () => {
        const hint = rules.hint(snapshot, seat);
        if (isRefusal(hint)) throw new Error(hint.detail);
        return hint.move;
      },
    };
  }

  async play(move: string, seat?: number) {
    if (!isMove(move)) return NOT_A_MOVE;
    const { run, seating } = this;
    const before = run.snapshot;
    const refusal = await run.play(move, seat);
    if (refusal || !seating) return refusal;
    const steps = { before, snapshot: run.snapshot, turns: run.turns.slice(-1), at: run.at };
    this.seating = seatingAfter(seating, run.rules, steps);
    return undefined;
  }

  seenFrom(seat: number): Game {
    const { rules, snapshot, turns } = this.run;
    const { setup, stateVersion, revision, updatedAt } = this.start.game;
    const { seating } = this;
    const header = at(this.headers, seat - 1);
    const game = { header, setup, snapshot, stateVersion, revision, updatedAt };
    if (!seating) return presentGame({ game, rules });
    const seated = { ...game, seating, seat, sharedId: header.id };
    return presentGame({ game: seated, rules }, turns.slice(firstUnseenTurn(seated)));
  }

  replay(): PlayedRound['replay'] {
    const { header, setup } = this.start.game;
    const { kind, rulesVersion, playerName, seed, maxTurns } = header;
    const turns = this.run.turns.filter(({ turn }) => turn > 0);
    return {
      format: replayFormatOf(this.run.rules.definition),
      kind,
      rulesVersion,
      playerName,
      seed,
      maxTurns,
      options: setup.options as Replay['options'],
      moves: turns.map(({ move }) => move),
      ...(this.seating && seatsInReplay({ seating: this.seating, seat: 1 }, turns)),
    };
  }
}
