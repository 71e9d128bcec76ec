import { press, visit } from './browser';

export const PROJECTOR = { viewport: { width: 1280, height: 800 } };
export const SMALL = { viewport: { width: 360, height: 640 } };

export const shown = (page, words) => page.getByText(words).first().waitFor();
export const rowOf = (page, name) => page.getByRole('row').filter({ hasText: name });

/** Has a challenge's page load again now, and not at its next poll. */
export const refresh = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

export async function enterToken(page, token) {
  await page.getByRole('textbox', { name: 'token' }).fill(token);
  await press(page, 'Sign in');
}

/** A new visitor who has typed this player's token on the page at `path`. */
export async function visitAs({ url, token }, path, options = {}) {
  const page = await visit(url, path, options);
  await enterToken(page, token);
  await shown(page, 'Done: sign out');
  return page;
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const chunks = await (await file.createReadStream()).toArray();
  return { name: file.suggestedFilename(), mimeType: 'text/plain', buffer: Buffer.concat(chunks) };
}
