import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createApp, type Parlor } from 'parlor-server';
import { checkGame } from 'parlor-server/testing';
import request from 'supertest';
import game from './game';

let parlor: Parlor;
beforeEach(async () => {
  parlor = await createApp({ databaseUrl: ':memory:', games: [game] });
});
afterEach(() => parlor.close());

const post = (path: string, body: object) => request(parlor.app).post(`/v1${path}`).send(body);

test('random games find no fault in the rules', () => {
  expect(checkGame(game).turns).toBeGreaterThan(0);
});

test('a player must roll before holding, and wins by holding enough', async () => {
  const setup = { kind: 'my-game', seed: 'lucky', seat: 1, 'my-game': { goal: 2 } };
  const { id } = (await post('/games', setup).expect(201)).body;
  const play = (move: string) => post(`/games/${id}/moves`, { move });

  expect((await play('hold').expect(422)).body.code).toBe('empty-pot');
  await play('roll').expect(200);
  expect((await play('hold').expect(200)).body.status).toBe('won');
});
