// What the server wrote into the page about itself.
const { root = '.' } = document.documentElement.dataset;

export const SITE_TITLE = document.title;

/** An address on the server, which may be under any prefix and have the page at `play/`. */
export const serverAddress = (path: string) => new URL(path, new URL(root, location.href)).href;
