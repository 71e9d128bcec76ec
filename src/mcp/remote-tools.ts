import { ProtocolError, type CallToolResult, type Tool } from '@modelcontextprotocol/server';
import { ParlorError } from '../client/errors';
import { Transport } from '../client/transport';
import { LONGEST_WAIT, type Tools } from './tools';

/** By default a client gives up on a call after 60 s. */
const RETRY_SECONDS = 45;

interface Reply {
  readonly result?: unknown;
  readonly error?: { readonly code: number; readonly message: string };
}

/** The tools of another Parlor. Its endpoint is stateless and responds in JSON, so each is one POST. */
export function remoteTools(server: string, token?: string): Tools {
  const transport = new Transport(server, { token, retrySeconds: RETRY_SECONDS });
  const stranger = (status: number) =>
    new Error(
      `${server}/mcp responded with HTTP ${status}; give the address that comes before /v1, ` +
        'of a Parlor that does not have MCP=off.',
    );

  async function ask(method: string, params: object, signal?: AbortSignal) {
    const request = new Request(`${server}/mcp`, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        Accept: 'application/json, text/event-stream',
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
      signal,
    });
    const response = await transport
      .send(request, { waitSeconds: LONGEST_WAIT })
      .catch((error: unknown) => {
        throw error instanceof ParlorError && error.status === 404 ? stranger(404) : error;
      });
    const { result, error } = (await response.json().catch(() => ({}))) as Reply;
    if (result) return result;
    throw error?.message ? new ProtocolError(error.code, error.message) : stranger(response.status);
  }

  return {
    list: async () => ((await ask('tools/list', {})) as { tools: Tool[] }).tools,
    call: async (name, values, signal) =>
      (await ask('tools/call', { name, arguments: values }, signal)) as CallToolResult,
  };
}
