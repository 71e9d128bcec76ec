import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
  type McpServer,
} from '@modelcontextprotocol/server';
import type { Client } from '../api/authenticate';
import type { Backend } from '../backend';
import { LocalTools } from './local-tools';
import { createMcpServer } from './server';

export type McpEndpoint = (
  client: Client,
  request: IncomingMessage,
  response: ServerResponse,
  body: unknown,
) => Promise<void>;

/** Stateless: each request gets a server of its own, so any process can answer it. */
export function createEndpoint({ api, spec, logger }: Backend): McpEndpoint {
  const tools = new LocalTools(api, logger);
  return ({ signal, ...client }, request, response, parsedBody) => {
    const key = request.headers['idempotency-key']?.toString();
    const server = () => createMcpServer(tools.for(client, key), spec.info.version, signal);
    const fetch = async (message: Request) =>
      (await isLegacyRequest(message, parsedBody))
        ? answerLegacy(server(), message, parsedBody)
        : createMcpHandler(server, { legacy: 'reject', maxSubscriptions: 0 }).fetch(message, {
            parsedBody,
          });
    return toNodeHandler({ fetch })(request, response, parsedBody);
  };
}

/** The SDK's own way with revisions before 2026 is an event stream, where plain JSON will do. */
async function answerLegacy(server: McpServer, message: Request, parsedBody: unknown) {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(message, { parsedBody });
  } finally {
    await server.close();
  }
}
