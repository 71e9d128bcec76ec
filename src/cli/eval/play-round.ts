import { at } from '../../common/lists';
import type { Refusal } from '../../engines/kit';
import { Random } from '../../engines/kit/random';
import { BotFailure, RunStopped, type Bot, type Question, type ShownGame } from './bots/bot';

const MOST_REFUSALS_IN_A_ROW = 10;
const LONGEST_REASON = 300;

type Reason = Pick<Refusal, 'code' | 'detail'>;

/** Its `game` gives a new object each time. */
export interface Turn extends Question {
  /** Given only where several bots play. */
  readonly seat?: number;
  readonly rulesText: () => string | Promise<string | undefined>;
}

/** A game on the engines or on a server. */
export interface PlayableGame {
  /** Nothing once the game is over. */
  next(): Turn | undefined | Promise<Turn | undefined>;
  play(move: string, seat?: number): Promise<Reason | undefined>;
}

/** How a bot behaved in one game. */
export interface Conduct {
  refused: number;
  /** Why it forfeited the game, if it did. */
  failure?: string;
}

/** One time that a bot was asked, and what came of it. */
export interface Exchange {
  readonly seat: number;
  readonly shown: ShownGame;
  /** How long it took to answer. */
  readonly seconds: number;
  readonly move?: string;
  readonly noMove?: string;
  readonly note?: unknown;
  readonly refusal?: Reason;
  readonly failure?: string;
  readonly stop?: string;
}

/** How the game ended for one seat. */
export interface FinalGame {
  readonly seat: number;
  readonly isFinal: true;
  readonly shown: ShownGame;
}

export type Recorder = (line: Exchange | FinalGame) => void;

/** Plays to the end with a bot in each seat. One that fails is made to quit. */
export async function playRound(
  playable: PlayableGame,
  bots: readonly Bot[],
  seed: string,
  record?: Recorder,
): Promise<Conduct[]> {
  const players = bots.map((bot, index) => {
    const random = Random.seeded(seed, `random-bot/${index + 1}`);
    return new Player(playable, bot, random, record);
  });
  for (let turn; (turn = await playable.next());) {
    await at(players, (turn.seat ?? 1) - 1).take(turn);
  }
  return players.map(({ conduct }) => conduct);
}

/** One bot in one game. */
class Player {
  readonly conduct: Conduct = { refused: 0 };
  private knowsRules = false;

  constructor(
    private readonly playable: PlayableGame,
    private readonly bot: Bot,
    private readonly random: Random,
    private readonly record?: Recorder,
  ) {}

  async take(turn: Turn): Promise<void> {
    try {
      await this.askUntilPlayed(turn);
    } catch (error) {
      if (!(error instanceof BotFailure)) throw error;
      this.conduct.failure = inBrief(error.message);
      this.bot.stop?.();
      await this.playable.play('quit', turn.seat);
    }
  }

  private async askUntilPlayed(turn: Turn) {
    let added: Partial<ShownGame> = this.knowsRules ? {} : { rulesText: await turn.rulesText() };
    this.knowsRules = true;
    for (let tries = 1; ; tries++) {
      const refusedMove = await this.ask(turn, added);
      if (!refusedMove) return;
      this.conduct.refused++;
      if (tries === MOST_REFUSALS_IN_A_ROW) {
        throw new BotFailure(`had ${tries} moves in a row refused: ${refusedMove.detail}`);
      }
      added = { refusedMove };
    }
  }

  private async ask(turn: Turn, added: Partial<ShownGame>): Promise<ShownGame['refusedMove']> {
    const shown = this.record && { ...turn.game(), ...added };
    const game = () => shown ?? Object.assign(turn.game(), added);
    const start = performance.now();
    const keep = (outcome: Partial<Exchange>, end = performance.now()) => {
      const seconds = Math.round(end - start) / 1000;
      if (shown) this.record({ seat: turn.seat ?? 1, seconds, ...outcome, shown });
    };

    let answer;
    try {
      answer = await this.bot.choose({ ...turn, game }, this.random);
    } catch (error) {
      if (error instanceof BotFailure) keep({ failure: error.message });
      throw error;
    }
    const end = performance.now();
    if ('stop' in answer) {
      keep(answer);
      throw new RunStopped(inBrief(answer.stop));
    }
    const move = 'move' in answer ? answer.move : '';
    const refused =
      'move' in answer
        ? await this.playable.play(move, turn.seat)
        : { code: 'no-move', detail: inBrief(answer.noMove) };
    const refusal = refused && { code: refused.code, detail: refused.detail };
    keep({ ...answer, refusal }, end);
    return refusal && { move, ...refusal };
  }
}

const inBrief = (reason: string) => reason.replace(/\s+/g, ' ').slice(0, LONGEST_REASON);
