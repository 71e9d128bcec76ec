import { basename } from 'node:path';
import { printable } from '../../common/fault';
import { at } from '../../common/lists';
import type { Game as ShownGame } from '../../contract/games';
import { randomHex } from '../../services/ids';
import { TOKEN_VARIABLE } from '../flags';
import { ServerClient, isAboutTheMove, Refused, type Challenge, type Game } from '../server-client';
import { openBots, stopBots, usesHints, type NamedBot } from './bots';
import { playRound, type Conduct, type PlayableGame } from './play-round';
import { ProgressBar } from './progress-bar';
import type { Report } from './report';
import { summarise } from './results';
import { seedOfRound } from './schedule';
import type { EvalSettings } from './settings';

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
  const bots = await openBots(settings);
  try {
    const bot = at(bots, 0);
    const name = settings.name ?? (settings.token ? undefined : nameOf(bot));
    const api = new ServerClient(server, settings.token ?? (await signUp(server, name ?? '')));
    const { conducts, ...work } = await playRounds(api, challenge, bot, { ...settings, name });
    const games = (await api.ownResults(id)).map(({ round, status, progress, turn: turns }) => {
      const conduct = conducts.get(round) ?? { refused: 0 };
      return { round, players: [{ bot: bot.name, status, progress, turns, ...conduct }] };
    });
    if (games.length === 0) throw new Error('The challenge closed before you played a round.');
    const { kind, rulesVersion, difficulty, maxTurns } = challenge;
    const terms = { kind, rulesVersion, difficulty, maxTurns, challenge: id, rounds: games.length };
    return { ...terms, ...work, results: summarise([bot.name], games) };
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
  settings: EvalSettings,
) {
  const { name, seed = randomHex() } = settings;
  const conducts = new Map<number, Conduct>();
  const bar = new ProgressBar(challenge.rounds);
  const start = performance.now();
  let moves = 0;
  try {
    for (let game; (game = await nextRound(api, challenge.id, name));) {
      const round = game.challenge?.round ?? 0;
      bar.show(round - 1);
      const remote = new RemoteGame(api, game);
      conducts.set(round, at(await playRound(remote, [bot], seedOfRound(seed, round)), 0));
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

class RemoteGame implements PlayableGame {
  constructor(
    private readonly api: ServerClient,
    public game: Game,
  ) {}

  next() {
    const { game, api } = this;
    if (game.status !== 'playing') return undefined;
    return {
      game: () => game as ShownGame,
      legalMoves: () => game.legalMoves,
      hint: async () => (await api.hint(game.id)).move,
    };
  }

  async play(move: string) {
    const { id, turn } = this.game;
    try {
      this.game = await this.api.move(id, move, turn);
      return undefined;
    } catch (error) {
      if (!isAboutTheMove(error)) throw error;
      if (error.problem.status !== 409) return error.problem;
      // The challenge has closed, or another client has moved: neither is the bot's fault.
      this.game = await this.api.game(id);
      return undefined;
    }
  }
}
