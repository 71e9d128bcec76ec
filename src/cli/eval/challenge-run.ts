import { basename } from 'node:path';
import { printable } from '../../common/fault';
import { at } from '../../common/lists';
import { CANCELLED } from '../../engines/kit/snapshot';
import { randomHex } from '../../services/ids';
import { TOKEN_VARIABLE } from '../flags';
import { hasCode, ServerClient, type Challenge, type LiveGame } from '../server-client';
import {
  checkSearchable,
  openBots,
  usesHints,
  usesRandom,
  usesSearch,
  type NamedBot,
} from './bots';
import type { ShownGame } from './bots/bot';
import { compare, meetingsInLeague } from './head-to-head';
import { OutFolder, type SavedGame } from './out-folder';
import { playRound, type Conduct, type Recorder } from './play-round';
import { ProgressBar } from './progress-bar';
import { RemoteGame, type LocalRules } from './remote-game';
import type { Report } from './report';
import { summarise } from './results';
import { seedOfRound } from './schedule';
import type { EvalSettings } from './settings';
import { loadKinds } from './setup';

const LONGEST_NAME = 40;

interface Target {
  readonly server: string;
  readonly id: string;
  readonly kind?: string;
}

/** Plays the rounds that are left. The server keeps them, so a second run goes on from there. */
export async function runChallenge(target: Target, settings: EvalSettings): Promise<Report> {
  const { server, id } = target;
  const api = new ServerClient(server, { token: settings.token, warn: console.error });
  const challenge = await api.challenge(id);
  checkFit(challenge, target, settings);
  const local = await loadRules(challenge, settings);
  const folder = settings.out === undefined ? undefined : new OutFolder(settings.out, settings);
  const earlier = folder?.savedSetup();
  if (earlier?.challenge === id && !settings.token) {
    throw new Error(`To go on with the run in ${folder?.path ?? ''}, give --token its token.`);
  }
  const bot = at(await openBots(settings), 0);
  const name = settings.name ?? (settings.token ? undefined : nameOf(bot, settings));
  if (!settings.token) await signUp(api, name ?? '');
  const { kind, rulesVersion, difficulty, maxTurns } = challenge;
  const terms = { kind, rulesVersion, difficulty, maxTurns, challenge: id };
  const seed = settings.seed ?? earlier?.seed ?? randomHex();
  const saved = folder?.open({ ...terms, playerId: await api.playerId(), seed }).games ?? [];

  const run = { ...settings, seed, name, local, folder };
  const { played, ...work } = await playRounds(api, challenge, bot, run);
  const records = new Map([...saved, ...played].map((one) => [one.round, one]));
  const own = await api.ownResults(id);
  const games = own.map(({ round, status, progress, turn: turns }) => {
    const { refused = 0, failure } = records.get(round)?.players[0] ?? {};
    return { round, players: [{ bot: bot.name, status, progress, turns, refused, failure }] };
  });
  if (games.length === 0) throw new Error('The challenge closed before you played a round.');
  // A round may have ended while no run was there to see it.
  for (const game of games) if (!records.has(game.round)) folder?.save({ ...game, game: 1 });
  const headToHead =
    challenge.pairingSystem && compare(meetingsInLeague(bot.name, own, await api.seatsIn(own)));
  const results = summarise([bot.name], games);
  return { ...terms, rounds: games.length, ...work, headToHead, results };
}

/** A round is played only once, so whatever would spoil it is found before the first. */
function checkFit(challenge: Challenge, { kind }: Target, settings: EvalSettings) {
  const { bots, token } = settings;
  if (bots.length > 1) throw new Error('A challenge takes one bot at a time.');
  if (kind !== undefined && kind.toLowerCase() !== challenge.kind) {
    throw new Error(`That challenge is a game of ${challenge.kind}, not ${kind}.`);
  }
  if (usesHints(settings) && !challenge.hints) {
    throw new Error('That challenge does not allow hints; choose another bot.');
  }
  if (challenge.status === 'closed' && !challenge.ownEntry) {
    throw new Error('That challenge is closed.');
  }
  if (challenge.entry === 'roster' && !token) {
    throw new Error('That challenge has a roster; give --token the token from its organiser.');
  }
}

