import { button, mountParlor, visit } from './browser';

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Opens one operation of Swagger UI, and gives the ways to work it. */
async function operationOn(page, id) {
  const block = page.locator(`.opblock[id$="-${id}"]`);
  await block.locator('.opblock-summary-control').waitFor();
  if (!(await block.locator('.opblock-body').count())) {
    await block.locator('.opblock-summary-control').click();
  }
  const field = (name) => block.locator(`[data-param-name="${name}"]`).locator('input, select');
  const execute = async () => {
    await button(block, 'Execute').click();
    return block.locator('.live-responses-table pre').first().textContent();
  };
  return { block, field, execute };
}

async function authorize(page, pasted) {
  await page.locator('.auth-wrapper').getByRole('button', { name: 'Authorize' }).click();
  await page.locator('.auth-container input').fill(pasted);
  await button(page, 'Apply credentials').click();
  await page.locator('.auth-container .btn-done').click();
}

test.each(['Bearer TOKEN', ' "TOKEN", '])(
  'a token pasted as %j owns the games made before and after a reload',
  async (form) => {
    const parlor = await mountParlor();
    const player = await parlor.signUp();
    const page = await visit(parlor.url, '/docs/');
    await page.getByText(/copy the token from the response, press Authorize/).waitFor();
    await authorize(page, form.replace('TOKEN', player.token));

    const before = JSON.parse(await (await operationOn(page, 'createGame')).execute());
    await page.goto('about:blank');
    await page.goto(`${parlor.url}/docs/`);
    const after = JSON.parse(await (await operationOn(page, 'createGame')).execute());
    const { items } = (await player.get('/v1/games').expect(200)).body;
    expect(items.map(({ id }) => id).sort()).toEqual([before.id, after.id].sort());
  },
);

test('Execute on a live stream finishes, and shows how to follow it with curl', async () => {
  const parlor = await mountParlor();
  const { watchId } = await parlor.newGame({ kind: 'subnautica' });
  const page = await visit(parlor.url, '/docs/');
  const { block, field, execute } = await operationOn(page, 'streamWatchedGame');
  await field('watchId').fill(watchId);

  expect(await execute()).toMatch(/id: 0\ndata: .*"status":"playing"/);
  expect(await block.locator('.curl').textContent()).toBe(
    `curl -N '${parlor.url}/v1/watch/${watchId}/stream'`,
  );
  expect(await button(block, 'Execute').isEnabled()).toBe(true);
});

test('a board is shown whole, in one colour and with its legend, also on a phone', async () => {
  const parlor = await mountParlor({ prefix: '/club' });
  const player = await parlor.signUp();
  const page = await visit(parlor.url, '/docs/', PHONE);
  await authorize(page, player.token);
  const { block, field, execute } = await operationOn(page, 'createGame');
  await block
    .locator('textarea')
    .fill('{"kind":"robotfindskitten","robotfindskitten":{"roomsHigh":8}}');
  await field('format').selectOption('text');
  expect((await execute()).split('\n').length).toBeGreaterThan(40);

  const board = await block.locator('.text-answer').evaluate((pre) => ({
    colouredParts: pre.children.length,
    hiddenHeight: pre.scrollHeight - pre.clientHeight,
    whiteSpace: getComputedStyle(pre).whiteSpace,
    pageWidth: document.documentElement.scrollWidth,
  }));
  expect(board).toEqual({ colouredParts: 0, hiddenHeight: 0, whiteSpace: 'pre', pageWidth: 390 });

  const [{ legend }] = (await parlor.get('/v1/kinds')).body.items;
  await block.locator('.legend').waitFor();
  expect(await block.locator('.legend li').allTextContents()).toEqual(
    legend.map(({ symbol, meaning }) => `${symbol} ${meaning}`),
  );
});

test('a chosen file is uploaded byte for byte, and the example can be had back', async () => {
  const parlor = await mountParlor();
  const page = await visit(parlor.url, '/docs/');
  const { block, execute } = await operationOn(page, 'uploadRecipeBook');
  const buffer = Buffer.from('\ufeffÆrø,raw,0,0,0\r\nHelm,unique,Ærø,Ærø,10\r\n', 'utf16le');
  await block.getByLabel('Send a file').setInputFiles({ name: 'book.csv', mimeType: '', buffer });
  expect(await execute()).toContain('"name": "Ærø"');
  expect(await block.locator('.curl').textContent()).toContain("--data-binary '@book.csv'");

  await button(block, 'Back to the example').click();
  await button(block, 'Clear').click();
  expect(await execute()).toContain('"name": "Kelp"');
});

test.each(['uploadItemBank', 'importReplay'])('%s takes a file too', async (id) => {
  const parlor = await mountParlor();
  const game = await parlor.newGame({ kind: 'subnautica', playerName: 'Filed', seed: 1 });
  const [text, expected] = {
    uploadItemBank: ['One.\nTwo.\nThree.\n', /"bank_\w+"[^]*: 3\b/],
    importReplay: [(await parlor.get(`/v1/games/${game.id}/replay`)).text, /"playerName": "Filed"/],
  }[id];
  const { block, execute } = await operationOn(await visit(parlor.url, '/docs/'), id);
  const file = { name: 'file', mimeType: '', buffer: Buffer.from(text) };
  await block.getByLabel('Send a file').setInputFiles(file);
  expect(await execute()).toMatch(expected);
});

test('the manual links to the play page', async () => {
  const parlor = await mountParlor({ prefix: '/club' });
  const page = await visit(parlor.url, '/docs/');
  await page.getByRole('link', { name: 'Play page' }).click();
  await page.getByRole('link', { name: 'Swagger UI' }).waitFor();
  expect(page.url()).toBe(`${parlor.url}/`);
});

test("the manual's steps create, move, merge, fetch, save and resume", async () => {
  const page = await visit((await mountParlor()).url, '/docs/');
  async function send(operation, { id, example, body }) {
    const { block, field, execute } = await operationOn(page, operation);
    if (id) await field('id').fill(id);
    if (example)
      await block
        .locator('.opblock-section-request-body .examples-select select')
        .selectOption(example);
    if (body) await block.locator('textarea').fill(JSON.stringify(body));
    const response = JSON.parse(await execute());
    await block.getByRole('button', { name: 'Clear' }).click();
    return response;
  }
  const { id, legalMoves } = await send('createGame', { example: 'subnautica-head-start' });
  await send('playMove', { id, body: { move: legalMoves[0] } });
  await send('mergeMaterials', { id });
  const { turn, subnautica } = await send('getGame', { id });
  expect(turn).toBe(2);

  const diver = await send('saveDiver', { body: { gameId: id } });
  const resumed = await send('createGame', {
    body: { kind: 'subnautica', subnautica: { diverId: diver.id } },
  });
  expect(resumed).toMatchObject({ turn: 0, subnautica });
});
