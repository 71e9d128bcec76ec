import { existsSync, realpathSync, statSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { RequestHandler } from 'express';
import { addSlash, lacksSlash } from './response/slash';

/** Parlor's own paths. Those below them are kept too, so that a later route takes no file's place. */
const RESERVED =
  /^\/(v1|mcp|docs|play|metrics|healthz|readyz|client\.js|openapi(\.client)?\.json)(\/|$)/i;

/** Whether the path is in the folder, and neither it nor a folder on the way is hidden. */
function isPublic(folder: string, path: string) {
  const way = relative(folder, path);
  return !isAbsolute(way) && !way.split(sep).some((name) => name.startsWith('.'));
}

/** Throws unless the folder can be served without giving the database away. */
export function checkFrontend(folder: string, databaseFile?: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`The frontend ${resolve(folder)} is not a folder.`);
  }
  if (!databaseFile || !isPublic(realpathSync(folder), realPathOf(databaseFile))) return;
  throw new Error(
    `The frontend ${resolve(folder)} holds the database, which anyone could then download; ` +
      'keep your pages in a folder of their own, such as public.',
  );
}

/** Of a file that may not have been made yet. */
function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const folder = dirname(resolve(path));
  return join(realPathOf(folder), relative(folder, path));
}

/** Not `express.static`, which follows a symbolic link out of its folder. */
export function serveFrontend(folder: string): RequestHandler {
  const root = resolve(folder);

  async function find(path: string) {
    const [realRoot, real] = await Promise.all([realpath(root), realpath(join(root, path))]);
    return isPublic(realRoot, real) ? stat(real) : undefined;
  }

  return async (request, response, next) => {
    if (!['GET', 'HEAD'].includes(request.method) || RESERVED.test(request.path)) return next();
    const path = decodeURIComponent(request.path).replace(/\/$/, '/index.html');
    const found = await find(path).catch(() => undefined);
    if (!found) return next();
    const isPage = found.isDirectory() || request.path === '/';
    if (isPage && lacksSlash(request)) return addSlash(request, response);
    response.removeHeader('Content-Security-Policy');
    response.sendFile(path, { root });
  };
}
