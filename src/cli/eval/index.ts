import { Command, Option } from 'commander';
import { examples } from '../examples';
import { difficultyFlag, idOf, maxTurnsFlag, optionFlag, serverFlag, tokenFlag } from '../flags';
import { contentSetting, gameSetting, hookTimeoutSetting, wholeNumber } from '../settings';
import { parseBot } from './bots/labels';
import type { BotSource, EvalSettings } from './settings';

/** Both flags fill one list, since the first bot is the one that the others are compared with. */
const bots: BotSource[] = [];
const add = (type: BotSource['type']) => (text: string) => bots.push(parseBot(type, text));

export const evalCommand = new Command('eval')
  .description('measure bots on the same seeds, or enter one in a challenge')
  .addHelpText(
    'after',
    examples(
      'eval subnautica --difficulty hard --bot random --bot hints',
      'eval duel --mirror --bot hints --command "python3 bot.py"',
    ),
  )
  .argument('[kind]', 'the game to play; a challenge has its own')
  .option(
    '--bot <[name=]bot>',
    'random, hints, search:1 to search:3, or a JavaScript module; may be repeated',
    add('bot'),
  )
  .option(
    '--command <[name=]command>',
    'a program that reads a game as a line of JSON, and writes a move',
    add('command'),
  )
  .option('--rounds <number>', 'how many seeds each bot plays', wholeNumber(1, 100_000), 50)
  .option('--jobs <number>', 'how many games to play at once', wholeNumber(1, 256), 1)
  .option('--seed <seed>', "the seed from which every round's seed is derived (default: random)")
  .option('--mirror', 'play each seed once for each rotation of the seats')
  .addOption(difficultyFlag())
  .addOption(optionFlag())
  .addOption(maxTurnsFlag())
  .option('--bot-timeout <seconds>', 'how long a bot may think', wholeNumber(1, 86_400), 10)
  .option('--out <folder>', "keep each round's result and replay there, and resume from there")
  .option('--transcripts', 'with --out, also keep what each bot was shown, and its reply')
  .option('--json', 'print the results as JSON')
  .addOption(gameSetting())
  .addOption(hookTimeoutSetting())
  .addOption(contentSetting())
  .addOption(serverFlag('the server that has the challenge'))
  .addOption(
    new Option('--challenge <id>', "play that challenge's rounds")
      .argParser(idOf('challenge'))
      .conflicts(['rounds', 'difficulty', 'option', 'maxTurns', 'mirror', 'jobs']),
  )
  .addOption(tokenFlag())
  .option('--name <name>', "the name on the challenge's leaderboard")
  .action(async (kind: string | undefined, settings: Omit<EvalSettings, 'bots'>) => {
    const { evaluate } = await import('./evaluate.js');
    await evaluate(kind, { ...settings, bots });
  });
