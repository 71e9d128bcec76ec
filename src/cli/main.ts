#!/usr/bin/env node
import { Command } from 'commander';
import { readSpec } from '../api/spec';
import type { CheckOptions } from '../testing';
import { adminCommand } from './admin';
import { copy } from './copy';
import { evalCommand } from './eval';
import { examples } from './examples';
import { serverFlag, tokenFlag } from './flags';
import type { McpSettings } from './mcp';
import { playCommand } from './play';
import type { ServeSettings } from './serve';
import {
  databaseSetting,
  gameSetting,
  hookTimeoutSetting,
  serveSettings,
  wholeNumber,
} from './settings';

// A command imports its code when it runs, since loading the server takes most of a second.
const parlor = new Command('parlor')
  .description('A REST API for turn-based text games')
  .addHelpText('after', examples('serve', 'play subnautica', 'help play'))
  .version(readSpec().info.version);

const serveCommand = parlor
  .command('serve')
  .description('serve the REST API, Swagger UI and the play page')
  .addHelpText(
    'after',
    examples('serve', 'serve --port 8080 --database-url games.db --game my-game.js'),
  );
for (const setting of serveSettings()) serveCommand.addOption(setting);
serveCommand.action(async (settings: ServeSettings) => {
  const { serve } = await import('./serve.js');
  await serve(settings);
});

parlor
  .command('new')
  .description('make a project with a game of your own, its test and a frontend')
  .addHelpText('after', examples('new ../my-game'))
  .argument('<folder>', 'a new or empty folder, after which the game is named')
  .action(async (folder: string) => {
    const { newProject } = await import('./new.js');
    newProject(folder);
  });

parlor
  .command('dev')
  .description('open a workbench for a game, which plays it again each time that you save')
  .addHelpText('after', examples('dev game.ts', 'dev game.ts --port 4000'))
  .argument('<file>', 'the game')
  .option(
    '--port <number>',
    'the port, on loopback; 0 takes any free one',
    wholeNumber(0, 65_535),
    3000,
  )
  .action(async (file: string, settings: { port: number }) => {
    const { dev } = await import('./dev/index.js');
    await dev(file, settings);
  });

parlor.addCommand(playCommand);
parlor.addCommand(evalCommand);

parlor
  .command('mcp')
  .description('let an agent play, by the Model Context Protocol on standard input and output')
  .addHelpText(
    'after',
    examples('mcp --database-url /home/ada/parlor.db', 'mcp --server http://localhost:3000'),
  )
  .addOption(serverFlag('pass every call on to this server, instead of opening a database'))
  .addOption(tokenFlag())
  .addOption(databaseSetting())
  .addOption(gameSetting())
  .addOption(hookTimeoutSetting())
  .action(async (settings: McpSettings) => {
    const { mcp } = await import('./mcp.js');
    await mcp(settings);
  });

parlor
  .command('check')
  .description(
    'check a game (.js, or a package), a recipe book or an item bank (.nki), with no server',
  )
  .addHelpText('after', examples('check my-game.js', 'check my-recipes.csv'))
  .argument('<file>', 'the file or package to check')
  .option(
    '--playouts <number>',
    'games to play for each preset and number of seats (default: 10)',
    wholeNumber(1, 10_000),
  )
  .option(
    '--max-turns <number>',
    'the turn at which each game is stopped (default: 200)',
    wholeNumber(1, 20_000),
  )
  .addOption(hookTimeoutSetting())
  .action(async (file: string, settings: CheckOptions) => {
    const { check } = await import('./check.js');
    process.exitCode = await check(file, settings);
  });

parlor.addCommand(adminCommand(() => import('./admin/open.js')));

parlor
  .command('backup')
  .description('copy the SQLite database to a new file, even while it is served')
  .addHelpText('after', examples('backup backups/monday.db'))
  .argument('<file>', 'the backup to create')
  .addOption(databaseSetting())
  .action(async (file: string, { databaseUrl }: { databaseUrl: string }) => {
    const { backUp } = await import('../store/sqlite/backup.js');
    backUp(databaseUrl, file);
    console.log(`Copied ${databaseUrl} to ${file}`);
  });

parlor
  .command('copy')
  .description('copy a whole SQLite database into an empty PostgreSQL one')
  .addHelpText('after', examples('copy data/parlor.db postgres://parlor@db.example/parlor'))
  .argument('<from>', 'the SQLite file')
  .argument('<to>', 'a postgres://… URL')
  .action(copy);

parlor.parseAsync().catch((error: unknown) => {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
});
