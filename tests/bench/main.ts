import { cpus } from 'node:os';
import { books } from './books';
import { challenges } from './challenges';
import { cost } from './cost';
import { disk } from './disk';
import { evaluation } from './eval';
import { longGames } from './long-games';
import { postgres } from './postgres';
import { against, migration } from './release';
import { searchDuel, searchLevels, searchLoad, searchPeer } from './search';
import { pinLoad, stopServers } from './servers';
import { hard, kinds, memory, peers, scale, streams, waits } from './speed';
import { connectFour, hookTimeout, league } from './two-people';

const parts = {
  peers,
  'connect-four': connectFour,
  'hook-timeout': hookTimeout,
  league,
  kinds,
  hard,
  scale,
  streams,
  waits,
  postgres,
  migration,
  disk,
  'long-games': longGames,
  challenges,
  eval: evaluation,
  'search-peer': searchPeer,
  'search-levels': searchLevels,
  'search-duel': searchDuel,
  'search-load': searchLoad,
  books,
  cost,
  memory,
};

/** Each word is a part, or one of its rows, as in `hard:duel`. */
async function main(words) {
  const known = { ...parts, against };
  const asked = (words.length > 0 ? words : Object.keys(parts)).map((word) => word.split(':'));
  const unknown = asked.find(([name]) => !Object.hasOwn(known, name));
  if (unknown)
    throw new Error(`There is no part ${unknown[0]}; choose from ${Object.keys(known).join(', ')}`);
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
  pinLoad();
  for (const [name, row] of asked) {
    console.log(`\n== ${name}`);
    await known[name](row);
    await stopServers();
  }
}

main(process.argv.slice(2)).then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
