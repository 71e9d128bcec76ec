import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range } from '../../src/common/lists';
import { GameRules } from '../../src/engines/kit/rules';
import { builtInGames } from '../../src/engines/registry';
import { builtInEngine, kinds } from './kinds';

const TURNS_PER_DIGEST = 100;

const FOLDER = join(__dirname, '../fixtures/golden');
const pathOf = (name) => join(FOLDER, `${name}.json`);
const read = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));

/** The digests were recorded before views had `stats`. */
const withoutStats = (key, value) => (key === 'stats' ? undefined : value);

/** `KIND`, or `KIND.TOPIC` for games with options that came later. */
export const goldenNames = readdirSync(FOLDER).map((file) => basename(file, '.json'));

/** Recorded games. They bring their content, so an edit to `data/` leaves them be. */
export function goldenOf(name) {
  const [kind] = name.split('.');
  return { kind, content: read(kind).content, ...read(name) };
}

/**
 * How a game comes out today, with a running digest of every turn's events, view and moves. With
 * seats, a move is written `2:use Surf`, and the digest covers every seat and a spectator.
 */
export function outcomeOf(kind, content, { seed, options, maxTurns, seats, moves }) {
  const engine = content ? builtInGames[kind].define(content) : builtInEngine(kind);
  const begun = GameRules.start(engine, { playerName: 'Golden', seed, options, maxTurns, seats });
  const { rules } = begun;
  const positions = [begun.snapshot];
  for (const move of moves.split(',')) {
    const [seat, text] = seats ? move.split(':') : [undefined, move];
    const played = rules.play(positions.at(-1), text, seat && Number(seat));
    if (played.code) throw new Error(`Turn ${positions.length}, "${move}": ${played.detail}`);
    positions.push(played.snapshot);
  }

  const viewers = [undefined, ...range(seats ?? 0).map((index) => index + 1)];
  const hash = createHash('sha256');
  const digests = {};
  for (const position of positions) {
    for (const seat of viewers) {
      const { view, legalMoves } = rules.observe(position, seat);
      hash.update(JSON.stringify([position.events, view, legalMoves], withoutStats));
    }
    if (position.turn % TURNS_PER_DIGEST === 0 || position === positions.at(-1)) {
      digests[position.turn] = hash.copy().digest('hex').slice(0, 12);
    }
  }
  const { status, endReason } = positions.at(-1);
  const types = positions.flatMap(({ events }) => events.map(({ type }) => type));
  return { ending: endReason ?? status, eventTypes: [...new Set(types)].sort(), digests };
}

/** Without content of its own, a file's games use that of `KIND.json`. */
export function record(name, games, ownContent?) {
  const [kind] = name.split('.');
  const content = ownContent ?? (goldenNames.includes(kind) ? read(kind).content : undefined);
  const lines = games.map((game) =>
    JSON.stringify({ ...game, outcome: outcomeOf(kind, content, game) }),
  );
  const own = ownContent ? `"content": ${JSON.stringify(content)},\n` : '';
  const head = `"rulesVersion": ${kinds.newest(kind).rulesVersion},\n${own}`;
  writeFileSync(pathOf(name), `{\n${head}"games": [\n${lines.join(',\n')}\n]\n}\n`);
}

if (require.main === module) {
  for (const name of goldenNames) record(name, read(name).games, read(name).content);
}
