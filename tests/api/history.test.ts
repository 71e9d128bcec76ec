import { range } from '../../src/common/lists';
import { kindNames } from '../support/kinds';
import { startParlor } from '../support/parlor';
import { expectProblem, historyOf, playBatch, playOn } from '../support/playthrough';
import { roaming, searches } from '../support/playthrough';
import { sweep } from '../support/sweeps';

const TURNS = sweep(16, 50);

let parlor;
beforeEach(async () => (parlor = await startParlor()));

describe.each(kindNames)('a game of %s', (kind) => {
  test.each([{ seed: 'past' }, {}])('shows each turn as it was answered: %j', async (setup) => {
    const game = await parlor.newGame({ kind, maxTurns: TURNS, ...setup });
    const answers = await playOn(parlor, game, roaming(parlor, 'past', TURNS));
    for (const [turn, answer] of answers.entries()) {
      await parlor.get(`/v1/games/${game.id}?turn=${turn}`).expect(200, answer);
    }
    const history = await historyOf(parlor, game);
    expect(history).toMatchObject(
      answers.slice(1).map(({ turn, events, updatedAt }) => ({ turn, events, at: updatedAt })),
    );
    for (const { turn, move } of history) expect(answers[turn - 1].legalMoves).toContain(move);
  });
});

test('a turn yet to come is refused, naming those there are', async () => {
  const game = await parlor.play(await parlor.newGame({ kind: 'subnautica' }), 'search');
  const request = parlor.get(`/v1/games/${game.id}?turn=2`);
  expect((await expectProblem(request, 400, 'invalid-request')).detail).toContain('0 to 1');
});

describe('the pages of a history', () => {
  async function pagesOf({ id }, query) {
    const pages = [];
    let cursor = '';
    do {
      const { body } = await parlor.get(`/v1/games/${id}/moves?${query}${cursor}`).expect(200);
      pages.push(body.items.map(({ turn }) => turn));
      cursor = body.nextCursor && `&cursor=${body.nextCursor}`;
    } while (cursor);
    return pages;
  }

  async function gameOf(...batches) {
    const game = await parlor.newGame({ kind: 'subnautica' });
    for (const size of batches) await playBatch(parlor, game, searches(size));
    return game;
  }

  test.each([
    [[], 'limit=2', '[[]]'],
    [[], 'order=desc', '[[]]'],
    [[1, 3], 'limit=2', '[[1,2],[3,4]]'],
    [[3, 1], 'limit=2&order=desc', '[[4,3],[2,1]]'],
    [[5], 'limit=2', '[[1,2],[3,4],[5]]'],
    [[5], 'limit=2&order=desc', '[[5,4],[3,2],[1]]'],
  ])('after batches of %j, with %s, are %s', async (batches, query, pages) => {
    expect(await pagesOf(await gameOf(...batches), query)).toEqual(JSON.parse(pages));
  });

  test('hold 50 turns by default, and miss none of a long game', async () => {
    const game = await gameOf(1000, 1, 1000, 99);
    const turns = range(2100).map((before) => before + 1);
    expect((await parlor.get(`/v1/games/${game.id}/moves`)).body.items).toHaveLength(50);
    expect((await pagesOf(game, 'limit=333')).flat()).toEqual(turns);
    expect((await pagesOf(game, 'limit=1000&order=desc')).flat()).toEqual(turns.toReversed());
  });
});
