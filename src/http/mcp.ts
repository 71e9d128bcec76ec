import type { Express } from 'express';
import { checkJsonSize, parseJson } from '../api/json';
import { BODY_LIMIT } from '../api/operation';
import type { Backend } from '../backend';
import type { McpEndpoint } from '../mcp/streamable-http';
import { onlyLocalPages } from './origins';
import { readBody } from './request/body';
import { clientOf } from './request/client';
import { onlyMethods } from './response/errors';

export function serveMcp(app: Express, backend: Backend, corsOrigins: readonly string[]): void {
  let endpoint: McpEndpoint | undefined;
  app
    .route('/mcp')
    // The protocol asks for this check against DNS rebinding, so `*` does not pass it.
    .all(onlyLocalPages(corsOrigins, backend.logger))
    .post(async (request, response) => {
      const bytes = await readBody(request, BODY_LIMIT);
      await checkJsonSize(bytes);
      // The SDK is slow to load, and large. By `require`, as jest lacks `import()`.
      endpoint ??= (
        require('../mcp/streamable-http') as typeof import('../mcp/streamable-http')
      ).createEndpoint(backend);
      await endpoint(clientOf(request), request, response, parseJson(bytes));
    })
    .all(onlyMethods(['POST']));
}
