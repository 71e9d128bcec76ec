import { signal } from '@preact/signals';

/** `#page/argument`. Ids live in the fragment, which a browser sends to no server. */
function readRoute() {
  const [, page = 'lobby', argument = ''] = /^#([a-z-]+)\/?(.*)$/.exec(location.hash) ?? [];
  return { page, argument };
}

export const route = signal(readRoute());

/** Opens the page at the address afresh. */
export const reopen = () => void (route.value = readRoute());
addEventListener('hashchange', reopen);

export const LOBBY_LINK = '#lobby';
export const playLink = (id: string) => `#play/${id}`;
export const watchLink = (watchId: string) => `#watch/${watchId}`;
