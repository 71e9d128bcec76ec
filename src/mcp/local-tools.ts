import { ProtocolError, ProtocolErrorCode, type Tool } from '@modelcontextprotocol/server';
import type { Logger } from 'pino';
import type { Api } from '../api/api';
import type { Client } from '../api/authenticate';
import { takesIdempotencyKey } from '../api/idempotency';
import { refuseFaults, type Operation } from '../api/operation';
import { asProblem, documentOf } from '../controllers/problems';
import type { Caller } from '../services/caller';
import { inputSchemaOf, parametersOf } from './input-schema';
import { problemResult } from './results';
import { TOOLS, type Operations, type ToolDefinition, type Tools, type Values } from './tools';

/** Runs each tool by the operations that REST would, so that no rule can differ between the two. */
export class LocalTools {
  private readonly tools;

  constructor(
    private readonly api: Api,
    private readonly logger: Logger,
  ) {
    this.tools = TOOLS.map((definition) => {
      const { name, description, operationId } = definition;
      const operation = operationOf(api, operationId);
      const inputSchema = inputSchemaOf(definition, operation, api);
      const annotations = {
        readOnlyHint: operation.route.method === 'get',
        destructiveHint: definition.isDestructive ?? false,
        openWorldHint: false,
      };
      const listed = JSON.parse(
        JSON.stringify({ name, description, inputSchema, annotations }),
      ) as Tool;
      return { definition, operation, listed, check: api.validator.checkFor(inputSchema) };
    });
  }

  /** `key` is the `Idempotency-Key` of whatever the tool posts. */
  for(client: Omit<Client, 'signal'>, key?: string): Tools {
    return {
      list: () => this.tools.map(({ listed }) => listed),
      call: (name, values, signal) => this.call(name, values, { ...client, signal }, key),
    };
  }

  private async call(name: string, values: Values, client: Client, key?: string) {
    const tool = this.tools.find(({ definition }) => definition.name === name);
    if (!tool)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool ${name}.`);
    const { definition, operation, check } = tool;
    try {
      const caller = await this.api.admit(operation, client);
      const given = Object.fromEntries(Object.entries(values).filter(([, one]) => one !== null));
      // With no body for a stray name to land in, the operation would never see it.
      if (!operation.bodyType) refuseFaults(check(given));
      return await definition.run(given, this.operationsFor(definition, caller, key));
    } catch (error) {
      const problem = documentOf(asProblem(error));
      if (problem.status >= 500) this.logger.error({ tool: name, err: error }, problem.code);
      return problemResult(problem);
    }
  }

  private operationsFor(tool: ToolDefinition, caller: Caller, key?: string): Operations {
    const { api } = this;
    return {
      perform(values, query, operationId = tool.operationId) {
        const operation = operationOf(api, operationId);
        const names = parametersOf(tool, operation).map(({ name }) => name);
        const given = Object.entries(values);
        const parameters = Object.fromEntries(given.filter(([name]) => names.includes(name)));
        const body = Object.fromEntries(given.filter(([name]) => !names.includes(name)));
        if (key && takesIdempotencyKey(operation.route)) parameters['Idempotency-Key'] = key;
        return api.perform(operation, caller, { parameters: { ...parameters, ...query }, body });
      },
      textOf: async (result) => (await api.text(result)) ?? '',
    };
  }
}

function operationOf({ operations }: Api, id: string): Operation {
  const operation = operations.get(id);
  if (!operation) throw new Error(`No operation has the id ${id}`);
  return operation;
}
