import type { Schema } from '../../json-schema/schema';
import { api } from '../api/client';
import type { Game, Guide, NewGame } from '../api/types';
import { otherSeats } from '../seats/seats';
import { bookmark, bookmarkOf } from './bookmarks';
import { guideOf } from './resource';
import { playLink } from './route';
import type { Bookmark, Setup } from './storage';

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

/** Starts a game, and opens it. */
export async function startGame(
  setup: Setup,
  playerName?: string,
  mark: Partial<Bookmark> = { setup },
): Promise<void> {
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
