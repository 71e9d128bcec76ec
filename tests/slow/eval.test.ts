import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { example, words, workspace } from '../support/eval';
import { auction, guess } from '../support/games';
import { startParlor } from '../support/parlor';
import { serveHandler } from '../support/play';
import { proxyTo } from '../support/proxy';
import { pledges } from '../support/typed-games';
import { until } from '../support/until';

const GUESS = ['guess', '--game', example('games/guess.js')];
const PYTHON = `python3 ${example('bots/bot.py')}`;
const bisect = '({ guess: { low, high } }) => String((low + high) >> 1)';

describe('a bot that fails', () => {
  /** Fails at its fourth move ever, which is in the first round, and plays on in the second. */
  const failing = (fault) => `
    import { existsSync, writeFileSync } from 'node:fs';
    export const choose = (game) => {
      if (game.turn === 3 && (game.refusedMove || !existsSync('failed'))) {
        writeFileSync('failed', '');
        ${fault}
      }
      return 'search';
    };
    export default choose;`;
  const asCommand = `
    import { createInterface } from 'node:readline';
    import choose from './bot.mjs';
    for await (const line of createInterface(process.stdin)) console.log(await choose(JSON.parse(line)));`;
  const [MODULE, COMMAND] = [words('--bot bot.mjs'), ['--command', 'node main.mjs']];
  const SLOW = /^gave no move within 3 s$/;
  const REFUSED = /^had 10 moves in a row refused: "fly" is not a move/;

  test.each([
    [MODULE, 'throw new TypeError("oops");', /^threw TypeError: oops$/],
    [MODULE, 'for (;;);', SLOW],
    [MODULE, 'return new Promise(() => {});', SLOW],
    [MODULE, 'process.exit(7);', /^exited with code 7$/],
    [MODULE, 'return new Promise(() => setTimeout(() => null.x));', /^threw TypeError/],
    [MODULE, 'return;', /^returned undefined, not a move$/],
    [MODULE, 'return "fly";', REFUSED],
    [COMMAND, 'process.exit(7);', /^exited with code 7$/],
    [COMMAND, 'for (;;);', SLOW],
    [COMMAND, 'return "fly";', REFUSED],
    [COMMAND, 'return new Promise(() => process.stdout.write("x".repeat(2e5)));', /no end/],
  ])('loses only that round: %j that does %s', async (bot, fault, reason) => {
    const space = workspace({ 'bot.mjs': failing(fault), 'main.mjs': asCommand });
    const limit = reason === SLOW ? 3 : 50;
    const args = words(`subnautica --rounds 2 --max-turns 6 --out out --bot-timeout ${limit}`);
    const [result] = (await space.report([...args, ...bot])).results;

    expect(result.failures).toEqual([{ round: 1, reason: expect.stringMatching(reason) }]);
    expect(result.refused).toBe(reason === REFUSED ? 10 : 0);
    const [first, second] = space.readLines('out/rounds.jsonl');
    expect(first.players).toMatchObject([{ status: 'lost', turns: 4 }]);
    expect(second.players).toMatchObject([{ endReason: 'turn-limit', turns: 6 }]);
    const { moves } = JSON.parse(space.read(`out/${first.replay}`));
    expect(moves).toEqual(['search', 'search', 'search', 'quit']);
  });

  test('is told why its move was refused, and may try again', async () => {
    const space = workspace({
      'bot.cjs': `module.exports = (game) =>
        game.refusedMove?.code === 'out-of-range' ? (${bisect})(game) : 'x';`,
    });
    const { results, moves } = await space.report([...GUESS, ...words('--bot bot.cjs --rounds 4')]);
    expect(results).toMatchObject([{ won: 4, refused: moves, failures: [] }]);
  });
});

