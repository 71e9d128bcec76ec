import { at, range } from '../../common/lists';
import type { Game } from '../../contract/games';
import { CANCELLED, seatNumbers } from '../../engines/kit/snapshot';
import type { Change, SeatedGame, StoredGame } from '../../store/store';
import { publicNameOf, type Caller } from '../caller';
import type { Command, CommandRunner, Decision, Step } from '../commands/runner';
import type { GameLog } from '../games/history';
import type { Kinds } from '../kinds/kinds';
import { advance, changesOf } from '../play/advance';
import { tableDeadline } from '../play/deadlines';
import { withoutRules, type GameLoader, type LoadedGame } from '../play/loader';
import { insertGame, seated, startAgain } from '../play/new-game';
import { holderOf } from '../play/opponents';
import { checkPermitted } from '../play/permissions';
import { isEmpty, isWaiting, ownSeat, reseating, withOwnSeat } from '../play/seating';
import { conflict, Problem } from '../problem';
import { takeSeat } from './table-seats';

export interface Rematch {
  readonly game: Game;
  /** False where this seat had asked before. */
  readonly isNew: boolean;
}

/** The first to ask opens a table for the same people, and the rest take their seats at it. */
export class RematchService {
  constructor(
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly kinds: Kinds,
  ) {}

  async ask(caller: Caller, id: string): Promise<Rematch> {
    const load = () => this.loader.find(caller, id);
    const queue = await this.loader.queueOf(id);
    return this.commands.update(caller, queue, load, (game, command) => this.decide(game, command));
  }

  private async decide(game: StoredGame, command: Command): Promise<Decision<Rematch>> {
    checkFinished(game);
    const ownId = ownSeat(game)?.rematchId;
    const own = ownId && (await command.store.findGame(ownId));
    if (own) {
      const again = await this.log.present(await this.loader.withRules(own));
      return { answer: { game: again, isNew: false }, changes: [], about: { gameId: ownId } };
    }

    const { kind } = game.header;
    if (!this.kinds.offers(kind)) throw noRematch(`This server no longer offers ${kind}`);
    const { rematch } = game.seating;
    const next = rematch === undefined ? undefined : await command.store.findWatchedGame(rematch);
    // This seat may just have asked through another process, and a refusal has no commit to find that.
    const latest = await this.loader.find(command.caller, game.header.id);
    if (latest.revision !== game.revision) return this.decide(latest, command);

    if (next && !isWaiting(next)) throw noRematch('You have deleted your seat in the rematch');
    const offer = next ? game : withoutOffer(game);
    if (lacksPlayer(offer)) throw noRematch('Another player has deleted this game');
    const { answer, changes, about } = next?.seating
      ? await takeSeat(
          await this.loader.withRules(next),
          command,
          nextSeatOf(game),
          personIn(game, command),
        )
      : await open(await this.loader.withRules(game), command);

    const asked = withOwnSeat(offer, { ...ownSeat(offer), rematchId: answer.id });
    const noted = reseating({ ...asked, seating: { ...asked.seating, rematch: answer.watchId } });
    return { answer: { game: answer, isNew: true }, changes: [...changes, noted], about };
  }
}

/** When a rematch is cancelled or deleted before it has begun, the game before stops offering it. */
export async function withdrawRematchOffer(
  { before: rematch, after }: Step,
  { store }: Command,
): Promise<Change[]> {
  const watchId = rematch.seating?.table?.rematchOf;
  if (watchId === undefined || after?.game.snapshot.status === 'playing') return [];
  const earlier = await store.findWatchedGame(watchId);
  if (!earlier?.seating || earlier.seating.rematch !== rematch.header.watchId) return [];
  return [reseating(withoutOffer(earlier))];
}

/** A rematch is cancelled when someone whom it waits for deletes their seat in the game before. */
export async function cancelAbandonedRematch(
  { before, after }: Step,
  command: Command,
): Promise<Change[]> {
  const watchId = before.seating?.rematch;
  const earlier = after?.game;
  if (watchId === undefined || (earlier?.seating && !lacksPlayer(earlier))) return [];
  const rematch = await command.store.findWatchedGame(watchId);
  if (!rematch || !isWaiting(rematch)) return [];

  const cancelled = await advance(withoutRules(rematch), command, [{ move: '', timedOut: [] }]);
  // The cancellation would withdraw the offer from the game as it is stored, which this step replaces.
  const changes = changesOf(cancelled).filter(
    (change) => change.type !== 'advanceGame' || change.game.header.watchId === watchId,
  );
  return earlier?.seating ? [...changes, reseating(withoutOffer(earlier))] : changes;
}

/** Whether someone has deleted their seat without taking one in the rematch. */
const lacksPlayer = ({ seating }: SeatedGame) =>
  seating.seats.some(({ hasLeft, rematchId }) => hasLeft && !rematchId);

const withoutOffer = (game: SeatedGame): SeatedGame => ({
  ...game,
  seating: {
    ...game.seating,
    rematch: undefined,
    seats: game.seating.seats.map(({ rematchId, ...seat }) => seat),
  },
});

function checkFinished(game: StoredGame): asserts game is SeatedGame {
  checkPermitted(game, 'rematch');
  if (!game.seating) {
    throw new Problem('wrong-kind', 'A rematch is for a game with seats; start a new game.');
  }
  if (game.snapshot.status === 'playing') {
    throw conflict('game-not-over', 'This game is still in play; ask again once it has ended.');
  }
  if (game.snapshot.endReason === CANCELLED || game.seating.seats.some(isEmpty)) {
    throw noRematch('This game never began');
  }
}

const noRematch = (why: string) => conflict('no-rematch', `${why}; start a new game.`);

/** Everyone moves on by one seat or, to keep teams of one size together, into the next team. */
function nextSeatOf(
  { seating, snapshot: { teams }, seat: own = 1 }: SeatedGame,
  seat = own,
): number {
  const size = teams?.[0]?.length ?? 0;
  const circle = teams?.every(({ length }) => length === size)
    ? range(size).flatMap((index) => teams.map((team) => at(team, index)))
    : seatNumbers(seating.seats.length);
  return at(circle, (circle.indexOf(seat) + 1) % circle.length);
}

const personIn = ({ header: { ownerId, playerName, label } }: SeatedGame, { caller }: Command) => ({
  ownerId,
  playerName: publicNameOf(caller, playerName) ?? playerName,
  label,
});

function open(before: LoadedGame<SeatedGame>, command: Command) {
  const { game } = before;
  const { moveSeconds, botLevel, seats: holders } = game.seating;
  const start = startAgain(before, personIn(game, command));
  const seat = nextSeatOf(game);
  const seats = holders.map((_, index) => {
    const from = holders.findIndex((_, other) => nextSeatOf(game, other + 1) === index + 1);
    const { isBot, playerName, playerId } = at(holders, from);
    if (index + 1 === seat) return { ...holderOf(start.game.header), isHost: true };
    return isBot ? { playerName, playerId, isBot } : { isFree: true };
  });
  const table = seats.some(isEmpty)
    ? { rematchOf: game.header.watchId, deadline: tableDeadline(game.seating) }
    : undefined;
  return insertGame(seated(start, seat, { moveSeconds, botLevel, seats, table }), command);
}
