import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, resolve } from 'node:path';
import { TOKEN_VARIABLE } from '../flags';
import type { Game } from '../server-client';
import type { PlaySettings } from './settings';

/** A word of a command: its text, or the variable that stands in for a secret. */
type Word = string | { readonly variable: string };

export function howToResume({ kind, id, deadline }: Game, settings: PlaySettings): string {
  if (isInMemory(settings)) return 'The game was only in memory, and is gone.';
  const words = [kind, '--resume', id, ...placeOfPlay(settings), ...tokenOf(settings)];
  return `Your game is saved${deadline ? ', but its clock runs on' : ''}. ${advise('To resume', words)}`;
}

/** Only where a game against other people has come to a result. */
export function howToRematch(
  { kind, id, seats = [], challenge }: Game,
  settings: PlaySettings,
): string[] {
  const people = seats.filter(({ isBot, place }) => !isBot && place !== undefined);
  if (people.length < 2 || challenge) return [];
  return [
    advise('For a rematch', [
      kind,
      '--rematch',
      id,
      ...placeOfPlay(settings),
      ...tokenOf(settings),
    ]),
  ];
}

export const howToJoin = ({ kind, invites = [] }: Game, settings: PlaySettings): string[] =>
  invites.map(({ seat, code }) =>
    advise(`To take seat ${seat}`, [kind, '--join', code, ...placeOfPlay(settings)]),
  );

export const isInMemory = ({ server, databaseUrl }: PlaySettings): boolean =>
  !server && databaseUrl === ':memory:';

const tokenOf = ({ token }: PlaySettings): Word[] =>
  token ? ['--token', { variable: TOKEN_VARIABLE }] : [];

function placeOfPlay({ server, databaseUrl, game = [] }: PlaySettings): Word[] {
  if (server) return ['--server', server];
  const games = game.flatMap((source) => ['--game', existsSync(source) ? resolve(source) : source]);
  return ['--database-url', database(databaseUrl), ...games];
}

function advise(purpose: string, args: readonly Word[]): string {
  const words = [...program(), 'play', ...args];
  const variables = words.flatMap((word) => (typeof word === 'string' ? [] : word.variable));
  const condition = variables.length > 0 ? `, with ${variables.join(' and ')} set` : '';
  return `${purpose}${condition}:\n  ${words.map(quote).join(' ')}`;
}

/** The bare name only where the shell will find it: npm lengthens PATH for its own children. */
function program(): string[] {
  const [, script = ''] = process.argv;
  const { PATH = '', npm_command: npmCommand } = process.env;
  const isOnPath = !npmCommand && PATH.split(delimiter).includes(dirname(script));
  return isOnPath ? [basename(script)] : ['node', script];
}

/** A URL may hold a password, and a relative path works from only one folder. */
const database = (url: string): Word =>
  url.includes('://') ? { variable: 'DATABASE_URL' } : resolve(url);

function quote(word: Word): string {
  if (typeof word !== 'string') return `"$${word.variable}"`;
  return /^[\w%+,./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