describe('--out', () => {
  const RUN = words('pokemon --bot random --bot hints --max-turns 30');
  const OUT = words('--out out');

  test('resumes past a line that was cut short, and gives what one run would', async () => {
    const space = workspace();
    const { seed } = await space.report([...RUN, ...OUT, '--rounds', '2']);
    writeFileSync(
      join(space.cwd, 'out/rounds.jsonl'),
      space.read('out/rounds.jsonl').slice(0, -20),
    );

    const resumed = await space.report([...RUN, ...OUT, '--rounds', '3']);
    const whole = await space.report([...RUN, '--rounds', '3', '--seed', seed]);
    expect(resumed.results).toEqual(whole.results);
    expect([resumed.moves, whole.moves]).toEqual([3 * 30, 6 * 30]);
    expect(space.readLines('out/rounds.jsonl')).toHaveLength(6);
    expect(readdirSync(join(space.cwd, 'out/replays'))).toHaveLength(6);
  });

  test('refuses another setup, and changes nothing', async () => {
    const space = workspace();
    await space.report([...RUN, ...OUT, '--rounds', '1']);
    const before = space.read('out/rounds.jsonl');
    for (const [change, name] of [
      ['--seed 2', 'seed'],
      ['--option battles=full', 'options'],
      ['--max-turns 31', 'maxTurns'],
      ['--bot-timeout 11', 'botTimeout'],
      ['--transcripts', 'transcripts'],
    ]) {
      const { code, stderr } = await space.run([...RUN, ...OUT, ...words(change)]);
      expect([code, stderr]).toEqual([1, expect.stringContaining(`another run, with ${name}`)]);
    }
    expect(space.read('out/rounds.jsonl')).toBe(before);

    const { parlorVersion, ...setup } = JSON.parse(space.read('out/setup.json'));
    expect(parlorVersion).toBe(require('../../package.json').version);
    writeFileSync(join(space.cwd, 'out/setup.json'), JSON.stringify(setup));
    expect((await space.run([...RUN, ...OUT])).stderr).toMatch(/another version of Parlor/);
  });

  test('takes another bot in a one-player run, and plays only that one', async () => {
    const space = workspace({ 'last.mjs': 'export default (game) => game.legalMoves.at(-1);' });
    const run = (bots) => words(`subnautica --max-turns 9 --seed s --rounds 3 ${bots}`);
    await space.report([...run('--bot base=random --bot hints'), ...OUT]);
    const added = await space.report([...run('--bot mine=last.mjs'), ...OUT]);
    const whole = await space.report(run('--bot base=random --bot hints --bot mine=last.mjs'));
    expect(added).toEqual({ ...whole, moves: 27, seconds: added.seconds });
    expect(added.differences.map(({ bot, baseline }) => `${bot} - ${baseline}`)).toEqual([
      'hints - base',
      'mine - base',
      'mine - hints',
    ]);

    const longer = await space.report([...run('--bot hints --rounds 4'), ...OUT]);
    expect(longer).toMatchObject({ moves: 9, results: [{ bot: 'hints', rounds: 4 }] });
    writeFileSync(join(space.cwd, 'last.mjs'), 'export default () => "search";');
    const changed = await space.run([...run('--bot mine=last.mjs'), ...OUT]);
    expect(changed.stderr).toMatch(/a different bot named mine/);
  });

  test('takes no other bot where they play each other', async () => {
    const space = workspace();
    const run = words('duel --bot random --bot hints --rounds 1 --max-turns 8 --out out');
    await space.report(run);
    expect((await space.run([...run, '--bot', 'x=random'])).stderr).toMatch(/with bots/);
  });
});

test('--jobs plays games at once with copies of the bot, stops, resumes and gives the same results', async () => {
  // No copy answers until three are running, so one job at a time would forfeit.
  const space = workspace({
    'bot.mjs': `import { readdirSync, writeFileSync } from 'node:fs';
      import { setTimeout } from 'node:timers/promises';
      import { threadId } from 'node:worker_threads';
      const { COPIES = 1, TIRED } = process.env;
      let moves = 0;
      export default async (game) => {
        writeFileSync('copy-' + threadId, '');
        while (readdirSync('.').filter((name) => name.startsWith('copy-')).length < COPIES) await setTimeout(10);
        return TIRED && ++moves > 10 ? { stop: 'tired' } : game.legalMoves.at(-1);
      };`,
  });
  const run = words('subnautica --bot bot.mjs --bot random --max-turns 8 --rounds 7 --seed s');
  const jobs = words('--jobs 3 --out out');
  const stopped = await space.run([...run, ...jobs], { COPIES: '3', TIRED: '1' });
  expect(stopped.stderr).toMatch(/stopped the run.*tired/);
  expect(space.readLines('out/rounds.jsonl').length).toBeGreaterThanOrEqual(3);
  const resumed = await space.report([...run, ...jobs]);
  expect(resumed.results).toEqual((await space.report(run)).results);
  expect(space.readLines('out/rounds.jsonl')).toHaveLength(14);
});

