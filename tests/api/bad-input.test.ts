import fc from 'fast-check';
import { startParlor } from '../support/parlor';
import { furnishFor, jsonSchemaOf, PATH_PARAMETER, resolve, sampleOf } from '../support/samples';
import { operations } from '../support/spec';
import { sweep } from '../support/sweeps';

const RUNS = Number(process.env.FUZZ_RUNS ?? sweep(8, 40));

const oddName = fc.constantFrom('__proto__', 'constructor', 'toString', 'length', '', 'a/b~0');
const oddText = fc.oneof(
  oddName,
  fc.constantFrom('undefined', 'null', 'NaN', '-1', '0', '1e3', '9'.repeat(30), 'x'.repeat(300)),
  fc.constantFrom('\0', '\ud800', '\u202e', '\u001b[2J', ' ', '👩‍🚀', 'İ', "'; --", '%', '$&'),
  fc.string({ unit: 'binary' }),
);

/** JSON that JSON.stringify cannot write, to be put in the place of its name. */
const UNWRITABLE = new Map([
  ['<deep list>', '['.repeat(20_000) + ']'.repeat(20_000)],
  ['<deep object>', `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`],
  ['<infinity>', '1e999'],
]);
const toJson = (value) =>
  JSON.stringify(value).replace(/"(<[a-z ]+>)"/g, (text, name) => UNWRITABLE.get(name) ?? text);

const junk = fc.oneof(
  oddText,
  fc.constantFrom(null, true, -1, 0, 0.5, 2 ** 31, 2 ** 53, 1e20, -1e308, [], { toString: 1 }),
  fc.constantFrom(...UNWRITABLE.keys()),
  fc.jsonValue({ maxDepth: 2 }),
);

const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, rare);

/** Values of the schema's shape, often at its bounds, with junk here and there. */
function near(given) {
  const schema = resolve(given);
  const { type, minimum = 0, maximum = 2 ** 31, properties = {}, required = [] } = schema;
  if (schema.enum) return mostly(fc.constantFrom(...schema.enum), junk);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(near));
  if (type === 'integer') return mostly(fc.constantFrom(minimum, maximum, 1, 3), junk);
  if (type === 'array') return mostly(fc.array(near(schema.items), { maxLength: 3 }), junk);
  if (type !== 'object') return mostly(fc.constantFrom('default', 'search', 'Quartz', '1'), junk);
  const fields = Object.entries(properties).map(([name, field]) => [name, near(field)]);
  return mostly(fc.record(Object.fromEntries(fields), { requiredKeys: required }), junk);
}

/** A good value with one part replaced, dropped or added, so as to get past the first checks. */
function spoiled(value) {
  if (typeof value !== 'object' || Object.keys(value).length === 0) return junk;
  const withPart = (key, part) =>
    Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part };
  return mostly(
    fc
      .constantFrom(...Object.keys(value))
      .chain((key) =>
        mostly(spoiled(value[key]), fc.constant(undefined)).map((part) => withPart(key, part)),
      ),
    fc.oneof(
      junk,
      fc.tuple(oddName, junk).map(([key, part]) => ({ ...value, [key]: part })),
    ),
  );
}

/** A good value with one of its schema's fields drawn anew, which often reaches the service. */
const varied = (value, { properties }) =>
  fc.oneof(
    ...Object.entries(properties).map(([name, field]) =>
      near(field).map((part) => ({ ...value, [name]: part })),
    ),
  );

function bodyFor(operation, sample) {
  if (sample === undefined) return fc.constant(undefined);
  const bytes = fc.uint8Array().map((array) => Buffer.from(array));
  const schema = jsonSchemaOf(operation);
  if (schema) {
    const values = fc.oneof(near(schema), spoiled(sample), varied(sample, resolve(schema)));
    return mostly(values.map(toJson), bytes);
  }
  const spliced = fc
    .tuple(fc.nat(sample.length), oddText)
    .map(([at, text]) => sample.slice(0, at) + text + sample.slice(at));
  return mostly(spliced, bytes);
}

const escaped = (value) =>
  encodeURIComponent(
    (typeof value === 'string' ? value : toJson(value)).slice(0, 400).toWellFormed(),
  );

function requestsFor(operation, things) {
  const sample = sampleOf(operation, things);
  const segment = fc.oneof(oddText.map(escaped), fc.constantFrom('%', '%ff', '%E0%A4%A'));
  const oddPath = segment.map((text) => operation.path.replace(PATH_PARAMETER, `$1/x${text}`));
  const parameters = (place) => {
    const named = operation.parameters.filter((parameter) => parameter.in === place);
    const values = named.map(({ name, schema }) => [name, near(schema).map(escaped)]);
    return fc.record(Object.fromEntries(values), { requiredKeys: [] });
  };
  const stray = fc.constantFrom('__proto__=1', 'limit[]=1', 'format=text&format=json', '%=%');
  const query = parameters('query').map((values) =>
    Object.entries(values)
      .map((pair) => pair.join('='))
      .join('&'),
  );
  return fc.record({
    path: mostly(fc.constant(sample.path), oddPath),
    query: mostly(query, stray),
    headers: parameters('header'),
    body: bodyFor(operation, sample.body),
  });
}

test.each(operations)('$operationId answers any input as the spec says', async (operation) => {
  const parlor = await startParlor();
  let player = await parlor.signUp();
  const things = await furnishFor(operation, player);
  // The stream of a game in play would never end.
  if (operation.path.endsWith('/stream')) await player.play(things.game, 'quit');

  const answersWell = async ({ path, query, headers, body }) => {
    const { status } = await player
      .call(operation.method)(`${path}?${query}`, body)
      .set(headers)
      .type('application/octet-stream');
    expect(status).toBeLessThan(500);
    if (status === 401) player = await parlor.signUp();
  };
  const numRuns = operation.requestBody ? 3 * RUNS : RUNS;
  await fc.assert(fc.asyncProperty(requestsFor(operation, things), answersWell), {
    seed: 1,
    numRuns,
    endOnFailure: true,
  });
});
