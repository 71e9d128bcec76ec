import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import published from '../../openapi/openapi.client.json';
import { connect } from '../../src/client';
import { isRefusal } from '../../src/engines/kit';
import { Random } from '../../src/engines/kit/random';
import { GameRules } from '../../src/engines/kit/rules';
import { presetsOf } from '../../src/services/kinds/guide';
import { guess } from '../support/games';
import { kindNames, kinds } from '../support/kinds';
import { startParlor } from '../support/parlor';
import { claims } from '../support/seated-games';
import { operations } from '../support/spec';

/** Gives a value's faults. No object may have a field that its schema leaves out. */
function checkerOf({ components }) {
  const schemas = Object.fromEntries(
    Object.entries(components.schemas).map(([name, schema]) => [
      name,
      schema.properties ? { additionalProperties: false, ...schema } : schema,
    ]),
  );
  const ajv = new Ajv({ strict: false, logger: false, inlineRefs: false });
  addFormats(ajv).addSchema({ components: { schemas } }, 'spec');
  return (name, value) => {
    const validate = ajv.getSchema(`spec#/components/schemas/${name}`);
    return validate(value) ? '' : `Not a ${name}: ${JSON.stringify(value)}`;
  };
}

const faultIn = checkerOf(published);
const { schemas } = published.components;
const unionOf = (kind) => `${kind[0].toUpperCase()}${kind.slice(1)}Event`;

/** Hints with some chance among them, in every preset, and a game that is cut short. */
function eventsOfPlayouts(definition) {
  const setups = presetsOf(definition).flatMap(({ options }) =>
    [1, 0.8, 0.5, 0].map((hinted) => ({ options, hinted, maxTurns: hinted ? 600 : 5 })),
  );
  return setups.flatMap(({ options = {}, hinted, maxTurns }) => {
    const seed = `events ${hinted}`;
    const random = Random.seeded(seed, 'player');
    const seats = definition.seats?.min;
    const setup = { playerName: 'Tester', seed, options, maxTurns, seats };
    const { rules, snapshot } = GameRules.start(definition, setup);
    const positions = [snapshot];
    for (let at = snapshot; at.status === 'playing'; positions.push(at)) {
      const seat = seats && rules.activeSeats(at)[0];
      const hint = random.chance(hinted) && rules.hint(at, seat);
      const move =
        hint && !isRefusal(hint) ? hint.move : random.pick(rules.observe(at, seat).legalMoves);
      at = rules.play(at, move, seat).snapshot;
    }
    // The server adds `turn`, and keeps `seenBy` to itself.
    return positions.flatMap(({ turn, events }) =>
      events.map(({ seenBy, ...rest }) => ({ turn, ...rest })),
    );
  });
}

test.each(kinds.names)(
  "each event of %s has just the details that its guide's schemas.events names",
  (kind) => {
    const events = eventsOfPlayouts(kinds.newest(kind).definition);
    const shapes = new Map(events.map((event) => [`${event.type} ${Object.keys(event)}`, event]));
    expect(shapes.size).toBeGreaterThan(4);
    expect(events.map((event) => faultIn(unionOf(kind), event)).find(Boolean)).toBeUndefined();
    expect([...shapes.values()].map((event) => faultIn('GameEvent', event)).join('')).toBe('');
  },
);

test('an event of an unknown type, or without its details, fits no variant', () => {
  const event = { turn: 1, message: 'Ouch.' };
  expect(faultIn('GameEvent', { ...event, type: 'won' })).toBe('');
  expect(faultIn('GameEvent', { ...event, type: 'attacked' })).not.toBe('');
  expect(faultIn('GameEvent', { ...event, type: 'atacked' })).not.toBe('');
});

test('the served spec is the published one, and the games that are answered fit it', async () => {
  const parlor = await startParlor();
  await parlor.get('/openapi.client.json').expect(200, published);
  for (const kind of kindNames) {
    const game = await parlor.newGame({ kind });
    const watched = (await parlor.get(`/v1/watch/${game.watchId}`)).body;
    expect(faultIn('NewGame', { kind, [kind]: {} })).toBe('');
    expect(faultIn('Game', game) + faultIn('WatchedGame', watched)).toBe('');
    expect(faultIn('Game', await parlor.play(game, 'quit'))).toBe('');
    expect(faultIn('Game', { ...game, [kind]: undefined })).not.toBe('');
  }
  expect(faultIn('NewGame', { kind: 'pokemon', subnautica: {} })).not.toBe('');
});

