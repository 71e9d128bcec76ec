// A page's relative addresses need its own to end in a slash.
import type { Request, Response } from 'express';

export const lacksSlash = ({ originalUrl }: Request): boolean =>
  !/^[^?]*\/(\?|$)/.test(originalUrl);

/** The address is relative, so that it holds behind a proxy that adds a prefix. */
export function addSlash({ originalUrl }: Request, response: Response): void {
  const [path = '', query] = originalUrl.split('?');
  response.redirect(`./${path.slice(path.lastIndexOf('/') + 1)}/${query ? `?${query}` : ''}`);
}
