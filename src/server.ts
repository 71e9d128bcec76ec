import { buildApp, type AppOptions } from './app';
import { isLoopback } from './http/origins';
import { listen, type Listener, type ListenOptions } from './http/server/listen';

export type ServerOptions = AppOptions & ListenOptions;

/** Whether only this machine can reach the server. */
export const isLocal = ({ host, trustProxy }: ServerOptions): boolean =>
  isLoopback(host) && !trustProxy;

/** Parlor on a port of its own. Closing it lets the requests under way finish first. */
export async function startServer(options: ServerOptions): Promise<Listener> {
  const { host, port, requestTimeout, keepAliveTimeout, ...appOptions } = options;
  const parlor = await buildApp(appOptions, isLocal(options));
  const listener = await listen(parlor.app, { host, port, requestTimeout, keepAliveTimeout }).catch(
    async (error: unknown) => {
      await parlor.close();
      throw error;
    },
  );

  let closing: Promise<void> | undefined;
  const close = async () => {
    await Promise.all([listener.close(), parlor.endStreams()]);
    await parlor.close();
  };
  return { url: listener.url, close: () => (closing ??= close()) };
}
