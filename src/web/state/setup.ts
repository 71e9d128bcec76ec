import type { Schema } from '../../json-schema/schema';
import { api } from '../api/client';
import { unlessMissing } from '../api/http';
import type { Game, Guide, NewGame } from '../api/types';
import { otherSeats } from '../seats/seats';
import { bookmark, bookmarkOf } from './bookmarks';
import { notify } from './notices';
import { guideOf } from './resource';
import { playLink } from './route';
import { isReachable, storage, type Bookmark, type Setup } from './storage';

export type Options = Setup['options'];

/** A form also shows an option's title. */
export type OptionSchema = Schema & { title?: string };

export const optionSchemas = ({ optionsSchema }: Guide) =>
  (optionsSchema as { properties?: Record<string, OptionSchema> }).properties ?? {};

/** A setup as the fields of a request, for a new game or a challenge. */
export function requestOf({ options, ...terms }: Setup): NewGame {
  const isSet = Object.values(options).some((value) => value !== undefined);
  return { ...terms, ...(isSet && { [terms.kind]: options }) } as NewGame;
}

/** Without a token, the server cannot tell that it would seat this browser against itself. */
async function ownTableLike(setup: Setup): Promise<Game | undefined> {
  if (!setup.opponents?.includes('open') || setup.opponents.includes('invite')) return undefined;
  const keyOf = ({ kind, moveSeconds, opponents }: Setup) =>
    [kind, moveSeconds, opponents?.toSorted()].join();
  for (const mark of storage.bookmarks.read().filter(isReachable)) {
    if (!mark.table || mark.rematchOf || !mark.setup || keyOf(mark.setup) !== keyOf(setup))
      continue;
    const game = await api.game(mark.id).catch(unlessMissing);
    if (game?.isWaiting) return game;
  }
  return undefined;
}

/** Starts a game, and opens it. */
export async function startGame(
  setup: Setup,
  playerName?: string,
  mark: Partial<Bookmark> = { setup },
): Promise<void> {
  const waiting = await ownTableLike(setup);
  if (waiting) {
    notify('You are already waiting at this table.');
    return location.assign(playLink(waiting.id));
  }
  const request = { ...requestOf(setup), playerName };
  const usualName = guideOf(setup.kind)?.defaultPlayerName ?? 'Guest';
  const game = await api.create(request, playerName ?? usualName);
  bookmark(game, mark);
  location.assign(playLink(game.id));
}

/** What a game was made from: as it was asked for here, or else as far as the game shows. */
export function setupOf(game: Game, person: 'invite' | 'open' = 'invite'): Setup {
  const guide = guideOf(game.kind);
  const known = guide ? optionSchemas(guide) : {};
  const { options = {} } = (game[game.kind] ?? {}) as { options?: Options };
  return (
    bookmarkOf(game.id)?.setup ?? {
      kind: game.kind,
      seed: game.aids.includes('chosen-seed') ? game.seed : undefined,
      maxTurns: game.maxTurns,
      opponents: game.seats && otherSeats(game).map(({ isBot }) => (isBot ? 'bot' : person)),
      botLevel: game.botLevel,
      moveSeconds: game.moveSeconds,
      hints: game.hints,
      options: Object.fromEntries(Object.entries(options).filter(([name]) => name in known)),
    }
  );
}

export const setupLink = (setup: Setup) => `#new/${encodeURIComponent(JSON.stringify(setup))}`;

/** Gives nothing for a link that was cut short or edited. The server checks the values. */
export function parseSetup(text: string): Setup | undefined {
  try {
    const {
      kind,
      difficulty,
      seed,
      maxTurns,
      hints,
      opponents,
      seat,
      botLevel,
      moveSeconds,
      options,
    } = JSON.parse(decodeURIComponent(text)) as Setup;
    if (typeof kind !== 'string' || typeof (seed ?? '') !== 'string') return undefined;
    if (!Array.isArray(opponents ?? [])) return undefined;
    const seating = { opponents, seat, botLevel, moveSeconds };
    return { kind, difficulty, seed, maxTurns, hints, ...seating, options: { ...options } };
  } catch {
    return undefined;
  }
}
