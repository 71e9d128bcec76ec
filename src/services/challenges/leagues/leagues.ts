import type { Game } from '../../../contract/games';
import { Random } from '../../../engines/kit/random';
import { QUIT } from '../../../engines/kit/rules';
import { resultFor } from '../../../engines/kit/snapshot';
import type {
  Change,
  League,
  SeatedGame,
  Store,
  StoredSeat,
  WaitingEntrant,
} from '../../../store/store';
import type { Caller } from '../../caller';
import type { Command, CommandRunner, Decision } from '../../commands/runner';
import type { GameLog } from '../../games/history';
import type { LeavingService } from '../../games/leaving';
import { randomHex } from '../../ids';
import { tableDeadline } from '../../play/deadlines';
import type { GameLoader } from '../../play/loader';
import { insertGame, seated } from '../../play/new-game';
import { seatsFor } from '../../play/opponents';
import { isWaiting } from '../../play/seating';
import { Problem } from '../../problem';
import { takeSeat, type Deal } from '../../tables/table-seats';
import { complete, roundIn, type Entry, type NextRound, type RoundGames } from '../round-games';
import { FullTables } from './full-tables';
import { LadderQueue } from './ladder';
import { findOpponent, inSeatOrder } from './pairing';
import { leaving } from './roster';
import { cancelling } from './stopping';
import { MOST_LEAGUE_ROUNDS } from './terms';

/**
 * Seats a league's entrants at open tables. Each decision holds only while the league is at the
 * revision that it was read at, so two who could play never both open a table.
 */
export class LeagueService {
  private readonly ladders;

  constructor(
    private readonly store: Store,
    commands: CommandRunner,
    private readonly roundGames: RoundGames,
    private readonly games: GameLoader,
    private readonly log: GameLog,
    private readonly leaving: LeavingService,
  ) {
    this.ladders = new LadderQueue(store, new FullTables(store, commands, roundGames));
  }

  /**
   * Whether the request may end at a table. Any other keeps out of the league's queue, where a stream
   * of them would hold up those who wait. The decision itself checks all of this again.
   */
  async needsSeat(challenge: League, { id }: Entry): Promise<boolean> {
    const { own, round } = await this.placeOf(id, await this.store.listWaiting(challenge.id));
    if (own) return false;
    return challenge.league.pairingSystem === 'ladder'
      ? round <= challenge.rounds
      : this.store.hasOpponentsLeft(challenge, id);
  }

  inTurn(
    challenge: League,
    caller: Caller,
    entry: Entry,
    seat: () => Promise<NextRound>,
  ): Promise<NextRound> {
    const isLadder = challenge.league.pairingSystem === 'ladder';
    return isLadder ? this.ladders.inTurn(challenge, caller, entry, seat) : seat();
  }

  async seat(challenge: League, entry: Entry, command: Command): Promise<Decision<NextRound>> {
    const waiting = await this.store.listWaiting(challenge.id);
    const opponent = await findOpponent(this.store, challenge, entry.id, waiting);
    const isStranded =
      !opponent &&
      challenge.entry === 'roster' &&
      !(await this.store.hasOpponentsLeft(challenge, entry.id));
    // Read last, so that a game which begins meanwhile is not taken for the end of their league.
    const { own, round } = await this.placeOf(entry.id, waiting);
    if (own) {
      const game = await this.log.present(await this.games.withRules(own));
      return { answer: { game, isNew: false }, changes: [], about: { gameId: game.id } };
    }
    const most =
      challenge.league.pairingSystem === 'ladder' ? challenge.rounds : MOST_LEAGUE_ROUNDS;
    if (round > most) throw complete(challenge);
    if (isStranded) throw nobodyLeft();

    const decision = opponent
      ? await this.join(challenge, entry, round, opponent.sharedId, waiting, command)
      : await this.open(challenge, entry, round, command);
    if (!decision) return this.seat(challenge, entry, command);
    const { answer, changes, about } = decision;
    const guards: Change[] = [
      { type: 'keepOpen', challengeId: challenge.id },
      { type: 'reviseLeague', league: challenge },
    ];
    return {
      answer: { game: answer, isNew: true },
      changes: [...guards, ...entry.entering, ...changes],
      about,
    };
  }

