import { isBlank } from '../../common/names';
import type { NewChallenge } from '../../contract/challenges';
import { isRefusal } from '../../engines/kit';
import { defaultNameOf } from '../../engines/kit/definition';
import { GameFault } from '../../engines/kit/faults';
import type { StoredChallenge } from '../../store/store';
import { newId, randomHex } from '../ids';
import type { Kinds } from '../kinds/kinds';
import { checkSetup } from '../kinds/setup';
import type { GameLoader, LoadedGame } from '../play/loader';
import { newGame, type NewGameTerms } from '../play/new-game';
import { invalidField } from '../problem';
import { leagueTermsIn } from './leagues/terms';

const DEFAULT_ROUNDS = 10;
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
  const league = leagueTermsIn(request, kinds.newest(request.kind).definition);
  const { kind, options, maxTurns } = checkSetup(kinds, request);
  const content = await games.contentFor(kind, kind.contentIdIn(options));
  // Some faults in options show only when a game is made from them.
  const playerName = defaultNameOf(kind.definition);
  newRoundGame({
    kind,
    options,
    maxTurns,
    content,
    playerName,
    seats: league?.seatCount,
    seed: randomHex(),
  });

  const contentOption = kind.builtIn?.option;
  const createdAt = Date.now();
  const isRoundRobin = league?.pairingSystem === 'round-robin';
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
    rounds: request.rounds ?? (isRoundRobin ? 1 : DEFAULT_ROUNDS),
    worlds: request.worlds ?? (league ? 'separate' : 'shared'),
    entry: request.entry ?? (isRoundRobin ? 'roster' : 'open'),
    hints: request.hints ?? false,
    league,
    revision: 0,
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
  if (terms.seats && loaded.game.snapshot.status !== 'playing') {
    throw new GameFault(
      terms.kind.name,
      'start',
      "a league's game must not be over before it begins",
    );
  }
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
