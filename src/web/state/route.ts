import { Observed } from './observed';

type Route = { page: 'lobby' } | { page: 'play' | 'watch'; id: string };

/** Ids live in the fragment, which a browser sends to no server. */
function readRoute(): Route {
  const [, page, id] = /^#(play|watch)\/([\w-]+)$/.exec(location.hash) ?? [];
  return id && (page === 'play' || page === 'watch') ? { page, id } : { page: 'lobby' };
}

export const route = new Observed(readRoute());
addEventListener('hashchange', () => route.set(readRoute()));

export const LOBBY_LINK = '#lobby';
export const playLink = (id: string) => `#play/${id}`;
export const watchLink = (watchId: string) => `#watch/${watchId}`;