test('it has every operation, and each answers JSON alone or is a stream', () => {
  for (const { path, method, operationId } of operations) {
    expect(published.paths[path][method].operationId).toBe(operationId);
  }
  const answers = Object.values(published.paths)
    .flatMap(Object.values)
    .flatMap(({ responses }) => Object.values(responses))
    .concat(Object.values(published.components.responses));
  expect(new Set(answers.flatMap(({ content = {} }) => Object.keys(content)))).toEqual(
    new Set(['application/json', 'application/problem+json', 'text/event-stream']),
  );
});

test('every body is JSON, and an upload is sent as it says', async () => {
  const bodies = Object.values(published.paths)
    .flatMap(Object.values)
    .flatMap(({ requestBody }) => Object.keys(requestBody?.content ?? {}));
  expect(new Set(bodies)).toEqual(new Set(['application/json']));
  const { api } = connect((await startParlor()).url);
  const { data } = await api.POST('/v1/item-banks', { body: 'A "sock".\nA café.\n' });
  expect(data.count).toBe(2);
});

test('the lists of a server with other games fit the published spec', async () => {
  const gives = {
    ...guess,
    play: ({ state }) => ({ state, ending: { status: 'ended', reason: 'bored' } }),
  };
  const player = await (await startParlor({ games: [gives, claims] })).signUp();
  await player.newGame({ kind: 'claims', opponents: ['open'] });
  const ended = await player.play(await player.newGame({ kind: 'guess' }), '1');
  expect(ended.endReason).toBe('bored');
  const lists = {
    kinds: 'KindList',
    tables: 'TableList',
    games: 'GameList',
    'players/me': 'Player',
  };
  for (const [path, name] of Object.entries(lists)) {
    expect(faultIn(name, (await player.get(`/v1/${path}`).expect(200)).body)).toBe('');
  }
});

test('it knows every code that the source refuses with', () => {
  const source = join(__dirname, '../../src');
  const codes = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(source, file), 'utf8'))
    .flatMap((text) => [...text.matchAll(/\b(?:Problem|refuse|faultIn)\(\s*'([a-z-]+)'/g)])
    .map(([, code]) => code);
  expect(codes).toEqual(expect.arrayContaining(['turn-conflict', 'no-recipe']));
  // `start` refuses an option by its name, which is answered as `invalid-request`.
  const options = kinds.names.flatMap((kind) =>
    Object.keys(kinds.newest(kind).definition.options?.properties ?? {}),
  );
  expect(codes.filter((code) => ![...schemas.ErrorCode.enum, ...options].includes(code))).toEqual(
    [],
  );
});

test('outside games are in the served spec, with the events and codes that they declare', async () => {
  const declared = {
    ...guess,
    name: 'typed-guess',
    refusals: ['out-of-range'],
    schemas: {
      events: {
        found: {},
        missed: { properties: { guess: { type: 'integer' } }, required: ['guess'] },
        moved: { properties: { from: { type: 'string' } }, required: ['from'] },
      },
    },
  };
  const parlor = await startParlor({ games: [guess, declared] });
  const served = (await parlor.get('/openapi.client.json').expect(200)).body;
  const faultIn = checkerOf(served);
  for (const kind of ['guess', 'typed-guess']) {
    const { body } = await parlor.post('/v1/games', { kind, seed: 1, [kind]: { max: 100 } });
    expect(faultIn('Game', await parlor.play(body, '1'))).toBe('');
  }

  const moved = { turn: 1, type: 'moved', message: 'Moved.', from: 'e2' };
  expect(faultIn('TypedGuessEvent', moved) + faultIn('GuessEvent', moved)).toBe('');
  expect(faultIn('PokemonEvent', moved)).not.toBe('');
  expect(faultIn('TypedGuessEvent', { ...moved, type: 'mvoed' })).not.toBe('');
  expect(served.components.schemas.ErrorCode.enum).toContain('out-of-range');
});
