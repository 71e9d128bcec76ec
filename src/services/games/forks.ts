import type { Game } from '../../contract/games';
import type { NewFork } from '../../contract/moves';
import { CHALLENGE_CLOSED, type Change, type GameHeader, type SeatedGame } from '../../store/store';
import type { Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import type { LongWork } from '../long-work';
import type { GameLoader } from '../play/loader';
import { insertGame, newIdentity, seated } from '../play/new-game';
import { botsBeside } from '../play/opponents';
import { checkPermitted, withAid } from '../play/permissions';
import { countPeople, ownSeat, reseating, withOwnSeat } from '../play/seating';
import type { GameLog } from './history';
import { checkReached, type Rewinder } from './rewind';

export class ForkService {
  constructor(
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly rewinder: Rewinder,
    private readonly longWork: LongWork,
  ) {}

  /** Waits for its turn at long work first, so that the game's moves need not wait with it. */
  async fork(caller: Caller, id: string, request: NewFork): Promise<Game> {
    const loaded = await this.loader.open(caller, id);
    const turn = Math.min(loaded.game.snapshot.turn, request.turn ?? Infinity);
    const turns = this.rewinder.turnsToPlay(loaded, turn);
    return this.longWork.onTurns(caller, turns, () => this.branch(caller, id, request));
  }

  private async branch(
    caller: Caller,
    id: string,
    { turn, takeSpectators }: NewFork,
  ): Promise<Game> {
    const load = () => this.loader.open(caller, id);
    return this.commands.update(
      caller,
      await this.loader.queueOf(id),
      load,
      async (loaded, command) => {
        const parent = loaded.game;
        checkPermitted(parent, 'fork');
        if (takeSpectators) checkPermitted(parent, 'takeSpectators');
        const lastTurn = turn ?? parent.snapshot.turn;
        checkReached(parent, lastTurn);
        const { snapshot } =
          lastTurn === parent.snapshot.turn && parent.snapshot.endReason !== CHALLENGE_CLOSED
            ? parent
            : await this.rewinder.rewind(caller, loaded, lastTurn);
        const turns = await this.log.turns(parent, parent.seating ? 0 : 1, lastTurn, caller);
        const header: GameHeader = {
          ...parent.header,
          ...newIdentity(caller.player?.id),
          origin: 'fork',
          aids: withAid(parent.header.aids, 'forked'),
        };
        const { setup, stateVersion } = parent;
        const updatedAt = header.createdAt;
        const game = { header, setup, snapshot, stateVersion, revision: 0, updatedAt };
        const continuedAs = takeSpectators ? header.watchId : undefined;
        const marking = { type: 'markForked', game: parent, continuedAs } as const;
        const fork = { ...loaded, game };
        if (!parent.seating) return insertGame(fork, command, turns, marking);
        const { seat = 1, seating } = parent;
        const seats = botsBeside(header, seat, seating.seats, turns);
        // A game between people is over by now, and one's fork is no aid to the others.
        const marks = countPeople(parent) > 1 ? [] : [...pausingClock(parent), marking];
        return insertGame(
          seated(fork, seat, { seats, botLevel: seating.botLevel }),
          command,
          turns,
          ...marks,
        );
      },
    );
  }
}

/** A game that is left for its fork must not be lost on time. Its next move starts the clock again. */
function pausingClock(game: SeatedGame): Change[] {
  const { deadline = 0, ...seat } = ownSeat(game) ?? {};
  return deadline > Date.now() ? [reseating(withOwnSeat(game, seat))] : [];
}
