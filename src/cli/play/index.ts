import { Command, Option } from 'commander';
import { examples } from '../examples';
import { difficultyFlag, idOf, maxTurnsFlag, optionFlag, serverFlag, tokenFlag } from '../flags';
import { databaseSetting, gameSetting, hookTimeoutSetting, wholeNumber } from '../settings';
import type { PlaySettings } from './settings';

const SETUP = [
  'seed',
  'difficulty',
  'option',
  'maxTurns',
  'hints',
  'invite',
  'open',
  'seat',
  'botLevel',
  'moveSeconds',
];

const parseSeat = (text: string) => (text === 'random' ? text : wholeNumber(1, 8)(text));

export const playCommand = new Command('play')
  .description('play a game in the terminal')
  .addHelpText(
    'after',
    examples(
      'play subnautica',
      'play pokemon --name Misty --option starter=Eevee',
      'play duel --invite --move-seconds 60',
    ),
  )
  .argument('<kind>', 'robotfindskitten, pokemon, subnautica, duel, or any other on the server')
  .option('--name <name>', "the player's name")
  .option('--seed <seed>', 'the same seed gives the same world')
  .addOption(difficultyFlag())
  .addOption(optionFlag())
  .addOption(maxTurnsFlag())
  .option('--no-hints', 'refuse every hint in this game')
  .option(
    '--invite [count]',
    'keep seats for this many friends, and print a command for each to join with (1 if you give no count)',
    wholeNumber(1, 7),
  )
  .addOption(
    new Option(
      '--open [count]',
      'play this many strangers who ask for the same settings (with no count, enough to start the game)',
    )
      .argParser(wholeNumber(1, 7))
      .conflicts(['seed', 'seat']),
  )
  .option('--seat <seat>', 'your seat: its number, or "random" (default: 1)', parseSeat)
  .option('--bot-level <level>', 'how hard the bots search, from 1 to 3', wholeNumber(1, 3))
  .option(
    '--move-seconds <seconds>',
    'the time allowed for each move, in a game for several players',
    wholeNumber(5, 2_592_000),
  )
  .addOption(
    new Option('--join <code>', 'join a game with the code from an invitation').conflicts(SETUP),
  )
  .addOption(
    new Option('--resume <id>', 'continue a saved game')
      .argParser(idOf('game'))
      .conflicts([...SETUP, 'name', 'join']),
  )
  .addOption(
    new Option('--rematch <id>', 'ask for a rematch of a finished game')
      .argParser(idOf('game'))
      .conflicts([...SETUP, 'name', 'join', 'resume']),
  )
  .addOption(serverFlag('play on this server, instead of a private one'))
  .addOption(tokenFlag())
  .addOption(databaseSetting())
  .addOption(gameSetting())
  .addOption(hookTimeoutSetting())
  .action(async (kind: string, settings: PlaySettings) => {
    const { play } = await import('./play.js');
    await play(kind, settings);
  });
