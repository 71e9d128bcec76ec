import type { EndReason } from '../../contract/events';
import type { Game, GameEvent, GameSummary, WatchedGame } from '../../contract/games';
import type { PastMove } from '../../contract/moves';
import { WAITING } from '../../engines/kit/rules';
import { eventsSeenBy, resultFor, type Snapshot } from '../../engines/kit/snapshot';
import type { ListedGame, ListedSeat, Turn } from '../../store/store';
import { underGatheredTimer, underOneTimer } from '../kinds/hook-timeout';
import { playerNameOf, type LoadedGame } from './loader';
import { aidsOf, isSeedSecret } from './permissions';
import { presentSeats } from './seat-responses';
import { firstUnseenTurn, mustWait, viewerOf } from './seating';

/** A later time would need a year of five digits, which a `date-time` cannot have. */
const LAST_TIME = Date.parse('9999-12-31T23:59:59.999Z');

export const timestamp = (time: number): string =>
  new Date(Math.min(time, LAST_TIME)).toISOString();

export type Told = Pick<Snapshot, 'turn' | 'events'>;

/** What the game's player, seat or spectator may see of these turns. */
export function eventsIn({ game, rules }: LoadedGame, turns: readonly Told[]): GameEvent[] {
  const seat = game.seating ? viewerOf(game) : 1;
  const tell = ({ turn, events }: Told) =>
    eventsSeenBy(events, seat).map((event) => {
      const { seenBy, ...details } = event;
      const message = rules.messageOf(event, viewerOf(game));
      return Object.assign({ turn }, details, { turn, message });
    });
  return underOneTimer(rules.definition, () => turns.flatMap(tell));
}

export function presentTurn(loaded: LoadedGame, played: Turn): PastMove {
  const { game } = loaded;
  const { turn, seat, move, sealed, isDefault, at } = played;
  const isHidden = sealed && seat !== game.seat && game.snapshot.status === 'playing';
  return {
    turn,
    seat,
    move: isHidden ? '' : move,
    isDefault,
    events: eventsIn(loaded, [played]),
    at: timestamp(at),
  };
}

/** What anyone who has the game's `watchId` may know of its summary. */
const WATCHED_FIELDS = [
  ...([
    'watchId',
    'kind',
    'playerName',
    'label',
    'status',
    'endReason',
    'turn',
    'maxTurns',
  ] as const),
  ...(['progress', 'rulesVersion', 'aids', 'continuedAs', 'createdAt', 'updatedAt'] as const),
  ...([
    'hints',
    'seats',
    'isWaiting',
    'moveSeconds',
    'botLevel',
    'deadline',
    'winners',
    'endDetail',
  ] as const),
];

function factsOf(game: ListedGame, progress: number): GameSummary {
  const { header, snapshot, round, seat } = game;
  const { status, endReason } = resultFor(snapshot, seat);
  return {
    id: header.id,
    watchId: header.watchId,
    kind: header.kind,
    playerName: playerNameOf(game),
    label: header.label,
    status,
    endReason: endReason as EndReason | undefined,
    turn: snapshot.turn,
    maxTurns: header.maxTurns,
    progress,
    rulesVersion: header.rulesVersion,
    seed: isSeedSecret(game) ? undefined : header.seed,
    aids: aidsOf(game),
    hints: header.hints,
    challenge: round && { id: round.challengeId, round: round.round, rounds: round.rounds },
    continuedAs: game.continuedAs,
    createdAt: timestamp(header.createdAt),
    updatedAt: timestamp(game.updatedAt),
  };
}

// These assign and do not spread: Node 20 is very slow to add fields to a spread copy.

/** A seat's summary also says who else plays. */
export function presentSummary(game: ListedGame, progress: number): GameSummary {
  const facts = factsOf(game, progress);
  return game.seating ? Object.assign(facts, presentSeats(game as ListedSeat)) : facts;
}

/** `recent` are its latest turns. A seat needs them back to its own last move. */
export function presentGame(loaded: LoadedGame, recent: readonly Told[] = []): Game {
  const from = firstUnseenTurn(loaded.game);
  const unseen = loaded.game.seating && recent.filter(({ turn }) => turn >= from);
  return presentTold(loaded, unseen);
}

/** The same for the routes that most requests take, which can share the cost of timing hooks. */
export const presentGathered = (loaded: LoadedGame, recent?: readonly Told[]) =>
  underGatheredTimer(loaded.rules.definition, () => presentGame(loaded, recent));

/** `turns` are those whose events to tell, if more than the latest. */
export function presentTold(loaded: LoadedGame, turns?: readonly Told[]): Game {
  const { progress, shown } = underOneTimer(loaded.rules.definition, () => observe(loaded, turns));
  return Object.assign(presentSummary(loaded.game, progress), shown);
}

/** The same for a spectator. */
export function presentWatched(loaded: LoadedGame, turns?: readonly Told[]): WatchedGame {
  const { progress, shown } = underOneTimer(loaded.rules.definition, () => observe(loaded, turns));
  const summary = presentSummary(loaded.game, progress);
  const facts = Object.fromEntries(WATCHED_FIELDS.map((field) => [field, summary[field]]));
  return Object.assign(facts as Pick<GameSummary, (typeof WATCHED_FIELDS)[number]>, shown);
}

function observe(loaded: LoadedGame, turns: readonly Told[] = [loaded.game.snapshot]) {
  const { game, rules } = loaded;
  const { header, snapshot } = game;
  const { view, prompt, legalMoves, openMoves, progress } = rules.observe(snapshot, viewerOf(game));
  const shown = {
    prompt,
    legalMoves,
    openMoves,
    events: eventsIn(loaded, turns),
    [header.kind]: view,
  };
  if (mustWait(game))
    Object.assign(shown, { prompt: WAITING, legalMoves: [], openMoves: openMoves && [] });
  return { progress, shown };
}