test('an interrupted run stops its bot', async () => {
  const space = workspace();
  const run = space.start(['subnautica', '--command', 'touch started; sleep 600; true']);
  await until(() => existsSync(join(space.cwd, 'started')));
  run.child.kill('SIGINT');
  // The bot shares standard error, which closes only when it has gone too.
  expect(await run.exited).toBe(130);
});

describe('with seats', () => {
  const files = {
    'auction.cjs': `require(${JSON.stringify(require.resolve('tsx/cjs'))});
      const { auction } = require(${JSON.stringify(require.resolve('../support/games'))});
      module.exports = { ...auction, seats: { min: 2, max: 2 } };`,
    'high.mjs': `import { appendFileSync } from 'node:fs';
      export default (game) => (appendFileSync('seen.jsonl', JSON.stringify(game) + '\\n'), 'high');`,
    'low.mjs': "export default () => 'low';",
    'broken.mjs': 'export default () => null.x;',
  };

  test('each pair meets, changing seats, and a replay imports', async () => {
    const space = workspace(files);
    const { results } = await space.report(
      words(
        'auction --game auction.cjs --bot high.mjs --bot low.mjs --bot broken.mjs --rounds 2 --out out',
      ),
    );
    expect(results).toMatchObject([4, 2, 0].map((won) => ({ rounds: 2, games: 4, won })));
    const lines = space.readLines('out/rounds.jsonl');
    expect(lines.filter(({ game }) => game === 1).map(({ players }) => players[0].bot)).toEqual([
      'high.mjs',
      'low.mjs',
    ]);
    const messages = space
      .readLines('seen.jsonl')
      .flatMap(({ events }) => events.map((e) => e.message));
    expect(messages).toContain('You bid high.');
    expect(messages).not.toContain('You bid low.');

    const parlor = await startParlor({ games: [auction] });
    for (const { replay, players } of lines) {
      const { body } = await parlor.post('/v1/replays', JSON.parse(space.read(`out/${replay}`)));
      expect(body).toMatchObject({ status: players[0].status, turn: players[0].turns });
    }
  });

  test("one bot meets the game's own", async () => {
    const space = workspace();
    const { results } = await space.report(words('duel --bot random --rounds 2 --out out'));
    expect(results).toMatchObject([{ bot: 'random', rounds: 2, games: 2 }]);
    expect(space.readLines('out/rounds.jsonl').map(({ players }) => players[0].bot)).toEqual([
      'random',
      '(built in)',
    ]);
  });
});

