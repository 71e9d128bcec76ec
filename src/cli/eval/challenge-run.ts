import { basename } from 'node:path';
import { printable } from '../../common/fault';
import { at } from '../../common/lists';
import { CANCELLED } from '../../engines/kit/snapshot';
import { randomHex } from '../../services/ids';
import { TOKEN_VARIABLE } from '../flags';
import { ServerClient, Refused, type Challenge, type Game } from '../server-client';
import { checkSearchable, openBots, stopBots, usesHints, usesSearch, type NamedBot } from './bots';
import { compare, meetingsInLeague } from './head-to-head';
import { playRound, type Conduct } from './play-round';
import { ProgressBar } from './progress-bar';
import { RemoteGame, type Searchable } from './remote-game';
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
  const challenge = await new ServerClient(server, settings.token).challenge(id);
  checkFit(challenge, target, settings);
  const searchable = usesSearch(settings) ? await loadForSearch(challenge, settings) : undefined;
  const bots = await openBots(settings);
  try {
    const bot = at(bots, 0);
    const name = settings.name ?? (settings.token ? undefined : nameOf(bot));
    const token = settings.token ?? (await signUp(server, name ?? ''));
    const api = new ServerClient(server, token).withGameText();
    const { conducts, ...work } = await playRounds(api, challenge, bot, {
      ...settings,
      name,
      searchable,
    });
    const own = await api.ownResults(id);
    const games = own.map(({ round, status, progress, turn: turns }) => {
      const conduct = conducts.get(round) ?? { refused: 0 };
      return { round, players: [{ bot: bot.name, status, progress, turns, ...conduct }] };
    });
    if (games.length === 0) throw new Error('The challenge closed before you played a round.');
    const { kind, rulesVersion, difficulty, maxTurns } = challenge;
    const terms = { kind, rulesVersion, difficulty, maxTurns, challenge: id, rounds: games.length };
    const headToHead = challenge.pairingSystem && compare(meetingsInLeague(bot.name, own));
    return { ...terms, ...work, headToHead, results: summarise([bot.name], games) };
  } finally {
    stopBots(bots);
  }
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

/** The search runs here, so it needs the rules that the server has. */
async function loadForSearch(challenge: Challenge, settings: EvalSettings): Promise<Searchable> {
  const { kind, rulesVersion } = challenge;
  const definition = (await loadKinds(settings)).find(challenge)?.definition;
  if (!definition) {
    throw new Error(
      `A search needs version ${rulesVersion} of the game ${kind}; load it with --game.`,
    );
  }
  checkSearchable(definition);
  return { definition, options: Reflect.get(challenge, kind) ?? {} };
}

const nameOf = ({ name }: NamedBot) => Array.from(basename(name)).slice(0, LONGEST_NAME).join('');

async function signUp(server: string, name: string): Promise<string> {
  const token = await new ServerClient(server).signUp(name);
  console.error(printable(`Made the player ${name}. To resume, set ${TOKEN_VARIABLE}=${token}`));
  return token;
}

async function playRounds(
  api: ServerClient,
  challenge: Challenge,
  { bot }: NamedBot,
  settings: EvalSettings & { searchable?: Searchable },
) {
  const { name, searchable, seed = randomHex() } = settings;
  const conducts = new Map<number, Conduct>();
  const bar = new ProgressBar(challenge.rounds);
  const start = performance.now();
  let moves = 0;
  try {
    for (let game; (game = await nextRound(api, challenge.id, name));) {
      const round = game.challenge?.round ?? 0;
      bar.show(round - 1);
      if (game.isWaiting) bar.say(`Waiting for an opponent in round ${round}.`);
      const remote = new RemoteGame(api, game, searchable);
      const conduct = at(await playRound(remote, [bot], seedOfRound(seed, round)), 0);
      // A table that never filled uses up no round.
      if (remote.game.endReason === CANCELLED) continue;
      conducts.set(round, conduct);
      moves += remote.game.turn - game.turn;
    }
  } finally {
    bar.clear();
  }
  return { conducts, moves, seconds: (performance.now() - start) / 1000 };
}

async function nextRound(api: ServerClient, id: string, name?: string): Promise<Game | undefined> {
  try {
    return await api.nextRound(id, name);
  } catch (error) {
    const code = error instanceof Refused && error.problem.code;
    if (code === 'challenge-complete' || code === 'challenge-closed') return undefined;
    if (code !== 'name-taken') throw error;
    throw new Error('Another entrant has that name; choose one with --name.', { cause: error });
  }
}
