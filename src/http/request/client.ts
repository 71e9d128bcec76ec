import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import type { Request } from 'express';
import type { Client } from '../../api/authenticate';
import { accountOf } from './account';

/** One for each connection and not for each request, since a signal is slow to make. */
const hangUps = new WeakMap<Socket, AbortSignal>();

export const clientOf = (request: Request): Client => ({
  authorization: request.headers.authorization,
  account: accountOf(request),
  address: request.ip ?? '',
  signal: hangUps.get(request.socket) ?? watchForHangUp(request.socket),
});

function watchForHangUp(socket: Socket): AbortSignal {
  const hangUp = new AbortController();
  if (socket.destroyed) hangUp.abort();
  else socket.once('close', () => hangUp.abort());
  setMaxListeners(0, hangUp.signal);
  hangUps.set(socket, hangUp.signal);
  return hangUp.signal;
}