describe('in a challenge', () => {
  async function challenge(terms) {
    const organiser = await (await startParlor({ games: [guess, pledges] })).signUp();
    const { id } = (await organiser.post('/v1/challenges', { title: 'T', rounds: 3, ...terms }))
      .body;
    const board = async () => (await organiser.get(`/v1/challenges/${id}/leaderboard`)).body.items;
    return { organiser, board, args: ['--server', organiser.url, '--challenge', id] };
  }

  test('a bot enters, and its figures are those of the leaderboard', async () => {
    const { args, board } = await challenge({ kind: 'guess', maxTurns: 4, rounds: 6 });
    const space = workspace({
      'half.mjs': `export default (game) => {
        const isTold = game.gameText.includes('Moves:') && 'rulesText' in game === (game.turn === 0);
        return isTold ? (${bisect})(game) : { stop: 'untold' };
      };`,
    });
    const first = await space.run([...args, '--bot', './half.mjs', '--json']);
    const [{ name, won, meanProgress, standardError }] = await board();
    const near = (number) => expect.closeTo(number, 1);
    const figures = { won, meanProgress: near(meanProgress), standardError: near(standardError) };
    expect(name).toBe('half.mjs');
    expect(JSON.parse(first.stdout).results).toMatchObject([{ rounds: 6, ...figures }]);

    const [, PARLOR_TOKEN] = /PARLOR_TOKEN=(\S+)/.exec(first.stderr);
    const again = await space.report(['guess', ...args, '--bot', 'half.mjs'], { PARLOR_TOKEN });
    expect(again).toMatchObject({ moves: 0, results: [figures] });
  });

  test('--out keeps the rounds and transcripts across a stop', async () => {
    const { args, organiser } = await challenge({ kind: 'subnautica', maxTurns: 3, rounds: 2 });
    const space = workspace({
      'bot.mjs': `export default ({ turn, challenge, refusedMove }) => {
        if (process.env.TIRED && challenge.round === 2 && turn === 1) return { stop: 'tired' };
        return turn === 0 && !refusedMove ? 'fly' : 'search';
      };`,
    });
    const run = [...args, ...words('--bot org/mine=bot.mjs --out out --transcripts')];
    const { stderr } = await space.run(run, { TIRED: '1' });
    const [, token] = /player org\/mine.*PARLOR_TOKEN=(\S+)/.exec(stderr);
    expect((await space.run(run)).stderr).toMatch(/give --token/);
    expect((await space.run([...run, '--token', organiser.token])).stderr).toMatch(/playerId/);

    await space.report([...run, '--token', token]);
    const lines = space.readLines('out/rounds.jsonl');
    expect(lines).toMatchObject([{ round: 1, players: [{ refused: 1 }] }, { round: 2 }]);
    expect(space.readLines(`out/${lines[1].transcript}`)).toMatchObject([
      ...[
        { move: 'fly' },
        { move: 'search' },
        { stop: 'tired' },
        { move: 'search' },
        { move: 'search' },
      ],
      { isFinal: true, shown: { id: lines[1].gameId, endReason: 'turn-limit' } },
    ]);
  });

  test('a crash costs a round, and hints play only where they are allowed', async () => {
    const strict = await challenge({ kind: 'subnautica', maxTurns: 5 });
    const space = workspace();
    expect((await space.run([...strict.args, '--bot', 'hints'])).stderr).toMatch(/not allow hints/);
    expect(await strict.board()).toEqual([]);
    const crashed = await space.report([...strict.args, '--command', 'exit 1', '--name', 'Crash']);
    expect(crashed.results[0].failures).toHaveLength(3);
    expect(await strict.board()).toMatchObject([{ name: 'Crash', played: 3 }]);

    const { args, organiser } = await challenge({ kind: 'subnautica', maxTurns: 5, hints: true });
    const { moves } = await space.report([...args, '--bot', 'hints', '--token', organiser.token]);
    expect(moves).toBe(15);
  });

  test('a bot loses no move to a 503 or to a lost response', async () => {
    const { organiser, args } = await challenge({ kind: 'guess', rounds: 1 });
    const proxy = await proxyTo(organiser.url);
    proxy.next(/^POST .*\/moves/, [503], 'lose-response');
    const space = workspace({
      'half.mjs': `export default (game) => game.gameText.includes('Moves:') && (${bisect})(game);`,
    });
    const flags = ['--server', proxy.url, '--token', organiser.token];
    const { results, moves } = await space.report([...args, ...flags, '--bot', 'half.mjs']);
    expect(results).toMatchObject([{ won: 1, failures: [] }]);
    expect(proxy.sent(/^POST .*\/moves/)).toHaveLength(moves + 2);
  });

  test('two bots enter a round-robin, one stops and resumes, and both report the pair', async () => {
    const terms = { kind: 'duel', pairingSystem: 'round-robin', rounds: undefined, maxTurns: 14 };
    const { organiser, args, board } = await challenge(terms);
    const roster = await organiser.post(`/v1/challenges/${args[3]}/entrants`, {
      names: ['Ann', 'Ben'],
    });
    const [ann, ben] = roster.body.items.map(({ token }) => [...args, '--token', token]);
    const space = workspace({
      'first.mjs': `import { appendFileSync } from 'node:fs';
        export default (game) => {
          if (process.env.TIRED && game.turn > 3) return { stop: 'tired' };
          appendFileSync('seen.jsonl', JSON.stringify(game) + '\\n');
          return game.legalMoves[0];
        };`,
    });
    const searching = space.report([...ann, '--bot', 'search:1']);
    const stopped = await space.run([...ben, '--bot', 'first.mjs'], { TIRED: '1' });
    expect([stopped.code, stopped.stderr]).toEqual([1, expect.stringContaining('same token')]);
    const reports = await Promise.all([searching, space.report([...ben, '--bot', 'first.mjs'])]);

    const rows = await board();
    for (const [index, [name, opponent]] of [
      ['Ann', 'Ben'],
      ['Ben', 'Ann'],
    ].entries()) {
      const { won, drawn, lost, points } = rows.find((row) => row.name === name);
      expect(reports[index]).toMatchObject({
        headToHead: [{ opponent, won, drawn, lost, score: points / 2 }],
        results: [{ games: 2, refused: 0, failures: [] }],
      });
    }
    const seen = space.readLines('seen.jsonl');
    expect(seen.filter(({ gameText }) => !gameText.includes('Moves:'))).toEqual([]);
    // Once in each game, and again after the stop.
    expect(seen.filter(({ rulesText }) => rulesText)).toHaveLength(3);
  });

  test('a teammate in a league is not an opponent', async () => {
    const { args } = await challenge({ kind: 'pledges', seatCount: 3, rounds: 1 });
    const space = workspace({ 'one.mjs': `export default () => 'pledge 1';` });
    const reports = await Promise.all(
      ['Ann', 'Ben', 'Cy'].map((name) =>
        space.report([...args, '--bot', 'one.mjs', '--name', name]),
      ),
    );
    expect(reports.map(({ headToHead }) => headToHead.length).sort()).toEqual([1, 1, 2]);
  });
});

