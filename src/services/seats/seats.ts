import type { Game } from '../../contract/games';
import type { NewSeat } from '../../contract/seats';
import { defaultNameOf } from '../../engines/kit/definition';
import type { Store, StoredGame } from '../../store/store';
import type { Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import type { GameLog } from '../games/history';
import type { GameLoader } from '../games/loader';
import { Run } from '../games/play-moves';
import { presentGame } from '../games/responses';
import { newId } from '../ids';
import { Problem } from '../problem';
import { playBots } from './bots';
import { watchIdIn } from './invites';
import { seatingAfter } from './seating';

export class SeatService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
  ) {}

  join(caller: Caller, request: NewSeat): Promise<Game> {
    const code = request.invite.trim();
    const watchId = watchIdIn(code);
    const load = async () => (watchId ? this.store.findWatchedGame(watchId) : undefined);
    // Not refused while loading, since a repeat must get the seat that its code has already taken.
    return this.commands.update(caller, code, load, async (shared) => {
      const index = shared?.seating?.seats.findIndex(({ invite }) => invite === code) ?? -1;
      if (!shared?.seating || index < 0 || shared.snapshot.status !== 'playing')
        throw noSuchInvite();

      const playerName =
        request.playerName?.trim() ??
        caller.player?.name ??
        defaultNameOf((await this.loader.withRules(shared)).rules.definition);
      const loaded = await this.loader.withRules(seatIn(shared, index + 1, playerName, caller));
      const seated = { ...shared.seating, seats: shared.seating.seats.with(index, { playerName }) };
      const earlier = await this.log.sinceOwnMove(loaded.game);

      const run = new Run(loaded.rules, loaded.game.snapshot);
      await playBots(run, seated);
      const game = {
        ...loaded.game,
        snapshot: run.snapshot,
        seating: seatingAfter(seated, loaded.rules, run),
        revision: shared.revision + 1,
        updatedAt: run.at,
      };
      return {
        answer: presentGame({ ...loaded, game }, [...earlier, ...run.turns]),
        changes: [
          { type: 'advanceGame', game, turns: run.turns },
          { type: 'addSeat', game },
        ],
        about: { gameId: game.header.id },
      };
    });
  }
}

function seatIn(
  shared: StoredGame,
  seat: number,
  playerName: string,
  { player }: Caller,
): StoredGame {
  const own = { id: newId('game'), ownerId: player?.id, playerName, label: undefined };
  return { ...shared, header: { ...shared.header, ...own, sharedId: shared.header.id, seat } };
}

const noSuchInvite = () =>
  new Problem(
    'not-found',
    'No open invitation has that code: it is mistyped, it has been used, or its game is over.',
  );
