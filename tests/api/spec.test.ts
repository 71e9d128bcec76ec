import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { kindNames } from '../support/kinds';
import { startParlor } from '../support/parlor';
import { furnishFor, sampleOf, successStatusOf } from '../support/samples';
import { operations, spec } from '../support/spec';

const examples = operations.flatMap((operation) =>
  Object.entries(operation.requestBody?.content ?? {}).flatMap(([type, { example, examples }]) =>
    Object.entries(examples ?? (example ? { only: { value: example } } : {})).map(
      ([name, { value }]) => ({ ...operation, type, name, value }),
    ),
  ),
);

const undescribed = (entries) =>
  entries.filter(([, { description }]) => !description?.trim()).map(([name]) => name);

describe('the spec describes', () => {
  test('every operation, under a summary, a listed tag and an id of its own', () => {
    expect(undescribed(operations.map((one) => [one.operationId, one]))).toEqual([]);
    expect(undescribed(spec.tags.map((tag) => [tag.name, tag]))).toEqual([]);
    for (const { summary, tags } of operations) {
      expect(summary).toMatch(/\w/);
      expect(spec.tags.map(({ name }) => name)).toContain(tags[0]);
    }
    expect(new Set(operations.map((one) => one.operationId)).size).toBe(operations.length);
  });

  test('every parameter, body and answer', () => {
    const parts = operations.flatMap(({ operationId, parameters, requestBody, responses }) =>
      [
        ...parameters.map((parameter) => [parameter.name, parameter]),
        ...(requestBody ? [['body', requestBody]] : []),
        ...Object.entries(responses).filter(([, response]) => !response.$ref),
      ].map(([name, part]) => [`${operationId} ${name}`, part]),
    );
    expect(undescribed([...parts, ...Object.entries(spec.components.responses)])).toEqual([]);
  });

  test('every schema and field', () => {
    const withFields = ([name, schema]) => [
      [name, schema],
      ...Object.entries(schema.properties ?? {})
        .map(([field, inner]) => [`${name}.${field}`, inner])
        .flatMap(withFields),
    ];
    expect(undescribed(Object.entries(spec.components.schemas).flatMap(withFields))).toEqual([]);
  });
});

test('the spec has nothing that a client would ignore or choke on', () => {
  const references = [...JSON.stringify(spec).matchAll(/\{[^{}]*"\$ref":[^{}]*\}/g)];
  for (const [text] of references) {
    const { $ref, ...beside } = JSON.parse(text);
    const [, , section, name] = $ref.split('/');
    expect([$ref, beside, name in spec.components[section]]).toEqual([$ref, {}, true]);
  }
  expect(references.length).toBeGreaterThan(operations.length);
  expect(JSON.stringify(spec)).not.toMatch(/"nullable":true|"oneOf"/);
});

test('every body has an example, and each of the three games has one to start and to play it', () => {
  const namesFor = (id) => examples.filter((one) => one.operationId === id).map(({ name }) => name);
  for (const { operationId, requestBody } of operations) {
    if (requestBody) expect([operationId, namesFor(operationId)]).not.toEqual([operationId, []]);
  }
  for (const id of ['createGame', 'playMove', 'playBatch']) {
    expect(namesFor(id)).toEqual(
      expect.arrayContaining(['robotfindskitten', 'pokemon', 'subnautica']),
    );
  }
});

const [ofChallenges, ofOthers] = [true, false].map((is) =>
  examples.filter(({ path }) => path.startsWith('/v1/challenges') === is),
);

test.each(ofChallenges)('the example $name of $operationId succeeds', async (example) => {
  const organiser = await (await startParlor()).signUp();
  const { path } = sampleOf(example, await furnishFor(example, organiser));
  await organiser.call(example.method)(path, example.value).expect(successStatusOf(example));
});

test.each(ofOthers)('the example $name of $operationId succeeds', async (example) => {
  const { method, path, type, name, value } = example;
  const parlor = await startParlor();
  const setup = [...kindNames, 'duel'].includes(name) ? name : 'subnautica-head-start';
  const start = examples.find((one) => one.operationId === 'createGame' && one.name === setup);
  const game = await parlor.newGame(start.value);
  const needsDiver = path.startsWith('/v1/divers/') || value.subnautica?.diverId;
  const subject = needsDiver ? (await parlor.post('/v1/divers', { gameId: game.id })).body : game;
  const duel = value.invite && (await parlor.newGame({ kind: 'duel', opponents: ['invite'] }));
  const ids = {
    ...(duel && { invite: duel.invites[0].code }),
    ...(value.table && {
      table: (await parlor.newGame({ kind: 'duel', opponents: ['open'] })).watchId,
    }),
    ...(value.gameId && { gameId: game.id }),
    ...(value.subnautica?.diverId && { subnautica: { diverId: subject.id } }),
  };

  const { ok, body } = await parlor
    .call(method)(path.replace('{id}', subject.id))
    .type(type)
    .send(typeof value === 'string' ? value : { ...value, ...ids });
  expect(body).not.toHaveProperty('detail');
  expect(body).not.toHaveProperty('refusal');
  expect(ok).toBe(true);
});

test('format=text promises a terminal’s view just where there is one', () => {
  for (const { operationId, parameters, responses } of operations) {
    const { description } = parameters.find(({ name }) => name === 'format');
    const hasText = 'text/plain' in ((responses[200] ?? responses[201])?.content ?? {});
    expect([operationId, description.includes('terminal')]).toEqual([operationId, hasText]);
  }
});

test('every path whose parameters have examples is found with them', async () => {
  const parlor = await startParlor();
  const filled = operations
    .filter(({ parameters }) => parameters.some((one) => one.in === 'path' && one.example))
    .map(({ path, parameters }) =>
      path.replace(/\{(\w+)\}/g, (_, name) => parameters.find((one) => one.name === name).example),
    );
  expect(filled).toHaveLength(3);
  for (const path of filled) await parlor.get(path).expect(200);
});

test("the introduction's commands play a first move, and it names real operations", async () => {
  const parlor = await startParlor();
  const [, commands] = /```sh\n([^]*?)```/.exec(spec.info.description);
  const { stdout } = await promisify(exec)(commands.replaceAll('localhost:3000', parlor.url), {
    env: { PATH: process.env.PATH },
  });
  expect(stdout).toMatch(/^.+ Found!\n[^]*What would you like to do\?\n$/);

  const summaries = operations.map(({ summary }) => summary);
  for (const summary of ['Start a game', 'Play a move', 'Get a hint', 'Sign up']) {
    expect(spec.info.description).toContain(`**${summary}**`);
    expect(summaries).toContain(summary);
  }
});

test('an answer has the same forms from every operation that gives it', () => {
  const formsByAnswer = new Map();
  for (const { operationId, responses } of operations) {
    const { content = {} } = responses[200] ?? responses[201] ?? {};
    const answer = content['application/json']?.schema.$ref;
    const forms = Object.keys(content).sort();
    if (!answer) continue;
    expect([operationId, forms]).toEqual([operationId, formsByAnswer.get(answer) ?? forms]);
    formsByAnswer.set(answer, forms);
  }
});
