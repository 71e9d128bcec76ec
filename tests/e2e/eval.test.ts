import { answerIn, BotFailure, BUILT_IN_BOTS } from '../../src/cli/eval/bots/bot';
import { compare, meetingsIn, meetingsInLeague } from '../../src/cli/eval/head-to-head';
import { playLocally } from '../../src/cli/eval/local-game';
import { pairedDifferences, summarise } from '../../src/cli/eval/results';
import { parseBot } from '../../src/cli/eval/bots/labels';
import { schedule } from '../../src/cli/eval/schedule';
import { criticalT, differenceInterval, shareInterval } from '../../src/cli/eval/statistics';
import { parseOptions } from '../../src/cli/flags';
import { range } from '../../src/common/lists';
import { Random } from '../../src/engines/kit/random';
import { Kinds } from '../../src/services/kinds/kinds';
import { checkSetup } from '../../src/services/kinds/setup';
import { example, words, workspace } from '../support/eval';
import { startParlor } from '../support/parlor';
import { forms } from '../support/typed-games';

test('the random bot samples open moves, and a bot may give a move with its arguments', async () => {
  const kinds = new Kinds([forms]);
  const setup = { kinds, ...checkSetup(kinds, { kind: 'forms', maxTurns: 1 }) };
  const movesBy = async (bot) => (await playLocally(setup, 'seed', [bot])).replay.moves;
  expect(await movesBy(BUILT_IN_BOTS.random)).toEqual([expect.stringMatching(/^bid {"suit"/)]);
  const args = { text: 'long '.repeat(100) };
  const choose = () => answerIn({ move: 'say', args });
  expect(await movesBy({ choose })).toEqual([`say ${JSON.stringify(args)}`]);
});

test('teammates do not meet', () => {
  const players = [...'abc'].map((bot, index) => ({
    bot,
    team: 1 + (index % 2),
    place: index % 2 ? 3 : 1,
  }));
  const meetings = meetingsIn([...'abc'], [{ round: 1, players }]);
  expect(meetings.map(({ bot, opponent, points }) => bot + opponent + points)).toEqual([
    'ab1',
    'bc0',
  ]);
});

// The expected figures are from SciPy 1.17: stats.t.ppf, stats.sem and stats.ttest_rel.
test.each([
  [1, 12.706204736],
  [2, 4.30265273],
  [3, 3.182446305],
  [4, 2.776445105],
  [49, 2.009575237],
  [199, 1.971956544],
  [99_999, 1.959987708],
])("Student's t for %d degrees of freedom", (degrees, t) => {
  expect(criticalT(degrees)).toBeCloseTo(t, 6);
});

test('means, standard errors and the paired interval', () => {
  const progress = { a: [10, 40, 25, 0, 100, 55], b: [30, 45, 20, 35, 100, 90] };
  const records = Object.entries(progress).flatMap(([bot, values]) =>
    values.map((value, index) => {
      const status = value === 100 ? 'won' : 'ended';
      const player = { bot, status, progress: value, turns: value, refused: index % 2 };
      return { round: index + 1, players: [player] };
    }),
  );
  const near = (number) => expect.closeTo(number, 6);
  expect(summarise(['a', 'b'], records)).toMatchObject([
    { meanProgress: near(38.3333333), standardError: near(14.7572957), medianTurns: 32.5 },
    {
      ...{ rounds: 6, won: 1, refused: 3, medianTurns: 40, standardError: near(13.6422546) },
      difference: {
        mean: 15,
        standardError: near(7.1879529),
        // Of the six differences with -100 and 100.
        interval: [near(-35.4983412), near(57.9983412)],
      },
    },
  ]);
  expect(pairedDifferences(['b', 'a'], records)).toMatchObject([
    { bot: 'a', baseline: 'b', mean: -15 },
  ]);
});

/** How often, in seeded runs, the interval that `run` gives holds the truth. */
function coverage(truth, run, runs = 400) {
  const random = Random.seeded('coverage', String(truth));
  const intervals = range(runs).map((index) => run(random, index));
  expect(intervals.filter(([low, high]) => low === high)).toEqual([]);
  return intervals.filter(([low, high]) => low <= truth && truth <= high).length / runs;
}

test.each([
  [5, 0.2, 0],
  [5, 0.9, 0.1],
  [20, 0.1, 0],
  [20, 0.5, 0.5],
  [50, 0.05, 0],
])(
  "a difference's interval holds in %d rounds of all or nothing, with %d wins against %d",
  (rounds, ours, theirs) => {
    const run = (random) =>
      differenceInterval(
        range(rounds).map(() => 100 * (random.chance(ours) - random.chance(theirs))),
      );
    expect(coverage(100 * (ours - theirs), run)).toBeGreaterThan(0.93);
  },
);

test.each([false, true])(
  'of three, a bot is level with its copy, whoever it follows (mirror: %s)',
  (mirror) => {
    const run = (random, index) => {
      const plan = { seed: String(index), rounds: 20, mirror };
      const records = schedule(['a', 'b', 'clumsy'], { min: 3, max: 3 }, plan).map(
        ({ round, seated }) => {
          const scores = seated.map(
            (_, seat) => random.between(0, 9) + (seated.at(seat - 1) === 'clumsy' ? 5 : 0),
          );
          const placeOf = (seat) => 1 + scores.filter((score) => score > scores[seat]).length;
          return { round, players: seated.map((bot, seat) => ({ bot, place: placeOf(seat) })) };
        },
      );
      return compare(meetingsIn(['a', 'b'], records))[0].interval;
    };
    expect(coverage(0.5, run, 150)).toBeGreaterThan(0.92);
  },
);

test.each([
  ['bot', 'Big model=bot.mjs', 'Big model', 'bot.mjs'],
  ['bot', 'search:1', undefined, 'search:1'],
  ['command', 'org/small-1.5=python3 bot.py --heat=1', 'org/small-1.5', 'python3 bot.py --heat=1'],
  ['command', 'python3 bot.py --heat=1', undefined, 'python3 bot.py --heat=1'],
  ['command', 'PPO=sh bot.sh', 'PPO', 'sh bot.sh'],
  ['command', 'A=MODEL=small sh bot.sh', 'A', 'MODEL=small sh bot.sh'],
  ['command', 'MODEL=small sh bot.sh', undefined, 'MODEL=small sh bot.sh'],
  ['command', 'DEBUG=true sh bot.sh', undefined, 'DEBUG=true sh bot.sh'],
  ['command', 'PYTHONPATH=./src sh bot.sh', undefined, 'PYTHONPATH=./src sh bot.sh'],
])('--%s %j has the label %s', (type, text, label, source) => {
  expect(parseBot(type, text)).toEqual({ type, label, source });
});

test("a share's interval holds the true share 95% of the time, near enough, even in few games", () => {
  const choose = (n, k) => range(k).reduce((ways, index) => (ways * (n - index)) / (index + 1), 1);
  for (const games of [1, 5, 20, 50]) {
    const intervals = range(games + 1).map((wins) =>
      shareInterval(range(games).map((game) => Number(game < wins))),
    );
    for (const share of [0.02, 0.1, 0.3, 0.5, 0.75, 0.95]) {
      const chanceOf = (wins) =>
        choose(games, wins) * share ** wins * (1 - share) ** (games - wins);
      const covered = intervals.reduce(
        (sum, [low, high], wins) => sum + (low <= share && share <= high ? chanceOf(wins) : 0),
        0,
      );
      expect(covered).toBeGreaterThan(0.94);
    }
  }
});

test('pairs are compared by place, and the games of one seed are one sample', () => {
  const game = (round, places) => ({
    round,
    players: Object.entries(places).map(([bot, place]) => ({ bot, place })),
  });
  const records = range(20).flatMap((round) => [
    game(round, { a: 1, b: 2, c: 2 }),
    game(round, { b: 1, c: 2, a: 3 }),
  ]);
  const [ab, ac, bc] = compare(meetingsIn(['a', 'b', 'c'], records));
  expect([ab, ac.opponent, bc]).toMatchObject([
    { bot: 'a', opponent: 'b', won: 20, drawn: 0, lost: 20, score: 0.5 },
    'c',
    { bot: 'b', opponent: 'c', won: 20, drawn: 20, lost: 0, score: 0.75 },
  ]);
  // Twenty halves and the four extremes: t of 23 degrees is 2.0686576, and the error √(1 / 23 / 24).
  expect(ab.interval).toEqual([expect.closeTo(0.41195, 4), expect.closeTo(0.58805, 4)]);
});

test("a league's game that the bot left is lost before it ends, and one that was closed is not counted", () => {
  const results = [
    { round: 1, status: 'won', place: 1, opponents: [{ name: 'Ann', place: 2 }] },
    { round: 2, status: 'lost', opponents: [{ name: 'Ann' }] },
    { round: 3, status: 'ended', opponents: [{ name: 'Ann' }] },
  ];
  expect(compare(meetingsInLeague('bot', results))).toMatchObject([
    { opponent: 'Ann', won: 1, drawn: 0, lost: 1, score: 0.5 },
  ]);
});

test('where a game has leave, a bot that fails comes last, and the rest play on to their scores', async () => {
  const kinds = new Kinds([require(example('games/tricks.js'))]);
  const setup = { ...checkSetup(kinds, { kind: 'tricks' }), kinds };
  const failing = { choose: () => Promise.reject(new BotFailure('broke')) };
  const { random, 'search:1': search } = BUILT_IN_BOTS;
  const { outcomes, replay } = await playLocally(setup, 'deal', [failing, random, search, random]);
  const [leaver, ...rest] = outcomes;
  expect(leaver).toMatchObject({ status: 'lost', place: 4, failure: 'broke' });
  const best = Math.max(...rest.map(({ score }) => score));
  expect(best).toBeGreaterThan(0);
  expect(rest.map(({ place }) => place === 1)).toEqual(rest.map(({ score }) => score === best));

  const parlor = await startParlor({ games: [setup.kind.definition] });
  const { seats } = (await parlor.post('/v1/replays', { ...replay, content: {} }).expect(201)).body;
  expect(seats).toMatchObject(outcomes.map(({ place, score }) => ({ place, score })));
});

test('with seats it leads with results, and a mirror seats everyone everywhere', async () => {
  const space = workspace();
  const game = ['connect-four', '--game', example('games/connect-four.js')];
  const flags = words('--bot search:1 --bot random --rounds 2 --mirror --seed s --out out');
  const { stdout } = await space.run([...game, ...flags]);
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    'connect-four, normal, 2 rounds, --seed s --mirror',
    '',
    'Bot       Opponent  Won  Drawn  Lost      Score (95% interval)',
    'search:1  random      4      0     0  100.0% (12.5% to 100.0%)',
  ]);
  const lines = space.readLines('out/rounds.jsonl');
  expect(lines.map(({ players }) => players[0].bot).join()).toBe('search:1,random,search:1,random');
  expect(lines.map(({ seed }) => seed === lines[0].seed)).toEqual([true, true, false, false]);
});