describe('the examples', () => {
  test('the Python bot plays', async () => {
    const { results } = await workspace().report([...GUESS, '--command', PYTHON, '--rounds', '3']);
    expect(results).toMatchObject([{ bot: PYTHON, won: 3, refused: 0 }]);
  });

  /** Answers with each of `faults` in turn, and then with the lowest move. */
  async function standIn(faults) {
    const requests = [];
    const app = express().post('/v1/chat/completions', express.json(), (request, response) => {
      requests.push({ at: performance.now(), headers: request.headers, ...request.body });
      const fault = faults.shift();
      if (fault) return fault(response);
      const [, move] = /Moves: (\d+)/.exec(request.body.messages[1].content);
      const replies = [
        `The lowest.\n\n**${move}**\n`,
        `The lowest:\n\`\`\`\n${move}\n\`\`\``,
        [{ type: 'thinking' }, { type: 'text', text: move }],
      ];
      const message = { content: replies[move % replies.length] };
      response.json({ choices: [{ message }], usage: { total_tokens: 7 } });
    });
    const OPENAI_BASE_URL = `${await serveHandler(app)}/v1/`;
    return { requests, env: { OPENAI_BASE_URL, OPENAI_API_KEY: 'key', MODEL: 'small' } };
  }
  const busy = (status, wait) => (response) =>
    response.status(status).set('Retry-After', wait).end();
  const MODEL = [
    ...[...GUESS, '--bot', example('bots/model.mjs')],
    ...words('--option max=12 --seed s --rounds 2 --out out --transcripts'),
  ];

  test('the model bot is sent rules, text and its last moves, and outlasts a short outage', async () => {
    const dropped = (response) => response.socket.destroy();
    const { requests, env } = await standIn([
      dropped,
      busy(429, '1'),
      busy(503, new Date(0).toUTCString()),
    ]);
    const space = workspace({ 'rules.txt': 'Guess well.' });
    const { results } = await space.report(MODEL, { ...env, RULES_FILE: 'rules.txt' });

    expect(results).toMatchObject([{ won: 2, refused: 0, failures: [] }]);
    expect(requests[2].at - requests[1].at).toBeGreaterThan(990);
    expect(requests[5]).toMatchObject({ headers: { authorization: 'Bearer key' }, model: 'small' });
    const [system, user] = requests[5].messages.map(({ content }) => content);
    expect(system).toContain(guess.rules);
    expect(system).toContain('Guess well.');
    const lines = space.readLines('out/transcripts/round-1-game-1.jsonl');
    expect(user).toContain(`oldest first: 1, 2\n\n${lines[2].shown.gameText}`);
    expect(lines[0]).toMatchObject({ move: '1', note: { usage: { total_tokens: 7 }, tries: 4 } });
  });

  test('the model bot plays no line of a reply that failed, was cut off or was declined', async () => {
    const message = { content: 'I could\nquit' };
    const bodies = [
      { error: { code: 502, message: 'Upstream' } },
      { choices: [{ message, error: { code: 503 } }] },
      { choices: [{ message, finish_reason: 'error' }] },
      { choices: [{ message, finish_reason: 'length' }] },
      { choices: [{ message, finish_reason: 'content_filter' }] },
      { choices: [{ message: { ...message, refusal: 'No.' } }] },
    ];
    const { requests, env } = await standIn(
      bodies.map((body) => (response) => response.set('Retry-After', '0').json(body)),
    );
    const space = workspace();
    const { results } = await space.report(MODEL, env);
    expect(results).toMatchObject([{ won: 2, refused: 3, failures: [] }]);
    expect(requests[4].messages[1].content).toMatch(/cut off \(length\)/);
    const lines = space.readLines('out/transcripts/round-1-game-1.jsonl');
    expect(lines[0]).toMatchObject({ refusal: { code: 'no-move' }, note: { tries: 4 } });
    expect(lines.at(-1)).toMatchObject({ isFinal: true, shown: { status: 'won' } });
  });

  test('when its server stays down the run stops, with nothing forfeited, and resumes', async () => {
    const faults = [];
    const { env } = await standIn(faults);
    const space = workspace();
    const run = [...MODEL, '--bot-timeout', '3'];
    await space.report([...run, '--rounds', '1'], env);
    for (const [outage, reason] of [
      [Array(8).fill(busy(500, '0')), /answered 500/],
      [[busy(429, '3600')], /no time to try again/],
      [[() => undefined], /gave no answer/],
      [[busy(401, '0')], /answered 401/],
      [[(response) => response.json({ error: { code: 402, message: 'No credit' } })], /No credit/],
    ]) {
      faults.push(undefined, ...outage);
      const { code, stderr } = await space.run(run, env);
      expect([code, faults, stderr]).toEqual([1, [], expect.stringMatching(reason)]);
      expect(space.readLines('out/rounds.jsonl')).toHaveLength(1);
    }
    const { results, moves } = await space.report(run, env);
    expect(results).toMatchObject([{ won: 2, failures: [] }]);
    expect(space.readLines('out/transcripts/round-2-game-1.jsonl')).toHaveLength(moves + 1);
  });
});

