import { at } from '../../common/lists';
import type { Game, WatchedGame } from '../../contract/games';
import type { Replay } from '../../contract/replays';
import { formatGame } from '../../controllers/formats/text';
import { isRefusal, refuse } from '../../engines/kit';
import { isMove, longestMoveIn } from '../../engines/kit/faults';
import { GameRules } from '../../engines/kit/rules';
import { seatNumbers } from '../../engines/kit/snapshot';
import { searchFor, type Level } from '../../engines/search';
import { briefingOf } from '../../services/briefings';
import { HINT_LEVEL } from '../../services/games/hints';
import { replayFormatOf, seatsInReplay } from '../../services/games/seat-replays';
import { newId } from '../../services/ids';
import { underOneTimer } from '../../services/kinds/hook-timeout';
import type { Kinds } from '../../services/kinds/kinds';
import type { LoadedGame } from '../../services/play/loader';
import { openingOf } from '../../services/play/new-game';
import { presentGame, presentWatched } from '../../services/play/responses';
import { Run } from '../../services/play/run';
import { think } from '../../services/play/search';
import { firstUnseenTurn, seatingAfter } from '../../services/play/seating';
import type { GameHeader, Seating } from '../../store/store';
import type { Bot } from './bots/bot';
import { playRound, type PlayableGame, type Recorder, type Turn } from './play-round';
import type { Performance } from './results';
import { startGame, type Setup } from './setup';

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
  record?: Recorder,
): Promise<PlayedRound> {
  const start = startGame(setup, seed, setup.kind.definition.seats && bots.length);
  const game = new LocalGame(start, setup.kinds);
  const conducts = await playRound(game, bots, seed, record);
  for (const seat of seatNumbers(bots.length)) {
    record?.({ seat, isFinal: true, shown: game.shownTo(seat) });
  }
  const outcomes = conducts.map((conduct, index) => {
    const { status, endReason, progress, turn: turns, seats } = game.seenFrom(index + 1);
    const { place, score, team } = seats?.[index] ?? {};
    const ending =
      conduct.failure === undefined ? { status, endReason } : { status: 'lost' as const };
    return { ...ending, progress, turns, place, score, team, ...conduct };
  });
  return { outcomes, replay: game.replay() };
}

/** A game with no server or database, answered by the same code as the API's. */
export class LocalGame implements PlayableGame {
  readonly run: Run;
  /** One for each seat. */
  private readonly headers: GameHeader[];
  private seating?: Seating;

  constructor(
    private readonly start: LoadedGame,
    private readonly kinds: Kinds,
  ) {
    const { header, snapshot } = start.game;
    const { definition, terms } = start.rules;
    const { seats } = terms;
    // Numbered, since a board may tell the seats apart by their names alone.
    const names = seatNumbers(seats ?? 0).map((seat) => `${header.playerName} ${seat}`);
    const rules = seats ? new GameRules(definition, { ...terms, names }) : start.rules;
    this.run = new Run(rules, snapshot);
    this.headers = [header];
    if (!seats) return;
    this.headers = seatNumbers(seats).map(() => ({ ...header, id: newId('game') }));
    this.run.turns.push(openingOf(start));
    const steps = { before: snapshot, snapshot, turns: [], at: this.run.at };
    const named = names.map((playerName) => ({ playerName }));
    this.seating = seatingAfter({ seats: named }, rules, steps);
  }

  next(): Turn | undefined {
    const { rules, snapshot } = this.run;
    // Of several, the one that has waited longest.
    const lastTurn = (seat: number) => this.seating?.seats[seat - 1]?.lastTurn ?? 0;
    const [first] = rules.activeSeats(snapshot).toSorted((a, b) => lastTurn(a) - lastTurn(b));
    if (!first) return undefined;
    const seat = this.seating && first;
    const search = async (level: Level) =>
      (await think(searchFor(rules, snapshot, seat, level))).move;
    return {
      seat,
      search,
      game: () => this.shownTo(first),
      rulesText: () => briefingOf(rules, this.seenFrom(first)),
      randomMove: (random) => this.timed(() => rules.randomMove(snapshot, seat, random)),
      hint: () => {
        if (!rules.definition.hint) return search(HINT_LEVEL);
        const hint = this.timed(() => rules.hint(snapshot, seat));
        if (isRefusal(hint)) throw new Error(hint.detail);
        return hint.move;
      },
    };
  }

  async play(move: string, seat?: number) {
    const { run, seating } = this;
    const longest = longestMoveIn(run.rules.definition);
    if (!isMove(move, longest))
      return refuse('invalid-request', `A move has at most ${longest} characters.`);
    const before = run.snapshot;
    const refusal = await run.play(move, seat);
    if (refusal || !seating) return refusal;
    const steps = { before, snapshot: run.snapshot, turns: run.turns.slice(-1), at: run.at };
    this.seating = this.timed(() => seatingAfter(seating, run.rules, steps));
    return undefined;
  }

  shownTo(seat: number): Game {
    const game = this.seenFrom(seat);
    return Object.assign(game, { gameText: formatGame(game, this.kinds) });
  }

  seenFrom(seat: number): Game {
    const loaded = this.loadedBy(seat);
    return presentGame(loaded, this.seating && this.run.turns.slice(firstUnseenTurn(loaded.game)));
  }

  watched(): WatchedGame {
    return presentWatched(this.loadedBy(undefined));
  }

  private timed<T>(work: () => T): T {
    return underOneTimer(this.run.rules.definition, work);
  }

  private loadedBy(seat: number | undefined): LoadedGame {
    const { rules, snapshot } = this.run;
    const { setup, stateVersion, revision, updatedAt } = this.start.game;
    const { seating } = this;
    const header = at(this.headers, (seat ?? 1) - 1);
    const game = { header, setup, snapshot, stateVersion, revision, updatedAt };
    return { game: seating ? { ...game, seating, seat, sharedId: header.id } : game, rules };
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
