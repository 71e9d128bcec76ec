import { at } from '../../common/lists';
import { plural } from '../../common/text';
import { randomHex } from '../../services/ids';
import { openBots, stopBots, usesHints, type NamedBot } from './bots';
import { ModuleBot } from './bots/module';
import { playLocally } from './local-game';
import { OutFolder, type SavedGame } from './out-folder';
import { ProgressBar } from './progress-bar';
import type { Report } from './report';
import { summarise } from './results';
import { lineUps, seatedFor, seedOfRound } from './schedule';
import type { EvalSettings } from './settings';
import { checkNothingStored, loadSetup, startGame, type Setup } from './setup';

/** Plays every round on the engines, with no server or database. */
export async function runLocally(kindName: string, settings: EvalSettings): Promise<Report> {
  const { difficulty = 'normal', option, game, contentDir, rounds } = settings;
  const source = { kind: kindName, difficulty, option, game, contentDir };
  const setup = await loadSetup({ ...source, maxTurns: settings.maxTurns });
  const { kind, options, maxTurns } = setup;
  if (usesHints(settings) && !kind.definition.hint) {
    throw new Error(`The game ${kind.name} gives no hints; choose another bot.`);
  }
  const folder = settings.out === undefined ? undefined : new OutFolder(settings.out);
  const seed = settings.seed ?? folder?.savedSetup()?.seed ?? randomHex();
  checkNothingStored(setup, startGame(setup, seedOfRound(seed, 1), kind.definition.seats?.min));

  const bots = await openBots(settings, setup);
  try {
    const names = bots.map(({ name }) => name);
    const terms = { kind: kind.name, rulesVersion: kind.rulesVersion, options, maxTurns, seed };
    const saved = folder?.open({ ...terms, contentId: kind.builtIn?.content.id, bots: names });
    if (saved?.length) console.error(`Resuming after ${plural(saved.length, 'game')}.`);
    const { games, ...work } = await playAll({ setup, bots, seed, rounds, folder }, saved);
    return { ...terms, difficulty, rounds, ...work, results: summarise(names, games) };
  } finally {
    stopBots(bots);
  }
}

interface Plan {
  readonly setup: Setup;
  readonly bots: readonly NamedBot[];
  readonly seed: string;
  readonly rounds: number;
  readonly folder?: OutFolder;
}

async function playAll(plan: Plan, saved: readonly SavedGame[] = []) {
  const { setup, bots, rounds, folder } = plan;
  const earlier = new Map(saved.map((one) => [`${one.round}/${one.game}`, one]));
  const content = { ...(setup.kind.builtIn?.content.content as object | undefined) };
  const tables = lineUps(bots, setup.kind.definition);
  const bar = new ProgressBar(rounds * tables.length);
  const games: SavedGame[] = [];
  const start = performance.now();
  let moves = 0;

  const play = async (round: number, game: number) => {
    const seed = seedOfRound(plan.seed, round);
    const seated = seatedFor(round, at(tables, game - 1));
    const { outcomes, replay } = await playGame(setup, seed, seated);
    const players = outcomes.map((outcome, seat) => ({ bot: at(seated, seat).name, ...outcome }));
    const record = { round, game, seed, players };
    folder?.save(record, { ...replay, content });
    moves += replay.moves.length;
    return record;
  };
  try {
    for (let round = 1; round <= rounds; round++) {
      for (let game = 1; game <= tables.length; game++) {
        bar.show(games.length);
        games.push(earlier.get(`${round}/${game}`) ?? (await play(round, game)));
      }
    }
  } finally {
    bar.clear();
  }
  return { games, moves, seconds: (performance.now() - start) / 1000 };
}

function playGame(setup: Setup, seed: string, seated: readonly NamedBot[]) {
  const bots = seated.map(({ bot }) => bot);
  const [only] = bots;
  return bots.length === 1 && only instanceof ModuleBot
    ? only.playAlone(setup, seed)
    : playLocally(setup, seed, bots);
}
