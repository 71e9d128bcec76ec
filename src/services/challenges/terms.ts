import { isBlank } from '../../common/names';
import type { NewChallenge } from '../../contract/challenges';
import { isRefusal } from '../../engines/kit';
import { defaultNameOf } from '../../engines/kit/definition';
import type { StoredChallenge } from '../../store/store';
import type { GameLoader, LoadedGame } from '../games/loader';
import { newGame, type NewGameTerms } from '../games/new-game';
import { newId, randomHex } from '../ids';
import type { Kinds } from '../kinds/kinds';
import { checkSetup } from '../kinds/setup';
import { invalidField } from '../problem';

const DEFAULT_ROUNDS = 10;
const MOST_SOLO_ROUNDS = 100;
const DEFAULT_LIFE_MS = 90 * 24 * 60 * 60 * 1000;

/** RFC 3339. With no zone, a time would mean whatever the server's clock is set to. */
const MOMENT = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/i;

/** Checks the terms, and fixes the preset, content and rules version that they mean today. */
export async function newChallenge(
  kinds: Kinds,
  games: GameLoader,
  organiserId: string,
  request: NewChallenge,
): Promise<StoredChallenge> {
  if (kinds.newest(request.kind).definition.seats) {
    throw invalidField('kind', `A challenge takes a game for one player, and not ${request.kind}.`);
  }
  if ((request.rounds ?? 0) > MOST_SOLO_ROUNDS) {
    throw invalidField('rounds', `rounds must be at most ${MOST_SOLO_ROUNDS}, except in a league.`);
  }
  const { kind, options, maxTurns } = checkSetup(kinds, request);
  const content = await games.contentFor(kind, kind.contentIdIn(options));
  // Some faults in options show only when a game is made from them.
  const playerName = defaultNameOf(kind.definition);
  newRoundGame({ kind, options, maxTurns, content, playerName, seed: randomHex() });

  const contentOption = kind.builtIn?.option;
  const createdAt = Date.now();
  return {
    id: newId('challenge'),
    organiserId,
    title: parseTitle(request.title),
    kind: kind.name,
    rulesVersion: kind.rulesVersion,
    difficulty: request.difficulty ?? 'normal',
    maxTurns,
    options: contentOption ? { ...options, [contentOption]: content?.id } : options,
    contentId: content?.id,
    rounds: request.rounds ?? DEFAULT_ROUNDS,
    worlds: request.worlds ?? 'shared',
    entry: request.entry ?? 'open',
    hints: request.hints ?? false,
    secret: randomHex(),
    createdAt,
    closesAt:
      request.closesAt === undefined ? createdAt + DEFAULT_LIFE_MS : parseClosing(request.closesAt),
    isClosing: false,
    isClosed: false,
  };
}

export function newRoundGame(terms: Omit<NewGameTerms, 'origin' | 'aids'>): LoadedGame {
  const loaded = newGame({ ...terms, origin: 'round', aids: [] });
  if (isRefusal(loaded)) throw invalidField(`${terms.kind.name}.${loaded.code}`, loaded.detail);
  return loaded;
}

export function parseTitle(text: string): string {
  if (isBlank(text)) throw invalidField('title', 'title is blank; give the challenge one.');
  return text.trim();
}

export function parseClosing(text: string): number {
  const [, day] = MOMENT.exec(text) ?? [];
  const time = Date.parse(text);
  // `Date` reads 30 February as a day in March.
  if (!day || Number.isNaN(time) || !new Date(day).toISOString().startsWith(day)) {
    const message = 'closesAt must be a date, time and zone, such as 2030-06-30T16:00:00+01:00.';
    throw invalidField('closesAt', message);
  }
  if (time > Date.now()) return time;
  throw invalidField('closesAt', 'closesAt has passed; give a time to come.');
}
