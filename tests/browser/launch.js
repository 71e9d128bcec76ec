const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');
const { chromium } = require('playwright-core');

/** The headless shell comes first, since it has no windows to draw and so takes far less CPU. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH; install it, or set CHROMIUM_PATH.');
  return found;
}

/** Starts the one browser that every test file connects to. */
module.exports = async () => {
  globalThis.chromiumServer = await chromium.launchServer({
    host: '127.0.0.1',
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-gpu',
      '--disable-quic',
      '--disable-sync',
      '--host-resolver-rules=MAP parlor.test 127.0.0.1',
    ],
  });
  process.env.CHROMIUM_ENDPOINT = globalThis.chromiumServer.wsEndpoint();
};
