import { storage } from '../state/storage';
import { signingUpAs } from './account';
import { allPages, dataOf, http } from './http';
import type { Game, NewGame } from './types';

export interface PageRequest {
  limit: number;
  cursor?: string;
}

/** What a game that has no UI of its own is drawn from. */
export const WITH_BOARD = { include: ['gameBoard' as const, 'boardText' as const] };

const about = (id: string) => ({ params: { path: { id } } });
const once = (id: string, key: string) => ({
  params: { path: { id }, query: WITH_BOARD },
  headers: { 'Idempotency-Key': key },
});
const newestFirst = (page: PageRequest) => ({ ...page, order: 'desc' as const });

/** A file goes as its bytes, since the server works out how it is encoded. */
const upload = (path: '/v1/recipe-books' | '/v1/item-banks', file: File) =>
  signingUpAs(storage.name.read() || 'Guest', () =>
    dataOf(
      http.POST(path, {
        body: '' as never,
        bodySerializer: () => file,
        headers: { 'Content-Type': 'text/plain' },
      }),
    ),
  );

export const api = {
  kinds: () => dataOf(http.GET('/v1/kinds')),
  create: (body: NewGame, playerName: string) =>
    signingUpAs(playerName, () =>
      dataOf(http.POST('/v1/games', { body, params: { query: { wait: 0 } } })),
    ),
  games: (query: PageRequest & { status?: Game['status'] }) =>
    dataOf(http.GET('/v1/games', { params: { query } })),
  tables: () => dataOf(http.GET('/v1/tables')),
  rematch: (id: string) => dataOf(http.POST('/v1/games/{id}/rematch', about(id))),
  game: (id: string, turn?: number) =>
    dataOf(
      http.GET('/v1/games/{id}', { params: { path: { id }, query: { ...WITH_BOARD, turn } } }),
    ),
  rules: (id: string) =>
    dataOf(
      http.GET('/v1/games/{id}', { params: { path: { id }, query: { include: ['rulesText'] } } }),
    ),
  deleteGame: (id: string) => dataOf(http.DELETE('/v1/games/{id}', about(id))),
  moves: (id: string, page: PageRequest) =>
    dataOf(
      http.GET('/v1/games/{id}/moves', { params: { path: { id }, query: newestFirst(page) } }),
    ),
  legalMoves: (id: string) => dataOf(http.GET('/v1/games/{id}/legal-moves', about(id))),
  hint: (id: string) => dataOf(http.GET('/v1/games/{id}/hint', about(id))),
  fork: ({ id, playerName }: Game, body: { turn: number; takeSpectators: boolean }, key: string) =>
    signingUpAs(playerName, () =>
      dataOf(http.POST('/v1/games/{id}/forks', { ...once(id, key), body })),
    ),
  replay: (id: string) =>
    dataOf(http.GET('/v1/games/{id}/replay', { ...about(id), parseAs: 'blob' })),
  importReplay: (file: File) =>
    signingUpAs(storage.name.read() || 'Guest', () =>
      dataOf(http.POST('/v1/replays', { body: '' as never, bodySerializer: () => file })),
    ),

  watched: (watchId: string, turn?: number) =>
    dataOf(
      http.GET('/v1/watch/{watchId}', {
        params: { path: { watchId }, query: { ...WITH_BOARD, turn } },
      }),
    ),
  watchedMoves: (watchId: string, page: PageRequest) =>
    dataOf(
      http.GET('/v1/watch/{watchId}/moves', {
        params: { path: { watchId }, query: newestFirst(page) },
      }),
    ),

  species: () => dataOf(http.GET('/v1/species')),
  recipeBook: (id: string) => dataOf(http.GET('/v1/recipe-books/{id}', about(id))),
  itemBank: (id: string) => dataOf(http.GET('/v1/item-banks/{id}', about(id))),
  uploadRecipeBook: (file: File) => upload('/v1/recipe-books', file),
  uploadItemBank: (file: File) => upload('/v1/item-banks', file),

  divers: () =>
    allPages((cursor) =>
      dataOf(http.GET('/v1/divers', { params: { query: { limit: 200, cursor } } })),
    ),
  diver: (id: string) => dataOf(http.GET('/v1/divers/{id}', about(id))),
  saveDiver: ({ id: gameId, playerName }: Game) =>
    signingUpAs(playerName, () => dataOf(http.POST('/v1/divers', { body: { gameId } }))),
  overwriteDiver: (id: string, gameId: string) =>
    dataOf(http.PUT('/v1/divers/{id}', { ...about(id), body: { gameId } })),
  deleteDiver: (id: string) => dataOf(http.DELETE('/v1/divers/{id}', about(id))),
};
