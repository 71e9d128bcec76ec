import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createApp, type Parlor } from 'parlor-server';
import { checkGame, findPosition } from 'parlor-server/testing';
import request from 'supertest';
import game from './game';

let parlor: Parlor;
beforeEach(async () => {
  parlor = await createApp({ databaseUrl: ':memory:', games: [game] });
});
afterEach(() => parlor.close());

const post = (path: string, body: object) => request(parlor.app).post(`/v1${path}`).send(body);
const play = (id: string, move: string) => post(`/games/${id}/moves`, { move });

test('random games find no fault in the rules', () => {
  expect(checkGame(game).turns).toBeGreaterThan(0);
});

test('a player must roll before holding', async () => {
  const { id } = (await post('/games', { kind: 'my-game' }).expect(201)).body;
  expect((await play(id, 'hold').expect(422)).body.code).toBe('empty-pot');
  await play(id, 'roll').expect(200);
});

test('a player wins by holding enough', async () => {
  // Finds a game that is one move from a win, so that the test does not depend on a lucky seed.
  const replay = await findPosition({ kind: 'my-game' }, ({ status }) => status === 'won', {
    games: [game],
    back: 1,
  });
  const { id } = (await post('/replays', replay).expect(201)).body;
  expect((await play(id, 'hold').expect(200)).body.status).toBe('won');
});
