import type { Game } from '../../contract/games';
import type { NewSeat } from '../../contract/seats';
import { defaultNameOf } from '../../engines/kit/definition';
import type { SeatedGame, Store } from '../../store/store';
import type { Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import { idMistake } from '../id-mistakes';
import { isId } from '../ids';
import { watchIdIn } from '../play/invites';
import type { GameLoader } from '../play/loader';
import { isUndealt, isWaiting } from '../play/seating';
import { conflict, invalidField, Problem } from '../problem';
import { takeSeat } from './table-seats';

export class SeatService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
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
    return this.commands.update(caller, watchId, load, async (game, command) => {
      const waiting = game?.seating && isWaiting(game) ? game : undefined;
      const seat = waiting && (invite ? seatKeptFor(waiting, invite) : openSeatIn(waiting, caller));
      if (!seat) throw table === undefined ? noSuchInvite() : noSuchTable(table);

      const loaded = await this.loader.withRules(waiting);
      const playerName =
        request.playerName?.trim() ?? caller.player?.name ?? defaultNameOf(loaded.rules.definition);
      return takeSeat(loaded, command, seat, { ownerId: caller.player?.id, playerName });
    });
  }
}

const seatKeptFor = ({ seating }: SeatedGame, code: string) =>
  seating.seats.findIndex(({ invite }) => invite === code) + 1;

function openSeatIn(game: SeatedGame, { player }: Caller) {
  const { seats } = game.seating;
  if (!isUndealt(game) || game.header.origin !== 'new') return undefined;
  if (player && seats.some(({ playerId }) => playerId === player.id)) {
    throw conflict('already-seated', 'You have a seat at that table; GET /v1/games lists it.');
  }
  return seats.findIndex(({ isFree }) => isFree) + 1;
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
