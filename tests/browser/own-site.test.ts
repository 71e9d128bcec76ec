import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { organise } from '../support/challenges';
import { scratchFolder } from '../support/cleanup';
import { DIVE } from '../support/dives';
import {
  button,
  expectAccessible,
  gameOn,
  isInSight,
  link,
  mountParlor,
  panel,
  PHONE,
  setVisibility,
  turnShown,
  visit,
} from './browser';

const TITLE = 'Thursday games night <3';

/** A site whose only page signs in whoever it is told to, by an inline script. */
function frontend() {
  const folder = scratchFolder();
  const page = `<!doctype html><link rel="icon" href="data:,"><script>
    document.cookie = 'user=' + location.hash.slice(1) + ';path=/';
  </script><a href="play/">Play</a>`;
  writeFileSync(join(folder, 'index.html'), page);
  return folder;
}

function authenticate({ headers }) {
  const name = /user=(\w+)/.exec(headers.cookie)?.[1];
  return name && { id: name.toLowerCase(), name };
}

async function signIn({ url }, name, options = {}) {
  const page = await visit(url, `/#${name}`, options);
  await link(page, 'Play').click();
  await page.getByRole('banner').getByText(`Signed in as ${name}`).waitFor();
  return page;
}

test("a site's users duel at play/, under its title and their own names", async () => {
  const options = { title: TITLE, kinds: ['duel'], frontend: frontend(), authenticate };
  const parlor = await mountParlor({ ...options, prefix: '/club' });
  const ada = await signIn(parlor, 'Ada');
  await button(ada, 'Play Pokémon duel').waitFor();
  expect(await ada.title()).toBe(TITLE);
  expect(await ada.locator('.kind-card').count()).toBe(1);
  expect(await ada.getByText(/token|sign out|divers/i).count()).toBe(0);
  await expectAccessible(ada);
  await ada.getByLabel('Opponent').selectOption('invite');
  await button(ada, 'Play Pokémon duel').click();
  const invitation = await panel(ada, 'Invitations').locator('code').textContent();
  expect(invitation).toContain(`${parlor.url}/play/#join/`);

  const bo = await signIn(parlor, 'Bo', PHONE);
  await bo.goto(invitation);
  await button(bo, 'Join the game').click();
  await turnShown(bo, 0);
  await expectAccessible(bo);
  await ada.getByRole('list', { name: 'Seats' }).getByText('Bo').waitFor();
  expect(await panel(ada, 'With curl').textContent()).toContain(`${parlor.url}/v1/games/`);

  const elsewhere = await signIn(parlor, 'Ada');
  await elsewhere
    .locator(`a[href="#play/${gameOn(ada).id}"]`)
    .first()
    .waitFor();
  await elsewhere.context().clearCookies();
  await setVisibility(elsewhere, 'visible');
  await button(elsewhere, 'Make a token').waitFor();

  await ada.locator('a.manual').click();
  await ada.getByRole('heading', { name: TITLE }).waitFor();
  await link(ada, 'Play page').click();
  await link(ada, TITLE).waitFor();
});

test('an account enters a challenge with one press', async () => {
  const parlor = await mountParlor({ frontend: frontend(), authenticate });
  const { challenge, entrants } = await organise(await parlor.signUp(), DIVE);
  const page = await signIn(parlor, 'Ada');
  await page.goto(`${parlor.url}/play/#challenge/${challenge.id}`);
  await button(page, 'Enter and play').click();
  await turnShown(page, 0);
  expect(await entrants()).toMatchObject([{ name: 'Ada' }]);
});

test('a stored game of a kind that is no longer offered plays on', async () => {
  const databaseUrl = join(scratchFolder(), 'parlor.db');
  const game = await (await mountParlor({ databaseUrl })).newGame(DIVE);
  const { url } = await mountParlor({ databaseUrl, kinds: ['duel'] });
  const page = await visit(url, `/#play/${game.id}`);
  await button(page, /search/i).click();
  await turnShown(page, 1);
});

test.each([[['duel']], [['duel', 'pokemon']]])(
  'a lobby of only %j names its games on the first screen',
  async (kinds) => {
    const { url } = await mountParlor({ kinds });
    const page = await visit(url, '/', { viewport: { width: 1280, height: 540 } });
    const titles = page.locator('.kind-card strong');
    await titles.last().waitFor();
    for (const title of await titles.all()) expect(await isInSight(title)).toBe(true);
  },
);
