import type { Game } from '../../contract/games';
import type { NewSeat } from '../../contract/seats';
import { defaultNameOf } from '../../engines/kit/definition';
import type { SeatedGame, Store, StoredGame } from '../../store/store';
import { publicNameOf, type Caller } from '../caller';
import type { Command, CommandRunner } from '../commands/runner';
import { idMistake } from '../id-mistakes';
import { isId } from '../ids';
import { watchIdIn } from '../play/invites';
import type { GameLoader } from '../play/loader';
import { isUndealt, isWaiting } from '../play/seating';
import { conflict, invalidField, Problem } from '../problem';
import type { TableLimit } from './table-limit';
import { isSeatedAt, seatForStranger, takeSeat } from './table-seats';

export class SeatService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly limit: TableLimit,
  ) {}

  join(caller: Caller, request: NewSeat): Promise<Game> {
    const [invite, table] = [request.invite?.trim(), request.table?.trim()];
    if ((invite === undefined) === (table === undefined)) {
      throw invalidField(
        'invite',
        "Give one of invite, an invitation's code, and table, a watchId.",
      );
    }
    const watchId = table ?? watchIdIn(invite ?? '') ?? '';
    const load = async () => (isId(watchId) ? this.store.findWatchedGame(watchId) : undefined);
    // Not refused while loading, since a repeat must get the seat that it has already taken.
    const decide = async (game: StoredGame | undefined, command: Command) => {
      const waiting = game?.seating && isWaiting(game) ? game : undefined;
      if (!waiting) throw table === undefined ? noSuchInvite() : noSuchTable(table);
      const seat = invite === undefined ? openSeatIn(waiting) : seatKeptFor(waiting, invite);
      checkNotSeated(waiting, caller);

      const loaded = await this.loader.withRules(waiting);
      const playerName =
        publicNameOf(caller, request.playerName) ?? defaultNameOf(loaded.rules.definition);
      const person = { ownerId: caller.player?.id, playerName };
      const taken = await takeSeat(loaded, command, seat, person);
      return isUndealt(waiting) ? this.limit.count(caller, taken) : taken;
    };
    return this.limit.oneAtATime(caller, () => this.commands.update(caller, watchId, load, decide));
  }
}

function seatKeptFor({ seating }: SeatedGame, code: string) {
  const seat = seating.seats.findIndex(({ invite }) => invite === code) + 1;
  if (seat) return seat;
  throw noSuchInvite();
}

function openSeatIn(game: SeatedGame) {
  if (!isUndealt(game) || game.header.origin !== 'new') throw noSuchTable(game.header.watchId);
  const seat = seatForStranger(game);
  if (seat) return seat;
  throw new Problem(
    'not-found',
    'That table is waiting for invited players first; GET /v1/tables lists those that are open.',
  );
}

/** Two seats would show one player two hands. Among friends, that is their own affair. */
function checkNotSeated(game: SeatedGame, { player }: Caller) {
  if (!isUndealt(game) || !isSeatedAt(game, player?.id)) return;
  throw conflict('already-seated', 'You have a seat at that table; GET /v1/games lists it.');
}

const noSuchInvite = () =>
  new Problem(
    'not-found',
    'No open invitation has that code: it is mistyped, it has been used, or its game is over.',
  );

const noSuchTable = (watchId: string) =>
  new Problem(
    'not-found',
    idMistake(watchId, 'watch') ??
      'That table has filled or gone; GET /v1/tables lists those that wait.',
  );
