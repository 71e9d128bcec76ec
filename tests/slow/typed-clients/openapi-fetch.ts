import createClient from 'openapi-fetch';
import type { components, paths } from './generated/openapi-typescript';

const api = createClient<paths>({ baseUrl: process.argv[2] });

async function start(body: components['schemas']['NewGame']) {
  const { data, error } = await api.POST('/v1/games', { body });
  if (error) throw new Error(error.detail);
  return data;
}

const codeFor = async (id: string) =>
  (await api.GET('/v1/games/{id}', { params: { path: { id } } })).error?.code;

async function uploadAndWin(body: string) {
  const book = await api.POST('/v1/recipe-books', { body });
  let game = await start({ kind: 'subnautica', subnautica: { recipeBookId: book.data?.id } });
  const params = { path: { id: game.id } };
  while (game.status === 'playing') {
    const hint = await api.GET('/v1/games/{id}/hint', { params });
    if (hint.error) throw new Error(hint.error.detail);
    const moved = await api.POST('/v1/games/{id}/moves', {
      params,
      body: { move: hint.data.move },
    });
    if (moved.error) throw new Error(moved.error.detail);
    game = moved.data;
  }
  return game.id;
}
