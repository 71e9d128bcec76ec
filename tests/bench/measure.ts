import { setTimeout } from 'node:timers/promises';

export const IN_FLIGHT = 64;
export const GAMES = 1000;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 31);
const ROUND_SECONDS = 1;
const WARM_UP_SECONDS = 5;

export const percentile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];

export const median = (numbers) => percentile(numbers, 0.5);

export const inLanes = (work, lanes = IN_FLIGHT) =>
  Promise.all(Array.from({ length: lanes }, (_, lane) => work(lane)));

/** Does `count` tasks, 64 at a time. */
export async function gather(count, task) {
  const results = [];
  let next = 0;
  await inLanes(async (lane) => {
    for (let index = next++; index < count; index = next++)
      results[index] = await task(index, lane);
  });
  return results;
}

/**
 * A load is a `server`, a `step(lane)` that sends one request and gives how many moves it made, and
 * `databaseCpuSeconds()` where the database is another process.
 */
export async function measure({ server, step, lanes, databaseCpuSeconds = () => 0 }, seconds) {
  const databaseCpu = databaseCpuSeconds();
  const latencies = [];
  let moves = 0;
  const [start, serverCpu, ownCpu] = [performance.now(), server.cpuSeconds(), process.cpuUsage()];
  await inLanes(async (lane) => {
    for (let sent = performance.now(); sent < start + seconds * 1000; sent = performance.now()) {
      const made = await step(lane);
      moves += made;
      if (made > 0) latencies.push(performance.now() - sent);
    }
  }, lanes);
  const elapsed = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(ownCpu);
  return {
    rate: moves / elapsed,
    p50: median(latencies),
    p99: percentile(latencies, 0.99),
    serverBusy: (server.cpuSeconds() - serverCpu) / elapsed,
    databaseBusy: (databaseCpuSeconds() - databaseCpu) / elapsed,
    loadBusy: (user + system) / 1e6 / elapsed,
  };
}

/** A server that answers before it writes is still busy after its round. */
async function untilIdle(server) {
  for (let before = -1; server.cpuSeconds() - before > 0.015;) {
    before = server.cpuSeconds();
    await setTimeout(100);
  }
}

/** Warms each load up, then gives them turns, so that a drift in the machine falls on all alike. */
export async function alternate(loads) {
  const rounds = Object.fromEntries(Object.keys(loads).map((name) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    const turns = Object.entries(loads);
    for (const [name, load] of round % 2 ? turns.toReversed() : turns) {
      const result = await measure(load, round === 0 ? WARM_UP_SECONDS : ROUND_SECONDS);
      if (round > 0) rounds[name].push(result);
      await untilIdle(load.server);
    }
  }

  const row = (results) => {
    const typical = (read, digits = 0) => Number(median(results.map(read)).toFixed(digits));
    return {
      'a second': typical(({ rate }) => rate),
      'median ms': typical(({ p50 }) => p50, 1),
      'p99 ms': typical(({ p99 }) => p99, 1),
      'p99 / median': typical(({ p50, p99 }) => p99 / p50, 1),
      'server µs each': typical(({ serverBusy, rate }) => (serverBusy / rate) * 1e6),
      ...(results[0].databaseBusy > 0 && {
        'database µs each': typical(({ databaseBusy, rate }) => (databaseBusy / rate) * 1e6),
      }),
      'server CPU %': typical(({ serverBusy }) => serverBusy * 100),
      'load CPU %': typical(({ loadBusy }) => loadBusy * 100),
    };
  };
  console.table(Object.fromEntries(Object.entries(rounds).map(([name, all]) => [name, row(all)])));

  return function reportRatio(name, other) {
    function paired(read) {
      const ratios = rounds[name].map((result, round) => read(result) / read(rounds[other][round]));
      const [low, middle, high] = [0.25, 0.5, 0.75].map((at) => percentile(ratios, at).toFixed(2));
      return `${middle} (quartiles ${low} and ${high})`;
    }
    console.log(`${name} / ${other}: ${paired(({ rate }) => rate)}`);
    // Other work on the machine disturbs this less.
    console.log(`  for each second of CPU: ${paired(({ rate, serverBusy }) => rate / serverBusy)}`);
  };
}

/** The entries of `rows`: all, or the one with this name, or else those with it in theirs. */
export function choose(rows, name = '') {
  const all = Object.entries(rows);
  const chosen = all.filter(([each]) => (name in rows ? each === name : each.includes(name)));
  if (chosen.length > 0) return chosen;
  throw new Error(`There is no row ${name}; choose from ${Object.keys(rows).join(', ')}`);
}

/** Starts a load and the chosen others, each from a function, and gives their ratios to it. */
export async function compare([baseName, startBase], others, name?) {
  const loads = {};
  for (const [each, start] of choose(others, name)) loads[each] = await start();
  const ratio = await alternate({ [baseName]: await startBase(), ...loads });
  for (const each of Object.keys(loads)) ratio(each, baseName);
}
