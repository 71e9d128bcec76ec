const { chromium } = require('playwright-core');
const { findProgram } = require('./programs');

/** The headless shell comes first, since it has no windows to draw and so takes far less CPU. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** Starts the one browser that every test file connects to. */
module.exports = async () => {
  globalThis.chromiumServer = await chromium.launchServer({
    host: '127.0.0.1',
    executablePath: findProgram('CHROMIUM_PATH', NAMES),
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
