import { ladder, organise, startChallenge } from '../support/challenges';
import { clientOf } from '../support/client';
import { DAY } from '../support/clock';
import { diveWith, saveDiver } from '../support/dives';
import { expectProblem } from '../support/playthrough';

test('a title and a kind are enough, and anyone with the id reads the terms', async () => {
  const { parlor, organiser } = await startChallenge();
  const made = await organiser.post('/v1/challenges', { title: ' Year 9 ', kind: 'pokemon' });
  expect(made.body).toMatchObject({
    title: 'Year 9',
    status: 'open',
    rounds: 10,
    worlds: 'shared',
    entry: 'open',
    hints: false,
    maxTurns: 20_000,
    isOrganiser: true,
  });
  expect(Date.parse(made.body.closesAt) - Date.parse(made.body.createdAt)).toBe(90 * DAY);
  await parlor.get(made.get('Location')).expect(200, { ...made.body, isOrganiser: false });
  await parlor.get(`${made.get('Location')}?format=text`).expect(/^status: open$/m);
});

test('bad terms are refused now, by field', async () => {
  const { organiser } = await startChallenge();
  const cases = [
    ['title', { title: '  ' }],
    ['rounds', { rounds: 101 }],
    ['seatCount', { kind: 'duel', seatCount: 3 }],
    ['seed', { seed: 'mine' }],
    ['difficulty', { difficulty: 'gentle' }],
    ['pokemon', { pokemon: {} }],
    ['subnautica.inventory', diveWith('Unobtainium', 1)],
    ...['2001-01-01T00:00:00Z', '2999-01-01T09:00', '2999-02-30T09:00:00Z', 'Friday'].map(
      (closesAt) => ['closesAt', { closesAt }],
    ),
  ];
  for (const [field, terms] of cases) {
    const request = { title: 'Test', kind: 'subnautica', ...terms };
    const { body } = await organiser.post('/v1/challenges', request).expect(400);
    expect(body.errors[0].field).toContain(field);
  }
});

test('a saved diver is copied in, and a newer version of the rules is not taken up', async () => {
  const { parlor, organiser, begin } = await startChallenge();
  const diver = await saveDiver(organiser, await organiser.newGame(diveWith('Quartz', 7)));
  const dive = await organise(organiser, { kind: 'subnautica', subnautica: { diverId: diver.id } });
  await organiser.delete(`/v1/divers/${diver.id}`).expect(204);

  const later = await parlor.restart({ games: [ladder, { ...ladder, rulesVersion: 2 }] });
  const entrant = await later.signUp();
  expect((await dive.begin(entrant)).subnautica.inventory).toMatchObject([{ quantity: 7 }]);
  expect((await begin(entrant)).rulesVersion).toBe(1);
});

test('a list holds what a player organises or has entered', async () => {
  const { parlor, organiser, challenge, begin } = await startChallenge();
  const ann = await parlor.signUp('Ann');
  await begin(ann);
  await organise(organiser);
  const own = await organise(ann);
  const first = (await ann.get('/v1/challenges?limit=1').expect(200)).body;
  const second = (await ann.get(`/v1/challenges?cursor=${first.nextCursor}`).expect(200)).body;
  expect([...first.items, ...second.items]).toMatchObject([
    { id: own.challenge.id, isOrganiser: true },
    { id: challenge.id, isOrganiser: false, ownEntry: { name: 'Ann', played: 0 } },
  ]);
});

test('the title can always change, and closesAt only while it is open', async () => {
  const { organiser, path, close } = await startChallenge();
  const { body } = await organiser.patch(path, { closesAt: '2999-06-30T16:00+01:00' }).expect(200);
  expect(body).toMatchObject({ title: 'Test', closesAt: '2999-06-30T15:00:00.000Z' });
  await organiser.patch(path, {}).expect(200, body);
  await organiser.patch(path, { rounds: 3 }).expect(400);
  const closed = await close();
  const reopen = organiser.patch(path, { title: 'No', closesAt: body.closesAt });
  await expectProblem(reopen, 409, 'challenge-closed');
  await organiser.patch(path, { title: 'Done' }).expect(200);
  expect(await close()).toEqual({ ...closed, title: 'Done' });
});

test('a player from a roster never organises, whatever becomes of the roster', async () => {
  const { parlor, organiser, path, enrol } = await startChallenge();
  const [pupil] = await enrol('Ann');
  await organiser.delete(path).expect(204);
  const { token } = (await pupil.post('/v1/players/me/token').expect(201)).body;
  const attempt = clientOf(parlor.url, token).post('/v1/challenges', {
    title: 'A',
    kind: 'ladder',
  });
  await expectProblem(attempt, 403, 'forbidden');
});

test('a closesAt beyond the year 9999 comes back as the last date-time', async () => {
  const closesAt = '9999-12-31T23:59:59-23:59';
  const { organiser, challenge, path } = await startChallenge({ closesAt });
  const { body } = await organiser.patch(path, { closesAt }).expect(200);
  expect([challenge.closesAt, body.closesAt]).toEqual(Array(2).fill('9999-12-31T23:59:59.999Z'));
});
