import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spec } from '../support/spec';

const RELEASES = join(__dirname, '../fixtures/releases');

const FIXED = ['type', 'format', 'pattern', 'default', 'uniqueItems'];
const FLOORS = ['minimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'maxLength', 'maxItems'];

/** A response holds one of these only as the echo of a request, so it keeps what that request gave. */
const ECHOED = ['StartingMaterial'];

const nameOf = (schema) => (schema.$ref ?? schema.allOf?.[0].$ref)?.split('/').pop();
const resolved = ({ components }, schema) => components.schemas[nameOf(schema)] ?? schema;

/** Every way in which a program written against `old` could fail, or fail to compile, with `now`. */
function breaksBetween(old, now) {
  const breaks = [];
  const demand = (isKept, where) => isKept || breaks.push(where);
  const eachOf = (olds = {}, nows = {}, where, compare) => {
    for (const [name, was] of Object.entries(olds)) {
      if (name in nows) compare(was, nows[name], `${where} ${name}`);
      else breaks.push(`${where} ${name} is gone`);
    }
  };

  function schemas(written, rewritten = {}, place, way) {
    const [was, is] = [resolved(old, written), resolved(now, rewritten)];
    const where = nameOf(written) ?? place;
    demand(!was.nullable === !is.nullable, `${where} changes whether it may be null`);
    for (const key of FIXED) demand(was[key] === is[key], `${where} has another ${key}`);
    const lost = was.enum?.filter((value) => !is.enum?.includes(value)) ?? [];
    demand(lost.length === 0 && (was.enum || !is.enum), `${where} has fewer choices`);

    const [promised, kept] = way === 'request' || ECHOED.includes(where) ? [is, was] : [was, is];
    for (const name of promised.required ?? []) {
      demand(kept.required?.includes(name), `${where} changes whether ${name} is required`);
    }
    if (way === 'request') {
      for (const key of FLOORS) demand(!(is[key] > (was[key] ?? -Infinity)), `${where} ${key}`);
      for (const key of CEILINGS) demand(!(is[key] < (was[key] ?? Infinity)), `${where} ${key}`);
    }

    const parts = (a, b, at) => schemas(a, b, at, way);
    for (const key of ['properties', 'anyOf']) eachOf(was[key], is[key], where, parts);
    if (was.items) parts(was.items, is.items, `${where} items`);
  }

  const contents = (was, is, where, way) =>
    eachOf(was?.content, is?.content, where, (a, b, at) => schemas(a.schema, b.schema, at, way));

  function responses(was, is, where) {
    const follow = ({ components }, one) => components.responses[one.$ref?.split('/').pop()] ?? one;
    contents(follow(old, was), follow(now, is), where, 'answer');
    eachOf(follow(old, was).headers, follow(now, is).headers, where, () => {});
  }

  function operations(was, is, where) {
    const byName = (list) => Object.fromEntries(list.map((one) => [`${one.in} ${one.name}`, one]));
    const [before, after] = [byName(was.parameters), byName(is.parameters)];
    const isOpen = ({ security }) => security.some((way) => !('token' in way));
    demand(was.operationId === is.operationId, `${where} has another id`);
    demand(isOpen(is) || !isOpen(was), `${where} needs a token`);
    demand(was.requestBody?.required || !is.requestBody?.required, `${where} needs a body`);
    for (const [name, { required }] of Object.entries(after)) {
      demand(!required || before[name]?.required, `${where} needs ${name}`);
    }
    eachOf(before, after, where, (a, b, at) => schemas(a.schema, b.schema, at, 'request'));
    contents(was.requestBody, is.requestBody, where, 'request');
    eachOf(was.responses, is.responses, where, responses);
  }

  eachOf(old.paths, now.paths, 'path', (was, is, where) => eachOf(was, is, where, operations));
  eachOf(old.components.schemas, now.components.schemas, 'schema', () => {});
  eachOf(old.components.responses, now.components.responses, 'response', responses);
  return [...new Set(breaks)];
}

const specOf = (release) => JSON.parse(readFileSync(join(RELEASES, release, 'openapi.json')));

test.each(readdirSync(RELEASES))('the spec has only grown since %s', (release) => {
  expect(breaksBetween(specOf(release), spec)).toEqual([]);
});

test.each([
  ['/v1/species is gone', ({ paths }) => delete paths['/v1/species']],
  ['Game seed is gone', (_, { Game }) => delete Game.properties.seed],
  ['Game changes whether', (_, { Game }) => Game.required.pop()],
  ['NewGame changes whether', (_, { NewGame }) => NewGame.required.push('seed')],
  ['Status has fewer choices', (_, { Status }) => Status.enum.pop()],
  ['maxTurns maximum', (_, { NewGame }) => NewGame.properties.maxTurns.maximum--],
  ['turn has another type', (_, { GameEvent }) => (GameEvent.properties.turn.type = 'string')],
])('the comparison notices that %s', (complaint, change) => {
  const changed = specOf('1.0.0');
  change(changed, changed.components.schemas);
  expect(breaksBetween(specOf('1.0.0'), changed).join()).toContain(complaint);
});