test('a transcript keeps what a program was shown and said, and any bot can stop the run', async () => {
  const answers = ['{"move": "fly", "note": {"tokens": 3}}', 'search', '{"stop": "No credit."}'];
  const space = workspace({
    answers: `${answers.join('\n')}\n`,
    'tired.mjs': 'export default () => ({ stop: process.env.PARLOR_BOT_TIMEOUT });',
  });
  const command = ['--command', 'cat answers; cat >/dev/null'];
  const { code, stderr } = await space.run([
    ...words('subnautica --out out --transcripts'),
    ...command,
  ]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/: No credit\. Run the same command/)]);
  const lines = space.readLines('out/transcripts/round-1-game-1.jsonl');
  expect(lines).toMatchObject([
    { seat: 1, move: 'fly', note: { tokens: 3 }, refusal: { code: 'unknown-move' } },
    { move: 'search', seconds: expect.any(Number), shown: { refusedMove: { move: 'fly' } } },
    { stop: 'No credit.', shown: { turn: 1, gameText: expect.stringContaining('Found!') } },
  ]);
  expect(lines.map(({ shown }) => 'rulesText' in shown)).toEqual([true, false, false]);
  expect(existsSync(join(space.cwd, 'out/rounds.jsonl'))).toBe(false);

  const alone = await space.run(words('subnautica --bot tired.mjs --bot-timeout 7'));
  expect(alone.stderr).toMatch(/stopped the run.*: 7\. With --out/);
});

test.each([
  ['pokemon', /Name a bot/],
  ['--bot random', /Name a game/],
  ['go --bot random', /no game "go"; choose from/],
  ['pokemon --bot greedy', /Cannot load the bot greedy: there is no such file/],
  ['pokemon --bot object.mjs', /default export is not a function/],
  ['pokemon --bot random --difficulty easy', /one of normal, hard/],
  ['pokemon --bot random --option battle=full', /battles/],
  ['pokemon --bot random --option starter=Agumon', /Agumon/],
  ['subnautica --bot random --option recipeBookId=book_1', /something that a server stores/],
  ['subnautica --bot random --option diverId=diver_1', /diverId/],
  ['pokemon --bot random --challenge challenge_1', /together/],
  [`${GUESS.join(' ')} --bot hints`, /gives no hints/],
  ['pokemon --bot search:1', /no sampleState/],
  ['duel --bot search:4', /search:1, search:2 or search:3/],
  ['pokemon --bot random --mirror', /no seats/],
  ['pokemon --bot a=random --bot a=hints', /Two bots are named a/],
  ['pokemon --bot random --transcripts', /Give --out/],
])('refuses %s in one line', async (args, sentence) => {
  const { code, stderr } = await workspace({ 'object.mjs': 'export default {};' }).run(words(args));
  expect(stderr).toMatch(/^error: .+\n$/);
  expect(stderr).toMatch(sentence);
  expect(code).toBe(1);
});
