import type { Request } from 'express';
import { refuseFaults, type Input, type Operation, type Parameters } from '../../api/operation';
import type { Fault } from '../../contract/problem';
import { clip, unknownName } from '../../json-schema/explain';
import type { Schema } from '../../json-schema/schema';
import { isObject } from '../../json-schema/subschemas';
import type { Validator } from '../../json-schema/validator';
import { asFile, readBody } from './body';

export function inputReader(operation: Operation, validator: Validator) {
  const readParameters = parameterReader(operation, validator);
  const { bodyType, bodyLimit } = operation;

  return async (request: Request): Promise<Input> => {
    const parameters = readParameters(request);
    if (!bodyType) return { parameters };
    const bytes = await readBody(request, bodyLimit);
    if (bodyType === 'json') return { parameters, bytes };
    return { parameters, bytes, body: asFile(bytes, request.headers['content-type']) };
  };
}

/** Read here and not from `request.query`, whose parser an app that mounts Parlor may change. */
export function queryOf({ url }: Request): URLSearchParams | undefined {
  const start = url.indexOf('?');
  return start < 0 ? undefined : new URLSearchParams(url.slice(start));
}

function parameterReader(operation: Operation, { resolve }: Validator) {
  const parameters = operation.spec.parameters.map(({ name, in: place, schema, explode }) => {
    const { type, items } = resolve(schema);
    const split = explode === false ? splitAtCommas : (text: string) => [text];
    const isList = type === 'array';
    return { name, place, isList, split, type: isObject(items) ? resolve(items).type : type };
  });
  const inQuery = parameters.filter(({ place }) => place === 'query');

  return (request: Request): Parameters => {
    const query = queryOf(request);
    const values: Parameters = {};
    for (const { name, place, isList, split, type } of parameters) {
      const text =
        place === 'path'
          ? request.params[name]
          : place === 'query'
            ? query?.get(name)
            : request.get(name);
      if (typeof text !== 'string') continue;
      values[name] = isList
        ? query
            ?.getAll(name)
            .flatMap(split)
            .map((item) => parseValue(item, type))
        : parseValue(text, type);
    }
    const faults = query ? strays(query, inQuery) : [];
    if (faults.length > 0) refuseFaults([...faults, ...operation.faultsIn(values)]);
    return values;
  };
}

const splitAtCommas = (text: string) => text.split(/[, ]/).filter(Boolean);

/** Text that is not of the type stays text, so that validation refuses it and names the field. */
function parseValue(text: string, type: Schema['type']): unknown {
  if (type === 'integer' && /^-?\d+$/.test(text)) return Number(text);
  if (type === 'number' && /^-?\d+(\.\d+)?(e[+-]?\d{1,2})?$/i.test(text)) return Number(text);
  if (type === 'boolean' && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return text;
}

function strays(query: URLSearchParams, known: { name: string; isList: boolean }[]): Fault[] {
  const names = known.map(({ name }) => name);
  const unknown = [...query.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined) return [unknownName(clip(unknown), 'parameter', clip(unknown), names)];
  return known
    .filter(({ name, isList }) => !isList && query.getAll(name).length > 1)
    .map(({ name }) => ({
      field: name,
      message: `${name} is given more than once; give it once.`,
    }));
}
