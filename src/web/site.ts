// What the server wrote into the page about itself.
const { root = '.', accounts } = document.documentElement.dataset;

export const SITE_TITLE = document.title;

/** Whether a visitor may be signed in to the site that runs the server, with no token. */
export const HAS_ACCOUNTS = accounts !== undefined;

/** An address on the server, which may be under any prefix and have the page at `play/`. */
export const serverAddress = (path: string) => new URL(path, new URL(root, location.href)).href;
