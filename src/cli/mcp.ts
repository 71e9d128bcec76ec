import { Console } from 'node:console';
import { once } from 'node:events';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { readSpec } from '../api/spec';
import { remoteTools } from '../mcp/remote-tools';
import { createMcpServer } from '../mcp/server';
import { loadGames } from './load-games';

export interface McpSettings {
  readonly server?: string;
  readonly token?: string;
  readonly databaseUrl: string;
  readonly game?: string[];
  readonly hookTimeout?: number;
}

/** Speaks MCP on standard input and output, until the client closes them. */
export async function mcp({ server, token, ...settings }: McpSettings): Promise<void> {
  // Standard output carries only the protocol, whatever a game prints.
  globalThis.console = new Console(process.stderr);
  const { tools, close } = server
    ? { tools: remoteTools(server, token), close: undefined }
    : await hostLocally(settings, token && `Bearer ${token}`);

  const { version } = readSpec().info;
  const connection = serveStdio(() => createMcpServer(tools, version));
  await Promise.race([
    once(process.stdin, 'close'),
    once(process, 'SIGTERM'),
    once(process, 'SIGINT'),
  ]);
  await connection.close();
  await close?.();
}

async function hostLocally(
  { databaseUrl, game, hookTimeout }: McpSettings,
  authorization?: string,
) {
  const { openBackend } = await import('../backend.js');
  const { LocalTools } = await import('../mcp/local-tools.js');
  const games = await loadGames(game);
  const { api, logger, close } = await openBackend({
    databaseUrl,
    games,
    hookTimeout,
    logStream: process.stderr,
  });
  return { tools: new LocalTools(api, logger).for({ authorization, address: 'stdio' }), close };
}