test('an option takes the type that its schema gives it', () => {
  const properties = {
    name: { type: 'string' },
    level: { enum: ['1', 2] },
    size: { type: 'integer' },
    clues: { type: 'boolean' },
    list: { type: 'array' },
  };
  const typed = { name: '007', level: '1', size: '3', clues: 'true', list: '[1]', other: 'x' };
  expect(parseOptions(typed, { properties })).toEqual({
    ...{ name: '007', level: '1', size: 3, clues: true, list: [1], other: 'x' },
  });
});

test('a bot sees what the API would answer, whatever it does to it, and its replay imports', async () => {
  const space = workspace({
    'vandal.mjs': `
      import { appendFileSync } from 'node:fs';
      const wreck = (value) => {
        if (typeof value !== 'object') return;
        for (const key of Object.keys(value)) (wreck(value[key]), delete value[key]);
      };
      export default (game) => {
        appendFileSync('seen.jsonl', JSON.stringify(game) + '\\n');
        console.log('Thinking');
        const move = game.legalMoves.at(-1);
        wreck(game);
        return move;
      };`,
  });
  const { results } = await space.report(
    words('subnautica --bot vandal.mjs --difficulty hard --max-turns 12 --rounds 1 --out out'),
  );
  const [line] = space.readLines('out/rounds.jsonl');
  const replay = JSON.parse(space.read(`out/${line.replay}`));
  const parlor = await startParlor();
  const imported = (await parlor.post('/v1/replays', replay).expect(201)).body;
  expect(imported).toMatchObject({ turn: 12, progress: results[0].meanProgress });

  const seen = space.readLines('seen.jsonl');
  expect(seen).toHaveLength(12);
  expect(space.read('seen.jsonl')).not.toContain(line.seed);
  const text = expect.any(String);
  for (const game of seen) {
    const query = `turn=${game.turn}&include=gameText${game.turn === 0 ? ',rulesText' : ''}`;
    const { seed, ...answered } = (await parlor.get(`/v1/games/${imported.id}?${query}`)).body;
    const own = { id: text, watchId: text, createdAt: text, updatedAt: text, aids: [] };
    expect(game).toEqual({ ...answered, ...own });
  }
});

test('prints a table, in which bots have played the same seeds', async () => {
  const args = words('pokemon --bot random --bot random --bot hints --max-turns 40 --rounds 3');
  const { stdout } = await workspace().run(args);
  const [title, , , first, second, third] = stdout.split('\n');
  expect(title).toMatch(/^pokemon, normal, 3 rounds, --seed [0-9a-f]{32}$/);
  expect(first).toMatch(/^random +\d+\.\d ± \d+\.\d +0\/3 +40 +0$/);
  expect(second).toMatch(/^random \(2\) .* \+0\.0 \(-87\.8 to \+87\.8\)$/);
  expect(third).toMatch(/^hints .* \(.+ to .+\)$/);
});
