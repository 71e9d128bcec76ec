import { ParlorError } from '../../client';
import { parseOptions } from '../flags';
import {
  hasCode,
  type ServerClient,
  type KindGuide,
  type LiveGame,
  type NewGame,
} from '../server-client';
import { uiOf } from './games';
import { isInMemory } from './resume';
import type { PlaySettings } from './settings';
import type { Terminal } from './terminal';

/** Joins or starts a game, or asks for a rematch, as the settings say. */
export function openGame(
  api: ServerClient,
  terminal: Terminal,
  guide: KindGuide,
  settings: PlaySettings,
) {
  if (settings.rematch)
    return resume(api, guide.kind, settings.rematch).then(({ state }) => api.rematch(state.id));
  if (settings.join !== undefined) return join(api, settings.join.trim(), settings.name);
  return start(api, terminal, setupFrom(settings, guide));
}

export async function resume(api: ServerClient, kind: string, id: string): Promise<LiveGame> {
  const game = await api.open(id).catch((error: unknown) => {
    if (!hasCode(error, 'not-found')) throw error;
    throw new Error(`There is no game ${id}; give the server or database, and token, that it had.`);
  });
  const { kind: found } = game.state;
  if (found !== kind) {
    throw new Error(`That is a game of ${found}, so resume it with "play ${found}".`);
  }
  return game;
}

const join = (api: ServerClient, code: string, name?: string) =>
  api.join(code, name).catch((error: unknown) => {
    if (!hasCode(error, 'not-found')) throw error;
    throw new Error("That invitation is used or unknown; give the host's server or database.");
  });

function setupFrom(settings: PlaySettings, guide: KindGuide): NewGame {
  const {
    name: playerName,
    seed,
    difficulty,
    maxTurns,
    hints,
    seat,
    botLevel,
    moveSeconds,
    option,
  } = settings;
  const { kind, optionsSchema } = guide;
  const options = option && parseOptions(option, optionsSchema);
  const seating = { opponents: opponentsFrom(settings, guide), seat, botLevel, moveSeconds };
  return { kind, playerName, seed, difficulty, maxTurns, hints, ...seating, [kind]: options };
}

function opponentsFrom(settings: PlaySettings, { kind, seats }: KindGuide): NewGame['opponents'] {
  const { invite = 0, open = 0 } = settings;
  if (!invite && !open) return undefined;
  if (!seats)
    throw new Error(`A game of ${kind} has one player; leave out --${invite ? 'invite' : 'open'}.`);
  if (isInMemory(settings)) {
    throw new Error('Nobody can join a game in memory; give --server or a database file.');
  }
  const invited = Number(invite);
  const people = invited + (open === true ? Math.max(1, seats.min - 1 - invited) : open);
  return Array.from({ length: Math.max(people, seats.min - 1) }, (_, index) =>
    index < invited ? 'invite' : index < people ? 'open' : 'bot',
  );
}

async function start(api: ServerClient, terminal: Terminal, setup: NewGame): Promise<LiveGame> {
  const { opening, nameQuestion } = uiOf(setup.kind);
  if (opening) terminal.say(await opening(api, setup));
  if (!nameQuestion || setup.playerName !== undefined) return api.start(setup);
  for (;;) {
    const name = await terminal.ask(nameQuestion);
    try {
      return await api.start({ ...setup, playerName: name || undefined });
    } catch (error) {
      const faults = error instanceof ParlorError ? error.problem.errors : [];
      if (!faults?.some(({ field }) => field === 'playerName')) throw error;
      terminal.say('A name has 1 to 40 characters, and no control characters.');
    }
  }
}
