import { parseOptions } from '../flags';
import {
  isNotFound,
  Refused,
  type ServerClient,
  type Game,
  type KindGuide,
  type NewGame,
} from '../server-client';
import { uiOf } from './games';
import { isInMemory } from './resume';
import type { PlaySettings } from './settings';
import type { Terminal } from './terminal';

/** Resumes, joins or starts a game, or asks for a rematch, as the settings say. */
export function openGame(
  api: ServerClient,
  terminal: Terminal,
  guide: KindGuide,
  settings: PlaySettings,
) {
  if (settings.resume) return resume(api, guide.kind, settings.resume);
  if (settings.rematch)
    return resume(api, guide.kind, settings.rematch).then(({ id }) => api.rematch(id));
  if (settings.join !== undefined) return join(api, settings.join.trim(), settings.name);
  return start(api, terminal, setupFrom(settings, guide));
}

async function resume(api: ServerClient, kind: string, id: string): Promise<Game> {
  const game = await api.game(id).catch((error: unknown) => {
    if (!isNotFound(error)) throw error;
    throw new Error(`There is no game ${id}; give the server or database, and token, that it had.`);
  });
  if (game.kind !== kind) {
    throw new Error(`That is a game of ${game.kind}, so resume it with "play ${game.kind}".`);
  }
  return game;
}

const join = (api: ServerClient, code: string, name?: string) =>
  api.join(code, name).catch((error: unknown) => {
    if (!isNotFound(error)) throw error;
    throw new Error("That invitation is used or unknown; give the host's server or database.");
  });

function setupFrom(settings: PlaySettings, guide: KindGuide): NewGame {
  const {
    name: playerName,
    seed,
    difficulty,
    maxTurns,
    seat,
    botLevel,
    moveSeconds,
    option,
  } = settings;
  const { kind, optionsSchema } = guide;
  const options = option && parseOptions(option, optionsSchema);
  const seating = { opponents: opponentsFrom(settings, guide), seat, botLevel, moveSeconds };
  // Sent only when it is off, since an older server refuses the field.
  const hints = settings.hints ? undefined : false;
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

async function start(api: ServerClient, terminal: Terminal, setup: NewGame): Promise<Game> {
  const { opening, nameQuestion } = uiOf(setup.kind);
  if (opening) terminal.say(await opening(api, setup));
  if (!nameQuestion || setup.playerName !== undefined) return api.create(setup);
  for (;;) {
    const name = await terminal.ask(nameQuestion);
    try {
      return await api.create({ ...setup, playerName: name || undefined });
    } catch (error) {
      if (!(error instanceof Refused && error.concerns('playerName'))) throw error;
      terminal.say('A name has 1 to 40 characters, and no control characters.');
    }
  }
}
