import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { Logger } from 'pino';
import type { Api, Result } from '../api/api';
import type { Client } from '../api/authenticate';
import { refuseFaults } from '../api/operation';
import type { MaterialList } from '../contract/divers';
import type { Game } from '../contract/games';
import type { KindList } from '../contract/kinds';
import type { BatchResult } from '../contract/moves';
import { fields } from '../controllers/formats/text';
import { asProblem, documentOf } from '../controllers/problems';
import { presentGuide } from '../services/kinds/guide';
import { inputSchemaOf, parametersOf } from './input-schema';
import { formatGuide, formatRecipes, headingOf, kindsResult } from './results';
import { problemResult, resultOf, summaryOf } from './results';
import { TOOLS, type ToolDefinition, type Tools } from './tools';

/** Runs each tool as the operation that REST would, so that no rule can differ between the two. */
export class LocalTools {
  private readonly tools;

  constructor(
    private readonly api: Api,
    private readonly logger: Logger,
  ) {
    this.tools = TOOLS.map((definition) => {
      const { name, description, operationId } = definition;
      const operation = api.operations.get(operationId);
      if (!operation) throw new Error(`No operation has the id ${operationId}`);
      const inputSchema = inputSchemaOf(definition, operation, api.validator);
      const annotations = {
        readOnlyHint: operation.route.method === 'get',
        destructiveHint: false,
        openWorldHint: false,
      };
      const listed = JSON.parse(
        JSON.stringify({ name, description, inputSchema, annotations }),
      ) as Tool;
      return { definition, operation, listed, checkNames: api.validator.checkFor(inputSchema) };
    });
  }

  for(client: Omit<Client, 'signal'>): Tools {
    return {
      list: () => this.tools.map(({ listed }) => listed),
      call: (name, values, signal) => this.call(name, values, { ...client, signal }),
    };
  }

  private async call(name: string, values: Record<string, unknown>, client: Client) {
    const tool = this.tools.find(({ definition }) => definition.name === name);
    if (!tool)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool ${name}.`);
    const { definition, operation, checkNames } = tool;
    try {
      const caller = await this.api.admit(operation, client);
      const given = Object.entries(values).filter(([, value]) => value !== null);
      const inPath = parametersOf(definition, operation).map((parameter) => parameter.name);
      // With no body for a stray name to land in, the operation would never see it.
      if (!operation.bodyType) refuseFaults(checkNames(Object.fromEntries(given)));
      const result = await this.api.perform(operation, caller, {
        parameters: Object.fromEntries(given.filter(([key]) => inPath.includes(key))),
        body: Object.fromEntries(given.filter(([key]) => !inPath.includes(key))),
      });
      return await this.present(definition, result, client);
    } catch (error) {
      const problem = documentOf(asProblem(error));
      if (problem.status >= 500) this.logger.error({ tool: name, err: error }, problem.code);
      return problemResult(problem);
    }
  }

  private async present(
    tool: ToolDefinition,
    result: Result,
    client: Client,
  ): Promise<CallToolResult> {
    const { answer } = result;
    // As if it were not new, since a tool's own heading gives the id.
    const text = (await this.api.text({ ...result, status: 200 })) ?? '';
    switch (tool.result) {
      case 'kinds':
        return kindsResult(answer as KindList);
      case 'plain':
        return resultOf(text, answer as object);
      case 'game':
        return resultOf(`${headingOf(answer as Game)}\n${text}`, summaryOf(answer as Game));
      case 'batch': {
        const { game, applied, refusal } = answer as BatchResult;
        return resultOf(
          `${headingOf(game)}\n${text}`,
          { ...summaryOf(game), applied, refusal },
          refusal !== undefined,
        );
      }
      case 'new game': {
        const game = answer as Game;
        const heading = headingOf(game) + fields({ watchId: game.watchId });
        return resultOf(
          `${heading}\n${await this.introduce(game, client)}\n${text}`,
          summaryOf(game),
        );
      }
    }
  }

  private async introduce(game: Game, client: Client): Promise<string> {
    const { kinds } = this.api.services;
    const guide = formatGuide(presentGuide(kinds.find(game) ?? kinds.newest(game.kind)));
    if (game.kind !== 'subnautica') return guide;
    // The game is made by now, so its id must be told even if this is refused.
    const materials = await this.api
      .call('listMaterials', client, { parameters: { id: game.id } })
      .catch(() => undefined);
    return materials ? guide + formatRecipes(materials.answer as MaterialList) : guide;
  }
}
