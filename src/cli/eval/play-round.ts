import { at } from '../../common/lists';
import type { Refusal } from '../../engines/kit';
import { Random } from '../../engines/kit/random';
import { BotFailure, type Bot, type Question } from './bots/bot';

const MOST_REFUSALS_IN_A_ROW = 10;
const LONGEST_REASON = 300;

/** A game on the engines or on a server. */
export interface PlayableGame {
  /** Nothing once the game is over. Only a game with seats gives one. */
  next(): (Question & { readonly seat?: number }) | undefined;
  play(move: string, seat?: number): Promise<Pick<Refusal, 'code' | 'detail'> | undefined>;
}

/** How a bot behaved in one game. */
export interface Conduct {
  refused: number;
  /** Why it forfeited the game, if it did. */
  failure?: string;
}

interface Player {
  readonly bot: Bot;
  readonly random: Random;
  readonly conduct: Conduct;
}

/** Plays to the end with a bot in each seat. One that fails is made to quit. */
export async function playRound(playable: PlayableGame, bots: readonly Bot[], seed: string) {
  const seats = bots.map((bot, index): Player => {
    const random = Random.seeded(seed, `random-bot/${index + 1}`);
    return { bot, random, conduct: { refused: 0 } };
  });
  for (let question = playable.next(); question; question = playable.next()) {
    const { seat } = question;
    const player = at(seats, (seat ?? 1) - 1);
    const { bot, conduct } = player;
    try {
      await takeTurn(playable, question, player, seat);
    } catch (error) {
      if (!(error instanceof BotFailure)) throw error;
      conduct.failure = error.message.replace(/\s+/g, ' ').slice(0, LONGEST_REASON);
      bot.stop?.();
      await playable.play('quit', seat);
    }
  }
  return seats.map(({ conduct }) => conduct);
}

async function takeTurn(
  playable: PlayableGame,
  question: Question,
  { bot, random, conduct }: Player,
  seat?: number,
) {
  let asked = question;
  for (let tries = 1; ; tries++) {
    const move = await bot.choose(asked, random);
    const refusal = await playable.play(move, seat);
    if (!refusal) return;
    const { code, detail } = refusal;
    conduct.refused++;
    if (tries === MOST_REFUSALS_IN_A_ROW) {
      throw new BotFailure(`had ${tries} moves in a row refused: ${detail}`);
    }
    const refusedMove = { move, code, detail };
    asked = { ...question, game: () => ({ ...question.game(), refusedMove }) };
  }
}
