import { existsSync } from 'node:fs';

const SETTING = /(^|[\s;"'])(host|hostaddr|server|port|dbname|database|user|password|service)\s*=/i;

export const isPostgres = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url);

/** A scheme has two letters or more, which tells it from a Windows drive. */
const hasScheme = (url: string) => /^[a-z][\w+.-]+:/i.test(url);

/** Such as `host=db password=x`, or a URL still in its quotes: meant for a server, and no file. */
const isMiswritten = (url: string) =>
  !hasScheme(url) && (SETTING.test(url) || url.includes('://')) && !existsSync(url);

export const isPath = (url: string): boolean => url !== '' && !hasScheme(url) && !isMiswritten(url);

export const fileOf = (url: string): string | undefined =>
  isPath(url) && url !== ':memory:' ? url : undefined;

/** Without the password, or anything else that may hold one. */
export function printable(url: string): string {
  if (isPath(url)) return url;
  if (!/^[\w+.:-]+:\/\//.test(url)) return 'that was named';
  // An @ after a ? may end a password that holds a ?, or be inside `?password=`.
  if (/\?.*@/s.test(url)) return url.replace(/\/\/.*/s, '//…');
  return url.replace(/\/\/.*@/s, '//').replace(/[?;\s].*/s, '');
}

/** Node gives no message of its own where every address of a host refused. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}
