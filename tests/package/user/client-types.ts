import { connect, ParlorError, type Game, type PlayedGame } from 'parlor-server/client';

const parlor = connect('http://localhost:3000', { token: undefined });

export async function builtIn() {
  const game = await parlor.start({ kind: 'pokemon', pokemon: { starter: 'Mew' } });
  game.subscribe(
    ({ pokemon }, [event]) => event?.type === 'attacked' && event.damage + pokemon.party.length,
  );
  // @ts-expect-error A state has the view of its own kind only.
  void game.state.duel;
  // @ts-expect-error So has a setup.
  await parlor.start({ kind: 'pokemon', subnautica: {} });
  // @ts-expect-error Options are checked.
  await parlor.start({ kind: 'pokemon', pokemon: { startr: 'Mew' } });

  const opened: PlayedGame<Game> = await parlor.open(game.state.id);
  const state = await opened.myTurn();
  const watched = await parlor.watch<'duel'>(state.watchId);
  // @ts-expect-error A spectator has no moves.
  void watched.move;
  return state.kind === 'subnautica' ? state.subnautica.depth : watched.state.duel.phase;
}

export async function outside() {
  const game = await parlor.start({ kind: 'nim', nim: { sticks: 9 }, opponents: ['bot'] });
  await game.move({ move: 'take', args: { count: 2 } }, { expectedTurn: false, wait: 0 });
  const view: unknown = game.state.nim;
  const same = await parlor.open<'nim'>(game.state.id);
  // @ts-expect-error The fields that all games have are still checked.
  await parlor.start({ kind: 'nim', opponents: ['robot'] });
  return [view, same.state.nim, same.state.legalMoves[0]?.trim(), same.state.events[0]?.message];
}

export async function otherRoutes(id: string): Promise<number | string> {
  parlor.subscribe(({ turn }) => turn + 1);
  const { data: legal } = await parlor.api.GET('/v1/games/{id}/legal-moves', {
    params: { path: { id } },
  });
  for (const entry of legal.items) await (await parlor.open(id)).move(entry);
  // @ts-expect-error A route needs its parameters.
  await parlor.api.GET('/v1/games/{id}');
  // @ts-expect-error A body is checked.
  await parlor.api.POST('/v1/divers', { body: { game: id } });
  // @ts-expect-error So is a query.
  await parlor.api.GET('/v1/games', { params: { query: { limit: 'all' } } });
  const { data: batch } = await parlor.api.POST('/v1/games/{id}/moves/batch', {
    params: { path: { id } },
    body: { moves: ['search'] },
  });
  if (batch.game.kind === 'subnautica') return batch.game.subnautica.depth;
  await parlor.api.DELETE('/v1/players/me');
  try {
    return (await parlor.api.POST('/v1/divers', { body: { gameId: id } })).data.depth;
  } catch (error) {
    if (error instanceof ParlorError) return error.code;
    throw error;
  }
}
