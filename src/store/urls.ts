export const isPostgres = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url);

/** A scheme has two letters or more, which tells it from a Windows drive. */
export const isPath = (url: string): boolean => url !== '' && !/^[a-z][\w+.-]+:/i.test(url);

/** Without the password, or a query that may hold one. */
export const printable = (url: string): string =>
  isPath(url) ? url : url.replace(/\/\/.*@/s, '//').replace(/\?.*/s, '');

/** Node gives no message of its own where every address of a host refused. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}
