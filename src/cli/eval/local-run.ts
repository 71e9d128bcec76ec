import { at, range } from '../../common/lists';
import { printable } from '../../common/fault';
import { plural } from '../../common/text';
import type { GameDefinition } from '../../engines/kit';
import { randomHex } from '../../services/ids';
import { checkSearchable, openBots, usesHints, usesSearch, type NamedBot } from './bots';
import { BUILT_IN_BOTS, type Bot } from './bots/bot';
import { namesOf } from './bots/labels';
import { ModuleBot } from './bots/module';
import { compare, meetingsIn } from './head-to-head';
import { playLocally, type PlayedRound } from './local-game';
import { OutFolder, type SavedGame } from './out-folder';
import { ProgressBar } from './progress-bar';
import type { Report } from './report';
import { pairedDifferences, summarise } from './results';
import { BUILT_IN, schedule, seedOfRound, type ScheduledGame } from './schedule';
import type { EvalSettings } from './settings';
import { checkNothingStored, loadSetup, startGame, type Setup } from './setup';

interface Run {
  readonly setup: Setup;
  readonly settings: EvalSettings;
  readonly folder?: OutFolder;
}

/** Plays every round on the engines, with no server or database. */
export async function runLocally(kindName: string, settings: EvalSettings): Promise<Report> {
  const { difficulty = 'normal', option, game, contentDir, rounds, mirror } = settings;
  const source = { kind: kindName, difficulty, option, game, contentDir };
  const setup = await loadSetup({
    ...source,
    maxTurns: settings.maxTurns,
    hookTimeout: settings.hookTimeout,
  });
  const { kind, options, maxTurns } = setup;
  const { seats } = kind.definition;
  checkFit(kind.definition, settings);
  const folder = settings.out === undefined ? undefined : new OutFolder(settings.out, settings);
  const seed = settings.seed ?? folder?.savedSetup()?.seed ?? randomHex();
  checkNothingStored(setup, startGame(setup, seedOfRound(seed, 1), seats?.min));

  // Before the folder is written to, so that a bot that cannot load leaves no trace there.
  const bots = await openBots(settings, setup);
  const given = namesOf(settings.bots);
  const terms = {
    kind: kind.name,
    rulesVersion: kind.rulesVersion,
    options,
    maxTurns,
    seed,
    mirror,
  };
  const contentId = kind.builtIn?.content.id;
  const opened = folder?.open({ ...terms, contentId }, { canAddBots: !seats });
  const { bots: known, games: saved } = opened ?? { bots: given, games: [] };
  if (saved.length > 0) console.error(`Resuming after ${plural(saved.length, 'game')}.`);

  const planned = schedule(known, seats, { seed, rounds, mirror });
  const records = new Map(saved.map((one) => [keyOf(one), one]));
  const unplayed = planned.filter((one) => !records.has(keyOf(one)));
  const absent = known.filter((name) => !given.includes(name));
  const behind = absent.filter((name) => unplayed.some(({ seated }) => seated.includes(name)));
  for (const name of behind) {
    console.error(printable(`Leaving out ${name}, which has rounds left; name it to play them.`));
  }
  const toPlay = unplayed.filter(({ seated }) => !seated.some((name) => behind.includes(name)));
  const { played, ...work } = await playAll({ setup, settings, folder }, toPlay, bots);
  for (const one of played) records.set(keyOf(one), one);

  const games = planned.flatMap((one) => records.get(keyOf(one)) ?? []);
  const names = [...absent.filter((name) => !behind.includes(name)), ...given];
  return {
    ...{ ...terms, difficulty, rounds, ...work },
    headToHead: seats && compare(meetingsIn([...names, BUILT_IN], games)),
    results: summarise(names, games),
    differences: pairedDifferences(names, games),
  };
}

const keyOf = ({ round, game }: Pick<SavedGame, 'round' | 'game'>) => `${round}/${game}`;

function checkFit(definition: GameDefinition, settings: EvalSettings) {
  const { name, seats } = definition;
  if (usesHints(settings) && !definition.hint && !definition.sampleState) {
    throw new Error(`The game ${name} gives no hints; choose another bot.`);
  }
  if (usesSearch(settings)) checkSearchable(definition);
  if (settings.mirror && !seats) {
    throw new Error(`The game ${name} has no seats for --mirror to swap; leave it out.`);
  }
}

/** Each job has its own copies of the bots. After an error, the games under way are still finished. */
async function playAll(run: Run, games: readonly ScheduledGame[], firstCopies: NamedBot[]) {
  const { setup, settings, folder } = run;
  const moreJobs = range(Math.max(0, Math.min(settings.jobs, games.length) - 1));
  // These are asked move by move, since loading the game for each would take half a second.
  const moreCopies = await Promise.all(moreJobs.map(() => openBots(settings)));
  const content = { ...(setup.kind.builtIn?.content.content as object | undefined) };
  const bar = new ProgressBar(games.length);
  const queue = games.values();
  const played: SavedGame[] = [];
  const errors: unknown[] = [];
  const start = performance.now();
  let moves = 0;

  const work = async (bots: readonly NamedBot[]) => {
    for (const scheduled of queue) {
      if (errors.length > 0) return;
      bar.show(played.length);
      const { seated, ...which } = scheduled;
      const { outcomes, replay, transcript } = await playGame(run, scheduled, bots);
      const players = outcomes.map((outcome, seat) => ({ bot: at(seated, seat), ...outcome }));
      const record = { ...which, players, transcript };
      folder?.save(record, { ...replay, content });
      moves += replay.moves.length;
      played.push(record);
    }
  };
  const fail = (error: unknown) => {
    if (errors.push(error) > 1 || moreJobs.length === 0) return;
    bar.say('Stopping once the games under way have ended.');
  };
  await Promise.all([firstCopies, ...moreCopies].map((bots) => work(bots).catch(fail)));
  bar.clear();
  if (errors.length > 0) throw errors[0];
  return { played, moves, seconds: (performance.now() - start) / 1000 };
}

function playGame(
  { setup, settings, folder }: Run,
  { seed, seated, ...which }: ScheduledGame,
  named: readonly NamedBot[],
): Promise<PlayedRound & Pick<SavedGame, 'transcript'>> {
  const builtIn: Bot = BUILT_IN_BOTS[setup.kind.definition.hint ? 'hints' : 'random'];
  const bots = seated.map((name) => named.find((one) => one.name === name)?.bot ?? builtIn);
  if (folder && settings.transcripts) {
    return folder.transcribe(which, 'replace', (write) =>
      playLocally(setup, seed, bots, (one) => write({ bot: at(seated, one.seat - 1), ...one })),
    );
  }
  const [only] = bots;
  return bots.length === 1 && only instanceof ModuleBot && only.canPlayAlone
    ? only.playAlone(setup, seed)
    : playLocally(setup, seed, bots);
}
