import type { Replay } from '../../contract/replays';
import type { EngineEvent } from '../../engines/kit';
import type { GameRules } from '../../engines/kit/rules';
import { seatNumbers, type Snapshot } from '../../engines/kit/snapshot';
import { hashOfJson } from '../ids';
import { Problem } from '../problem';

// Whether a game that is played again comes out as it did, judged by what was stored or exported.

/** Where a game stands. The rules hold its layout. */
export interface Position {
  readonly rules: GameRules;
  readonly snapshot: Snapshot;
}

const digest = (value: unknown) => hashOfJson(value).slice(0, 16);

function resultOf({ snapshot }: Position) {
  const { turn, status, endReason, winners, scores } = snapshot;
  return { turn, status, endReason, winners, scores };
}

const viewsOf = ({ rules, snapshot }: Position) =>
  [undefined, ...seatNumbers(rules.terms.seats ?? 0)].map(
    (seat) => rules.observe(snapshot, seat).view,
  );

const upgradesOf = ({ rules }: Position) => rules.definition.stateUpgrades?.length ?? 0;

/** Equal, but for any fields that have been added since. */
function keeps(now: unknown, then: unknown): boolean {
  if (typeof now !== 'object' || typeof then !== 'object' || !now || !then)
    return now === then || then === undefined;
  if (Array.isArray(then) && (now as unknown[]).length !== then.length) return false;
  return Object.entries(then).every(([name, value]) => keeps(Reflect.get(now, name), value));
}

/** An author may reword an event, give it more details, and add events. */
export const keepsEvents = (now: readonly EngineEvent[], then: readonly EngineEvent[]): boolean =>
  then.every(({ message, ...details }) => now.some((event) => keeps(event, details)));

export const keepsResult = (now: Position, then: Position): boolean =>
  keeps(resultOf(now), resultOf(then));

/** An upgrade may have filled in a new field with a guess, so then it is enough that nobody can tell. */
export const keepsState = (now: Position, then: Position): boolean =>
  keeps(now.rules.terms.layout, then.rules.terms.layout) &&
  (digest(now.snapshot.state) === digest(then.snapshot.state) ||
    (upgradesOf(now) > 0 && digest(viewsOf(now)) === digest(viewsOf(then))));

function digestOfPlay(replay: Replay) {
  const { kind, rulesVersion, playerName, seed, maxTurns, options, seats } = replay;
  const { moves, movedBy, timedOut, earlierTimeOuts, isCancelled } = replay;
  const setup = [kind, rulesVersion, playerName, seed, maxTurns, options, seats?.length];
  return digest([setup, moves, movedBy, timedOut, earlierTimeOuts, isCancelled]);
}

const digestsOf = (end: Position) => [
  digest(resultOf(end)),
  digest(end.snapshot.state),
  digest(end.rules.terms.layout),
  digest(viewsOf(end)),
  String(upgradesOf(end)),
];

/** Digests, and not the state itself, so that no hook is ever given a state that a request made up. */
export const checksumOf = (replay: Replay, end: Position): string =>
  [digestOfPlay(replay), ...digestsOf(end)].join('.');

/** A replay whose setup or moves were edited is another game, of which its checksum says nothing. */
export const trustedChecksumOf = (replay: Replay): string | undefined =>
  replay.checksum?.startsWith(`${digestOfPlay(replay)}.`) ? replay.checksum : undefined;

export function matchesChecksum(end: Position, checksum: string): boolean {
  const recorded = checksum.split('.').slice(1);
  const [result, state, layout, views, upgrades] = digestsOf(end).map(
    (part, index) => part === recorded[index],
  );
  // A layout may have gained a field, and an upgraded state has another shape.
  return Boolean(result && ((state && layout) || (views && (state || !upgrades))));
}

export const rulesChanged = (kind: { name: string; rulesVersion?: number }, remedy = '') =>
  new Problem(
    'rules-changed',
    `The rules of ${kind.name} have changed since this game was played, so its moves no longer ` +
      `lead to the same game. ${remedy}Its author must restore the old rules as rulesVersion ` +
      `${kind.rulesVersion ?? 1} and load the new ones beside them with a higher rulesVersion or, ` +
      'if only the shape of the state changed, add to stateUpgrades.',
  );
