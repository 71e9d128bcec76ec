import type { Happening } from '../engines/core/wire';
import type { ListedGame } from '../store/store';
import type { Aid, Game, GameEvent, GameSummary, WatchedGame } from '../wire/games';
import type { Table } from './tables';

const AIDS_THAT_REVEAL_THE_SEED: readonly Aid[] = ['chosen-seed', 'forked', 'imported'];

export const timestamp = (time: number): string => new Date(time).toISOString();

export const eventsOf = ({ turn, events }: { turn: number; events: Happening[] }): GameEvent[] =>
  events.map((event) => ({ turn, ...event }));

export const withAid = (aids: Aid[], aid: Aid): Aid[] =>
  aids.includes(aid) ? aids : [...aids, aid];

const aidsOf = ({ header, forkedAtTurn }: ListedGame) =>
  forkedAtTurn === undefined ? header.aids : withAid(header.aids, 'forked');

export const isSeedSecret = (game: ListedGame): boolean =>
  game.progress.status === 'playing' &&
  !aidsOf(game).some((aid) => AIDS_THAT_REVEAL_THE_SEED.includes(aid));

export const presentSummary = (game: ListedGame): GameSummary => ({
  ...secretsOf(game),
  ...factsOf(game),
});

export const presentGame = (table: Table): Game => ({
  ...secretsOf(table.game),
  ...presentWatched(table),
});

export function presentWatched({ game, match }: Table): WatchedGame {
  const { view, prompt, legalMoves } = match.scene(game.progress);
  const events = eventsOf(game.progress);
  return { ...factsOf(game), prompt, legalMoves, events, [game.header.kind]: view };
}

/** What a spectator never sees. */
const secretsOf = (game: ListedGame) => ({
  id: game.header.id,
  seed: isSeedSecret(game) ? undefined : game.header.seed,
});

function factsOf(game: ListedGame) {
  const { header, progress } = game;
  return {
    watchId: header.watchId,
    kind: header.kind,
    playerName: header.playerName,
    label: header.label,
    status: progress.status,
    endReason: progress.endReason,
    turn: progress.turn,
    maxTurns: header.maxTurns,
    rulesVersion: header.rulesVersion,
    aids: aidsOf(game),
    createdAt: timestamp(header.createdAt),
    updatedAt: timestamp(game.updatedAt),
  };
}
