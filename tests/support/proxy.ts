import { request } from 'node:http';
import { serveHandler } from './play';

/**
 * Stands before a server until the end of this test. `interfere` may give, for each request,
 * `'lose-request'`, `'lose-response'`, `'cut-body'`, `[status, headers]` to respond in the server's
 * place, or a promise for which the response is held back.
 */
export async function proxyTo(target) {
  const streams = new Set();
  const proxy = {
    target,
    url: '',
    requests: [],
    streams,
    interfere: () => undefined,
    sent: (pattern) => proxy.requests.filter(({ line }) => pattern.test(line)),
    cutStreams: () => streams.forEach((stream) => stream.destroy()),
    /** Deals with the next requests that match in these ways, one each. */
    next(pattern, ...ways) {
      proxy.interfere = ({ line }) => (pattern.test(line) ? ways.shift() : undefined);
    },
  };
  proxy.url = await serveHandler((incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const seen = { line: `${method} ${url}`, headers, at: performance.now() };
    proxy.requests.push(seen);
    const way = proxy.interfere(seen);
    if (way === 'lose-request') return outgoing.destroy();
    if (Array.isArray(way)) return outgoing.writeHead(...way).end();
    const upstream = request(proxy.target + url, { method, headers }, async (response) => {
      response.on('error', () => outgoing.destroy());
      if ((await way) === 'lose-response') return outgoing.destroy();
      outgoing.writeHead(response.statusCode, response.headers);
      if (way === 'cut-body') return outgoing.write('{', () => outgoing.destroy());
      if (url.includes('/stream') && !outgoing.destroyed) streams.add(outgoing);
      response.pipe(outgoing);
    });
    upstream.on('error', () => outgoing.destroy());
    outgoing.on('close', () => {
      streams.delete(outgoing);
      upstream.destroy();
    });
    incoming.pipe(upstream);
  });
  return proxy;
}