/** The search runs here, as does `sampleMove`, so they need the rules that the server has. */
async function loadRules(
  challenge: Challenge,
  settings: EvalSettings,
): Promise<LocalRules | undefined> {
  if (!usesSearch(settings) && !usesRandom(settings)) return undefined;
  const { kind, rulesVersion } = challenge;
  const definition = (await loadKinds(settings)).find(challenge)?.definition;
  if (usesSearch(settings)) {
    if (!definition) {
      throw new Error(
        `A search needs version ${rulesVersion} of the game ${kind}; load it with --game.`,
      );
    }
    checkSearchable(definition);
  }
  return definition && { definition, options: Reflect.get(challenge, kind) ?? {} };
}

const nameOf = ({ name }: NamedBot, { bots }: EvalSettings) =>
  Array.from(bots[0]?.label ?? basename(name))
    .slice(0, LONGEST_NAME)
    .join('');

async function signUp(api: ServerClient, name: string) {
  const token = await api.signUp(name);
  console.error(printable(`Made the player ${name}. To resume, set ${TOKEN_VARIABLE}=${token}`));
}

interface Run extends EvalSettings {
  readonly seed: string;
  readonly local?: LocalRules;
  readonly folder?: OutFolder;
}

async function playRounds(api: ServerClient, challenge: Challenge, bot: NamedBot, run: Run) {
  const { name, local, folder } = run;
  const played: SavedGame[] = [];
  const bar = new ProgressBar(challenge.rounds);
  const start = performance.now();
  let moves = 0;
  try {
    for (let live; (live = await nextRound(api, challenge.id, name));) {
      const game = live.state;
      const round = game.challenge?.round ?? 0;
      bar.show(round - 1);
      if (game.isWaiting) bar.say(`Waiting for an opponent in round ${round}.`);
      const remote = new RemoteGame(api, live, local);
      const { conduct, transcript } = await playRemotely(remote, round, bot, run);
      const { id: gameId, status, endReason, progress, turn: turns } = remote.game;
      // A table that never filled uses up no round.
      if (endReason === CANCELLED) continue;
      const players = [{ bot: bot.name, status, endReason, progress, turns, ...conduct }];
      const record = { round, game: 1, gameId, players, transcript };
      folder?.save(record);
      played.push(record);
      moves += turns - game.turn;
    }
  } finally {
    bar.clear();
  }
  return { played, moves, seconds: (performance.now() - start) / 1000 };
}

function playRemotely(
  remote: RemoteGame,
  round: number,
  { name, bot }: NamedBot,
  { seed, folder, transcripts }: Run,
): Promise<{ conduct: Conduct; transcript?: string }> {
  const play = async (record?: Recorder) => {
    const conduct = at(await playRound(remote, [bot], seedOfRound(seed, round), record), 0);
    const shown = remote.game as ShownGame;
    if (shown.endReason !== CANCELLED) record?.({ seat: 1, isFinal: true, shown });
    return { conduct };
  };
  if (!folder || !transcripts) return play();
  // The server keeps an unfinished round, so its transcript goes on too.
  return folder.transcribe({ round, game: 1 }, 'append', (write) =>
    play((line) => write({ bot: name, ...line, seat: line.shown.seat ?? 1 })),
  );
}

async function nextRound(
  api: ServerClient,
  id: string,
  name?: string,
): Promise<LiveGame | undefined> {
  try {
    return await api.nextRound(id, name);
  } catch (error) {
    if (hasCode(error, 'challenge-complete', 'challenge-closed')) return undefined;
    if (!hasCode(error, 'name-taken')) throw error;
    throw new Error('Another entrant has that name; choose one with --name.', { cause: error });
  }
}
