import type { components } from '../../generated/schema';
import { allPages, dataOf, http } from '../api/http';

type Schemas = components['schemas'];

export type Challenge = Schemas['Challenge'];
export type Credentials = Schemas['EntrantCredentials'];
export type Entrant = Schemas['Entrant'];
export type LeaderboardRow = Schemas['LeaderboardRow'];
export type NewChallenge = Schemas['NewChallenge'];
export type RoundResult = Schemas['RoundResult'];

const about = (id: string) => ({ params: { path: { id } } });
const aboutEntrant = (id: string, entrantId: string) => ({ params: { path: { id, entrantId } } });
const pageOf = (id: string, cursor?: string, limit = 1000) => ({
  params: { path: { id }, query: { limit, cursor } },
});

export const challenges = {
  create: (body: NewChallenge) => dataOf(http.POST('/v1/challenges', { body })),
  list: () =>
    allPages((cursor) =>
      dataOf(http.GET('/v1/challenges', { params: { query: { limit: 200, cursor } } })),
    ),
  get: (id: string) => dataOf(http.GET('/v1/challenges/{id}', about(id))),
  getAs: (id: string, token: string) =>
    dataOf(
      http.GET('/v1/challenges/{id}', {
        ...about(id),
        headers: { Authorization: `Bearer ${token}` },
      }),
    ),
  edit: (id: string, body: Schemas['ChallengeEdit']) =>
    dataOf(http.PATCH('/v1/challenges/{id}', { ...about(id), body })),
  close: (id: string) => dataOf(http.POST('/v1/challenges/{id}/close', about(id))),
  delete: (id: string) => dataOf(http.DELETE('/v1/challenges/{id}', about(id))),
  nextRound: (id: string, name?: string) =>
    dataOf(http.POST('/v1/challenges/{id}/games', { ...about(id), body: { name } })),
  enterAs: (id: string, name: string, token: string) =>
    dataOf(
      http.POST('/v1/challenges/{id}/games', {
        ...about(id),
        body: { name },
        headers: { Authorization: `Bearer ${token}` },
      }),
    ),

  leaderboard: (id: string, limit: number) =>
    dataOf(http.GET('/v1/challenges/{id}/leaderboard', pageOf(id, undefined, limit))),
  results: (id: string) =>
    allPages((cursor) => dataOf(http.GET('/v1/challenges/{id}/results', pageOf(id, cursor)))),
  /** One entrant's, which the list keeps together. */
  resultsOf(id: string, entrantId: string) {
    const isTheirs = (result: RoundResult) => result.entrantId === entrantId;
    return allPages(async (cursor) => {
      const page = await dataOf(http.GET('/v1/challenges/{id}/results', pageOf(id, cursor)));
      const isPast = page.items.some(isTheirs) && !page.items.slice(-1).some(isTheirs);
      return {
        items: page.items.filter(isTheirs),
        nextCursor: isPast ? undefined : page.nextCursor,
      };
    });
  },
  async rowOf(id: string, entrantId: string) {
    const [row] = await allPages(async (cursor) => {
      const page = await dataOf(http.GET('/v1/challenges/{id}/leaderboard', pageOf(id, cursor)));
      const items = page.items.filter((row) => row.entrantId === entrantId);
      return { items, nextCursor: items.length > 0 ? undefined : page.nextCursor };
    });
    return row;
  },
  replay: (id: string, entrantId: string, round: number) =>
    dataOf(
      http.GET('/v1/challenges/{id}/entrants/{entrantId}/rounds/{round}/replay', {
        params: { path: { id, entrantId, round } },
        parseAs: 'blob',
      }),
    ),
  sheet: (id: string, name: 'leaderboard' | 'results') =>
    dataOf(
      http.GET(`/v1/challenges/{id}/${name}`, {
        ...about(id),
        headers: { Accept: 'text/csv' },
        parseAs: 'blob',
      }),
    ),

  entrants: (id: string) =>
    allPages((cursor) => dataOf(http.GET('/v1/challenges/{id}/entrants', pageOf(id, cursor)))),
  addRoster: (id: string, names: string[]) =>
    dataOf(http.POST('/v1/challenges/{id}/entrants', { ...about(id), body: { names } })),
  rename: (id: string, entrantId: string, name: string) =>
    dataOf(
      http.PATCH('/v1/challenges/{id}/entrants/{entrantId}', {
        ...aboutEntrant(id, entrantId),
        body: { name },
      }),
    ),
  remove: (id: string, entrantId: string) =>
    dataOf(http.DELETE('/v1/challenges/{id}/entrants/{entrantId}', aboutEntrant(id, entrantId))),
  replaceToken: (id: string, entrantId: string) =>
    dataOf(
      http.POST('/v1/challenges/{id}/entrants/{entrantId}/token', aboutEntrant(id, entrantId)),
    ),
};
