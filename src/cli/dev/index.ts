import { existsSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import express, { type ErrorRequestHandler } from 'express';
import { pino } from 'pino';
import type { Script } from '../../contract/workbench';
import { onlyLocalHosts, onlyLocalPages } from '../../http/origins';
import { pageHeaders } from '../../http/response/headers';
import { listen } from '../../http/server/listen';
import { Problem } from '../../services/problem';
import { GameRunner } from './runner';
import { SourceWatcher } from './watcher';

/** Outside the play page's folder, all of which `parlor serve` serves. */
const PAGE = join(__dirname, '../../../dist/workbench');

/** Serves the workbench. It shows every secret, so it has its own server and takes no `--host`. */
export async function dev(file: string, { port }: { port: number }): Promise<void> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const pages = new Set<ServerResponse>();
  const watcher = new SourceWatcher(() => {
    runner.reload();
    for (const page of pages) page.write('data: saved\n\n');
  });
  const runner = new GameRunner(file, (files, hasFailed) => watcher.watch(files, hasFailed));

  const logger = pino({ enabled: false });
  const app = express()
    .use(onlyLocalHosts([], logger), onlyLocalPages([], logger), pageHeaders())
    .get('/workbench/saves', (_request, response) => {
      pages.add(response.on('close', () => pages.delete(response)));
      response.type('text/event-stream').write('retry: 500\n\n');
    })
    .post('/workbench/playback', express.json({ limit: '50mb' }), async (request, response) => {
      response.json(await runner.play(request.body as Script));
    })
    .use(express.static(PAGE), (_request, response) => void response.sendStatus(404))
    .use(sendError);
  const { url } = await listen(app, { host: '127.0.0.1', port, requestTimeout: 30 });
  watcher.watch([file]);
  runner.reload();
  console.error(`The workbench for ${file} is running.\n  Open: ${url}/`);
}

const sendError: ErrorRequestHandler = (error: Error, _request, response, next) => {
  if (response.headersSent) return next(error);
  const isForeign = error instanceof Problem;
  response
    .status(isForeign ? 403 : 400)
    .type('text')
    .send(isForeign ? 'The workbench is only for pages on localhost.' : error.message);
};
