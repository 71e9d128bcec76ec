import { at } from '../../../common/lists';
import { TimeSlicer } from '../../../common/time-slicer';
import type { Game } from '../../../contract/games';
import { Random } from '../../../engines/kit/random';
import {
  isLeague,
  type Change,
  type League,
  type SeatedGame,
  type Store,
} from '../../../store/store';
import { playerOf, SERVER, type Caller } from '../../caller';
import type { Command, CommandRunner, Decision } from '../../commands/runner';
import { newId, randomHex } from '../../ids';
import { advance, changesOf } from '../../play/advance';
import { isDue } from '../../play/closing';
import { withGame } from '../../play/loader';
import { openingOf, seated } from '../../play/new-game';
import { holderOf } from '../../play/opponents';
import { presentGame } from '../../play/responses';
import { roundIn, type NextRound, type RoundGames } from '../round-games';
import { inSeatOrder } from './pairing';
import { tablesAmong, type Seeker } from './preferences';

export interface Request extends Seeker {
  readonly caller: Caller;
}

type Ready = NonNullable<Awaited<ReturnType<FullTables['ready']>>>;

/**
 * Seats a ladder's requests with each other, many games to a commit. One at a time, each would wait
 * for the disk in its turn, and a busy ladder would be little but that queue.
 */
export class FullTables {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly roundGames: RoundGames,
  ) {}

  /** Gives the game of each request that it has seated. */
  seat(id: string, requests: readonly Request[]): Promise<Map<Request, Game>> {
    const load = () => this.store.findChallenge(id);
    return this.commands.update(SERVER, id, load, async (league, command) => {
      const games = new Map<Request, Game>();
      const none = { answer: games, changes: [] };
      if (!league || !isLeague(league) || league.isClosed || isDue(league)) return none;
      if ((await this.store.listWaiting(id)).length > 0) return none;

      const onePerPlayer = new Map(requests.map((one) => [playerOf(one.caller).id, one])).values();
      const all = await Promise.all([...onePerPlayer].map((one) => this.ready(league, one)));
      const ready = all.filter((one) => one !== undefined);
      const changes: Change[] = [
        { type: 'keepOpen', challengeId: id },
        { type: 'reviseLeague', league },
      ];
      const slicer = new TimeSlicer();
      for (const table of tablesAmong(ready, league.league.seatCount)) {
        if (slicer.isDue) await slicer.rest();
        const begun = await this.begin(league, table, command);
        for (const [request, game] of begun.answer) games.set(request, game);
        changes.push(...begun.changes);
      }
      return games.size > 0 ? { answer: games, changes } : none;
    });
  }

  /** Keeps the answer for a retry. One that finds no receipt is given the game in play. */
  answer({ caller }: Request, game: Game): Promise<NextRound> {
    const about = { gameId: game.id };
    return this.commands.create(caller, () => ({
      answer: { game, isNew: true },
      changes: [],
      about,
    }));
  }

  /** Nothing where the request asks for more than a new game, or for one that it cannot have. */
  private async ready({ id, rounds }: League, request: Request) {
    const { caller, rating, opponents } = request;
    const player = playerOf(caller);
    const entrant = await this.store.findEntrantByPlayer(id, player.id);
    if (!entrant || entrant.isRemoved) return undefined;
    const last = await this.store.findLastRound(entrant.id);
    const round = (last?.round ?? 0) + 1;
    if (last?.gameId || round > rounds) return undefined;
    if (caller.retry && (await this.store.findReceipt(caller.retry.keyHash, 0))) return undefined;
    const entry = { playerId: player.id, name: entrant.name ?? player.name };
    return { request, entrantId: entrant.id, rating, opponents, round, entry };
  }

  private async begin(
    league: League,
    table: readonly Ready[],
    command: Command,
  ): Promise<Decision<[Request, Game][]>> {
    const seed = randomHex();
    const dealt = await inSeatOrder(
      this.store,
      league,
      Random.seeded(seed, 'seats').shuffle(table),
    );
    const host = at(dealt, 0);
    const start = await this.roundGames.start(league, host.entry, host.round, seed);
    // A deal that ends the game is no round, as at a table that waits.
    if (start.game.snapshot.status !== 'playing') return { answer: [], changes: [] };
    const headers = dealt.map(({ entry: { playerId, name } }) => ({
      ...start.game.header,
      id: newId('game'),
      ownerId: playerId,
      playerName: name,
    }));
    const { moveSeconds } = league.league;
    const loaded = seated(start, 1, { moveSeconds, seats: headers.map(holderOf) });
    const advanced = await advance(loaded, command);

    const turns = [openingOf(loaded)];
    const seatOf = (index: number) => ({
      header: at(headers, index),
      seat: index + 1,
      round: roundIn(league, at(dealt, index).round),
    });
    const { sharedId } = loaded.game;
    return {
      answer: dealt.map(({ request }, index) => [
        request,
        presentGame(withGame(loaded, { ...advanced.game, ...seatOf(index) } as SeatedGame), turns),
      ]),
      changes: [
        ...dealt.map((_, index): Change => {
          const game = { ...loaded.game, ...seatOf(index) };
          return index === 0 ? { type: 'addGame', game, turns } : { type: 'addSeat', game };
        }),
        ...changesOf(advanced),
        { type: 'beginRounds', challengeId: league.id, sharedId, at: advanced.game.updatedAt },
      ],
    };
  }
}