  /** For the commit that removes an entrant: their table is cancelled, or their game resigned. */
  async withdrawal(challenge: League, entrantId: string, command: Command): Promise<Change[]> {
    const { own } = await this.placeOf(entrantId, await this.store.listWaiting(challenge.id));
    const ending =
      own &&
      (isWaiting(own)
        ? [cancelling(own)]
        : await this.leaving.giveUp(own, command, { move: QUIT.move, seat: own.seat }));
    return leaving(this.store, challenge, entrantId, ending);
  }

  /** The seat that they wait or play in, if any, and the number of the next round to begin. */
  private async placeOf(entrantId: string, waiting: readonly WaitingEntrant[]) {
    const last = await this.store.findLastRound(entrantId);
    const id = last?.gameId ?? waiting.find((one) => one.entrantId === entrantId)?.gameId;
    const game = id === undefined ? undefined : await this.store.findGame(id);
    const isOn = game?.seating && resultFor(game.snapshot, game.seat).status === 'playing';
    const own: SeatedGame | undefined = isOn ? game : undefined;
    return { own, round: (last?.round ?? 0) + 1 };
  }

  private async open(
    challenge: League,
    entry: Entry,
    round: number,
    command: Command,
  ): Promise<Decision<Game>> {
    const { seatCount, moveSeconds } = challenge.league;
    const loaded = await this.roundGames.start(challenge, entry, round, randomHex());
    const { seating } = seatsFor(loaded.game.header, Array<'open'>(seatCount - 1).fill('open'), {
      moveSeconds,
    });
    const table = { key: challenge.id, deadline: tableDeadline(seating) };
    return insertGame(seated(loaded, 1, { ...seating, table }), command);
  }

  /** Gives nothing where the table has just gone. */
  private async join(
    challenge: League,
    entry: Entry,
    round: number,
    sharedId: string,
    waiting: readonly WaitingEntrant[],
    command: Command,
  ) {
    const table = await this.store.findGame(sharedId);
    if (!table?.seating || !isWaiting(table)) return undefined;
    const free = table.seating.seats.findIndex(({ isFree }) => isFree) + 1;
    const loaded = await this.games.withRules({ ...table, round: roundIn(challenge, round) });
    const deal = await this.dealFor(challenge, table, entry, waiting);
    const person = { ownerId: entry.playerId, playerName: entry.name };
    const taken = await takeSeat(loaded, command, free, person, deal);
    if (taken.answer.isWaiting) return taken;
    const beginning: Change = {
      type: 'beginRounds',
      challengeId: challenge.id,
      sharedId,
      at: Date.now(),
    };
    return { ...taken, changes: [...taken.changes, beginning] };
  }

  /** Nothing unless this entrant fills the table. */
  private async dealFor(
    challenge: League,
    { sharedId, header }: SeatedGame,
    { id: entrantId, playerId }: Entry,
    waiting: readonly WaitingEntrant[],
  ): Promise<Deal | undefined> {
    const people = [...waiting.filter((one) => one.sharedId === sharedId), { entrantId, playerId }];
    if (people.length < challenge.league.seatCount) return undefined;
    const shuffled = Random.seeded(header.seed, 'seats').shuffle(people);
    const order = (await inSeatOrder(this.store, challenge, shuffled)).map((one) => one.playerId);
    const rank = (holder: StoredSeat) => order.indexOf(holder.playerId ?? '');
    return ({ seating: { seats } }) => {
      const dealt = seats.toSorted((a, b) => rank(a) - rank(b));
      return seats.map((holder) => dealt.indexOf(holder) + 1);
    };
  }
}

const nobodyLeft = () =>
  new Problem(
    'challenge-complete',
    'Nobody on the roster is left for you to play; see the leaderboard.',
  );
