import { isIP } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_DATABASE_URL } from '../defaults';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

function must<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new InvalidArgumentError(`It must be ${what}.`);
  return value;
}

export const wholeNumber = (min: number, max: number) => (text: string) =>
  must(
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
    `a whole number from ${min} to ${max}`,
  );

const YES_OR_NO = new Map([
  ...['true', '1', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', '0', 'no', 'off'].map((word) => [word, false] as const),
]);

const yesOrNo = (text: string) => must(YES_OR_NO.get(text.toLowerCase()), 'true or false');

const notEmpty = (text: string) => must(text.trim() || undefined, 'given, or left unset');

const listOf = (text: string) => text.split(',').map((item) => item.trim());

function days(text: string) {
  if (text === 'never') return 0;
  const isPositive = /^\d{1,5}(\.\d+)?$/.test(text) && Number(text) > 0;
  return must(isPositive ? Number(text) : undefined, 'a number of days above 0, or never');
}

function seconds(text: string) {
  const isNumber = /^(\d{1,5}|\d{0,5}\.\d+)$/.test(text);
  return must(isNumber ? Number(text) : undefined, 'a number of seconds, or 0 for no limit');
}

function origins(text: string) {
  const isOrigin = (item: string) => /^[a-z][\w+.-]*:\/\/[^/\s*]+$/.test(item);
  const items = listOf(text).map((item) => item.replace(/\/$/, '').toLowerCase());
  const isValid = items.every((item) => item === '*' || isOrigin(item));
  return must(isValid ? items : undefined, '* or origins such as https://a.example, with commas');
}

function isRange(text: string) {
  const [, address = '', bits = '1'] = /^(.*?)(?:\/(\d+))?$/.exec(text) ?? [];
  const mostBits = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return NAMED_RANGES.includes(text) || (Number(bits) >= 1 && Number(bits) <= mostBits);
}

/** `true` is one proxy: trusting every hop would let a client forge its address. */
function proxies(text: string) {
  const answer = YES_OR_NO.get(text.toLowerCase());
  if (answer !== undefined) return Number(answer);
  if (/^\d$/.test(text)) return Number(text);
  const items = listOf(text);
  return must(
    items.every(isRange) ? items : undefined,
    'off, a number of proxies, or their addresses',
  );
}

const setting = (flags: string, variable: string, help: string, parse: (text: string) => unknown) =>
  new Option(flags, help).env(variable).argParser(parse);

export const databaseSetting = () =>
  setting(
    '--database-url <url>',
    'DATABASE_URL',
    'the database: a SQLite file, :memory: or postgres://…',
    notEmpty,
  ).default(DEFAULT_DATABASE_URL);

export const contentSetting = () =>
  setting(
    '--content-dir <folder>',
    'CONTENT_DIR',
    'a folder whose files replace the built-in content',
    notEmpty,
  );

export const gameSetting = () =>
  new Option('--game <file>', 'a file or package with a game of your own; may be repeated')
    .env('GAMES')
    .argParser((text, earlier?: string[]) => [...(earlier ?? []), ...listOf(text).map(notEmpty)]);

export const hookTimeoutSetting = () =>
  setting(
    '--hook-timeout <seconds>',
    'HOOK_TIMEOUT',
    'stop a hook of your own game after this long; 0 is no limit (default: 2)',
    seconds,
  );

/** Each is read from its flag, else from the environment. */
export const serveSettings = () => [
  setting(
    '--port <number>',
    'PORT',
    'the port to listen on; 0 takes any free one',
    wholeNumber(0, 65_535),
  ).default(3000),
  setting('--host <address>', 'HOST', 'the address to listen on', notEmpty).default('127.0.0.1'),
  databaseSetting(),
  gameSetting(),
  hookTimeoutSetting(),
  setting(
    '--kinds <list>',
    'KINDS',
    'the games to offer, in order (default: your own, then the built-in ones)',
    (text) => listOf(text).map(notEmpty),
  ),
  setting('--title <text>', 'TITLE', 'the name of the play page and the spec', notEmpty),
  setting(
    '--frontend <folder>',
    'FRONTEND',
    'serve these files at /, and the play page at /play/',
    notEmpty,
  ),
  setting(
    '--cors-origins <list>',
    'CORS_ORIGINS',
    'the sites whose pages may call the API (default: *, but only localhost on loopback with no proxy)',
    origins,
  ),
  setting(
    '--trust-proxy <proxies>',
    'TRUST_PROXY',
    'the number of reverse proxies in front of the server, or their addresses',
    proxies,
  ),
  setting(
    '--rate-limit <number>',
    'RATE_LIMIT',
    'requests a minute for each caller; 0 is off (default: 6000, but off on loopback with no proxy)',
    wholeNumber(0, 1e9),
  ),
  setting(
    '--require-auth [boolean]',
    'REQUIRE_AUTH',
    'require a token to create anything but a player',
    yesOrNo,
  ),
  new Option('--signup <state>', 'whether anyone may sign up as a player (default: open)')
    .env('SIGNUP')
    .choices(['open', 'closed']),
  setting('--mcp <on|off>', 'MCP', 'whether to serve MCP at /mcp (default: on)', yesOrNo),
  setting(
    '--game-ttl-days <days>',
    'GAME_TTL_DAYS',
    'delete games that have had no move for this many days',
    days,
  ),
  setting(
    '--webhook <url>',
    'WEBHOOK',
    'post a notice there when a player gets the move, or their game ends',
    notEmpty,
  ),
  new Option(
    '--webhook-secret <secret>',
    'signs the notices; other users can read a flag, so prefer the variable',
  ).env('WEBHOOK_SECRET'),
  setting(
    '--request-timeout <seconds>',
    'REQUEST_TIMEOUT',
    'how long a request may take to arrive',
    wholeNumber(1, 3600),
  ).default(30),
  setting(
    '--keep-alive-timeout <seconds>',
    'KEEP_ALIVE_TIMEOUT',
    'how long an idle connection is kept (default: 65)',
    wholeNumber(1, 86_400),
  ),
  contentSetting(),
  new Option('--log-level <level>', 'how much to log')
    .env('LOG_LEVEL')
    .choices(LOG_LEVELS)
    .default('info'),
];
