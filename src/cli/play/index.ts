import { Command, Option } from 'commander';
import { difficultyFlag, idOf, maxTurnsFlag, optionFlag, serverFlag, tokenFlag } from '../flags';
import { databaseSetting, gameSetting, wholeNumber } from '../settings';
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
  .argument('<kind>', 'robotfindskitten, pokemon, subnautica, duel, or any other on the server')
  .option('--name <name>', "the player's name")
  .option('--seed <seed>', 'the same seed gives the same world')
  .addOption(difficultyFlag())
  .addOption(optionFlag())
  .addOption(maxTurnsFlag())
  .option('--no-hints', 'refuse every hint in this game')
  .option('--invite [count]', 'play against people, not bots (default: one)', wholeNumber(1, 7))
  .addOption(
    new Option(
      '--open [count]',
      'play whoever asks for the same game (default: as few as it needs)',
    )
      .argParser(wholeNumber(1, 7))
      .conflicts(['seed', 'seat']),
  )
  .option('--seat <seat>', 'your seat: its number, or "random" (default: 1)', parseSeat)
  .option('--bot-level <level>', 'how hard the bots search, from 1 to 3', wholeNumber(1, 3))
  .option('--move-seconds <seconds>', 'a clock, in a game with seats', wholeNumber(5, 2_592_000))
  .addOption(new Option('--join <code>', 'take up an invitation').conflicts(SETUP))
  .addOption(
    new Option('--resume <id>', 'go on with a saved game')
      .argParser(idOf('game'))
      .conflicts([...SETUP, 'name', 'join']),
  )
  .addOption(
    new Option('--rematch <id>', 'ask for a rematch of a finished game')
      .argParser(idOf('game'))
      .conflicts([...SETUP, 'name', 'join', 'resume']),
  )
  .addOption(serverFlag('play there, not on a server inside this process'))
  .addOption(tokenFlag())
  .addOption(databaseSetting())
  .addOption(gameSetting())
  .action(async (kind: string, settings: PlaySettings) => {
    const { play } = await import('./play.js');
    await play(kind, settings);
  });
