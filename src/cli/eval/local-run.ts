import { at } from '../../common/lists';
import { plural } from '../../common/text';
import type { GameDefinition } from '../../engines/kit';
import { randomHex } from '../../services/ids';
import { checkSearchable, openBots, stopBots, usesHints, usesSearch, type NamedBot } from './bots';
import { ModuleBot } from './bots/module';
import { compare, meetingsIn } from './head-to-head';
import { playLocally, type PlayedRound } from './local-game';
import { OutFolder, type SavedGame } from './out-folder';
import { ProgressBar } from './progress-bar';
import type { Report } from './report';
import { summarise } from './results';
import { BUILT_IN, gamesOfRound, lineUps, seedOfRound } from './schedule';
import type { EvalSettings } from './settings';
import { checkNothingStored, loadSetup, startGame, type Setup } from './setup';

/** Plays every round on the engines, with no server or database. */
export async function runLocally(kindName: string, settings: EvalSettings): Promise<Report> {
  const { difficulty = 'normal', option, game, contentDir, rounds, mirror, transcripts } = settings;
  const source = { kind: kindName, difficulty, option, game, contentDir };
  const setup = await loadSetup({ ...source, maxTurns: settings.maxTurns });
  const { kind, options, maxTurns } = setup;
  checkFit(kind.definition, settings);
  const folder = settings.out === undefined ? undefined : new OutFolder(settings.out);
  const seed = settings.seed ?? folder?.savedSetup()?.seed ?? randomHex();
  checkNothingStored(setup, startGame(setup, seedOfRound(seed, 1), kind.definition.seats?.min));

  const bots = await openBots(settings, setup);
  try {
    const names = bots.map(({ name }) => name);
    const terms = {
      kind: kind.name,
      rulesVersion: kind.rulesVersion,
      options,
      maxTurns,
      seed,
      mirror,
    };
    const saved = folder?.open({ ...terms, contentId: kind.builtIn?.content.id, bots: names });
    if (saved?.length) console.error(`Resuming after ${plural(saved.length, 'game')}.`);
    const plan = { setup, bots, seed, rounds, folder, mirror, transcripts };
    const { games, ...work } = await playAll(plan, saved);
    const results = summarise(names, games);
    const headToHead = kind.definition.seats && compare(meetingsIn([...names, BUILT_IN], games));
    return { ...terms, difficulty, rounds, ...work, headToHead, results };
  } finally {
    stopBots(bots);
  }
}

function checkFit(definition: GameDefinition, settings: EvalSettings) {
  const { name, seats } = definition;
  if (usesHints(settings) && !definition.hint && !definition.sampleState) {
    throw new Error(`The game ${name} gives no hints; choose another bot.`);
  }
  if (usesSearch(settings)) checkSearchable(definition);
  if (settings.mirror && !seats) {
    throw new Error(`The game ${name} has no seats for --mirror to swap; leave it out.`);
  }
  if (settings.transcripts && settings.out === undefined) {
    throw new Error('Give --out a folder in which --transcripts can keep them.');
  }
}

interface Plan extends Pick<EvalSettings, 'rounds' | 'mirror' | 'transcripts'> {
  readonly setup: Setup;
  readonly bots: readonly NamedBot[];
  readonly seed: string;
  readonly folder?: OutFolder;
}

async function playAll(plan: Plan, saved: readonly SavedGame[] = []) {
  const { setup, bots, rounds, folder, mirror } = plan;
  const earlier = new Map(saved.map((one) => [`${one.round}/${one.game}`, one]));
  const content = { ...(setup.kind.builtIn?.content.content as object | undefined) };
  const tables = lineUps(bots, setup.kind.definition);
  const bar = new ProgressBar(rounds * gamesOfRound(1, tables, mirror).length);
  const games: SavedGame[] = [];
  const start = performance.now();
  let moves = 0;

  const play = async (round: number, game: number, seated: readonly NamedBot[]) => {
    const seed = seedOfRound(plan.seed, round);
    const { outcomes, replay, transcript } = await playGame(plan, { round, game, seed }, seated);
    const players = outcomes.map((outcome, seat) => ({ bot: at(seated, seat).name, ...outcome }));
    const record = { round, game, seed, players, transcript };
    folder?.save(record, { ...replay, content });
    moves += replay.moves.length;
    return record;
  };
  try {
    for (let round = 1; round <= rounds; round++) {
      for (const [index, seated] of gamesOfRound(round, tables, mirror).entries()) {
        const game = index + 1;
        bar.show(games.length);
        games.push(earlier.get(`${round}/${game}`) ?? (await play(round, game, seated)));
      }
    }
  } finally {
    bar.clear();
  }
  return { games, moves, seconds: (performance.now() - start) / 1000 };
}

function playGame(
  { setup, folder, transcripts }: Plan,
  { seed, ...which }: Pick<SavedGame, 'round' | 'game' | 'seed'>,
  seated: readonly NamedBot[],
): Promise<PlayedRound & Pick<SavedGame, 'transcript'>> {
  const bots = seated.map(({ bot }) => bot);
  if (folder && transcripts) {
    return folder.transcribe(which, (write) =>
      playLocally(setup, seed, bots, (one) =>
        write({ bot: at(seated, one.seat - 1).name, ...one }),
      ),
    );
  }
  const [only] = bots;
  return bots.length === 1 && only instanceof ModuleBot
    ? only.playAlone(setup, seed)
    : playLocally(setup, seed, bots);
}
