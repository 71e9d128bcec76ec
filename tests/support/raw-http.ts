import { once } from 'node:events';
import { connect } from 'node:net';
import { afterThisTest } from './cleanup';

/** A bare connection, for what no HTTP client would send, or not so slowly. */
export async function connectTo(url) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname).setEncoding('utf8');
  afterThisTest(() => socket.destroy());
  await once(socket, 'connect');
  const connection = {
    received: '',
    write: (text) => socket.write(text),
    hangUp: () => socket.destroy(),
    /** The last answer, once the server has hung up. */
    closed: new Promise((resolve) => socket.on('close', resolve)).then(() =>
      parseAnswer(connection.received),
    ),
  };
  socket.on('data', (text) => (connection.received += text)).on('error', () => socket.destroy());
  return connection;
}

/**
 * An address at which nothing listens. Any other test could take the port of a server that has
 * stopped, so this is the port of our own end of a connection to `url`.
 */
export async function refusingUrl(url) {
  const host = '127.0.0.1';
  const socket = connect({ port: Number(new URL(url).port), host, localAddress: host });
  afterThisTest(() => socket.destroy());
  await once(socket, 'connect');
  return `http://${host}:${socket.localPort}`;
}

export const requestHead = (line, ...headers) =>
  [`${line} HTTP/1.1`, 'Host: localhost', ...headers, '', ''].join('\r\n');

function parseAnswer(text) {
  const [head, body] = text.replace('HTTP/1.1 100 Continue\r\n\r\n', '').split('\r\n\r\n');
  const type = /^content-type: ([^;\r]+)/im.exec(head)?.[1];
  const status = Number(head.split(' ')[1]);
  return { status, type, head, body: type?.endsWith('json') ? JSON.parse(body) : body };
}
