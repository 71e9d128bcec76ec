import type { Game, NewGame } from '../../contract/games';
import type { Opponent } from '../../contract/seats';
import type { Table, TableList } from '../../contract/tables';
import { withDefaults } from '../../engines/kit/options';
import type { ListedTable, PageRequest, SeatedGame, Seating, Store } from '../../store/store';
import type { Caller } from '../caller';
import type { Command, CommandRunner, Decision } from '../commands/runner';
import { startGame, type GameService } from '../games/games';
import { hashOfJson } from '../ids';
import { firstDeadline, tableDeadline } from '../play/deadlines';
import type { GameLoader } from '../play/loader';
import { insertGame, seated, type NewGameTerms } from '../play/new-game';
import { seatsFor } from '../play/opponents';
import { timestamp } from '../play/responses';
import { holdersOf } from '../play/seat-responses';
import type { TableLimit } from './table-limit';
import { isSeatedAt, seatForStranger, takeSeat, type Person } from './table-seats';

/** Without a clock, a stranger who walks away would hold the others for ever. */
const DEFAULT_MOVE_SECONDS = 300;

/** What someone asks for who will play anyone. */
interface TableRequest extends Pick<Seating, 'moveSeconds' | 'botLevel'> {
  readonly terms: NewGameTerms;
  readonly opponents: readonly Opponent[];
}

/** A table is a game with a seat that anyone may take. */
export class TableService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly games: GameService,
    private readonly limit: TableLimit,
  ) {}

  /** One who brings a friend needs seats of their own to give out, and so always opens a table. */
  async sitDown(caller: Caller, given: NewGame): Promise<Game> {
    const { terms, opponents = [] } = await this.games.termsOf(caller, given);
    const { moveSeconds = DEFAULT_MOVE_SECONDS, botLevel } = given;
    const request = { terms, opponents, moveSeconds, botLevel };
    const key = keyOf(request);
    const load = async () => {
      const id = isAlone(request) && (await this.store.findTable(key, terms.ownerId));
      return id ? this.store.findGame(id) : undefined;
    };
    return this.limit.oneAtATime(caller, () =>
      this.commands.update(caller, key, load, async (table, command) => {
        const joined = table?.seating && (await this.join(table, command, terms));
        return this.limit.count(caller, joined ?? (await openTable(request, key, command)));
      }),
    );
  }

  async list(kind: string | undefined, page: PageRequest): Promise<TableList> {
    const { items, nextCursor } = await this.store.listTables(kind, page);
    return { items: items.map(presentTable), nextCursor };
  }

  /** Gives nothing if the table has changed since it was found, and has no seat for this person. */
  private async join(table: SeatedGame, command: Command, { ownerId, playerName, label }: Person) {
    const seat = seatForStranger(table);
    if (!seat || isSeatedAt(table, ownerId)) return undefined;
    const person = { ownerId, playerName, label };
    return takeSeat(await this.loader.withRules(table), command, seat, person);
  }
}

const isAlone = ({ opponents }: TableRequest) => !opponents.includes('invite');

/** For someone alone, the commit fails if a like table has opened meanwhile, and that one is joined. */
async function openTable(
  request: TableRequest,
  key: string,
  command: Command,
): Promise<Decision<Game>> {
  const start = startGame(request.terms);
  const { seating } = seatsFor(start.game.header, request.opponents, request);
  const table = { key, deadline: tableDeadline(seating), options: optionsOf(request.terms) };
  const loaded = seated(start, 1, { ...seating, table });
  const decision = await insertGame(loaded, command);
  if (!isAlone(request)) return decision;
  return {
    ...decision,
    changes: [...decision.changes, { type: 'openTable', game: loaded.game, key }],
  };
}

const optionsOf = ({ kind, options }: NewGameTerms) =>
  withDefaults(kind.definition.options, options) as object;

/** The order of fields and of opponents makes no difference, nor whether a default was spelled out. */
function keyOf({ terms, opponents, moveSeconds, botLevel }: TableRequest): string {
  const { kind, maxTurns, hints } = terms;
  const bots = opponents.filter((opponent) => opponent === 'bot').length;
  const rules = [kind.name, kind.rulesVersion, optionsOf(terms), maxTurns, hints];
  return hashOfJson([rules, opponents.length, bots, bots > 0 && botLevel, moveSeconds]);
}

function presentTable({ header, seating }: ListedTable): Table {
  const { watchId, kind, rulesVersion, maxTurns, hints } = header;
  const { moveSeconds, botLevel, seats, table } = seating;
  return {
    ...{
      watchId,
      kind,
      rulesVersion,
      maxTurns,
      options: { ...table?.options },
      moveSeconds,
      botLevel,
      hints,
    },
    seats: holdersOf(seating),
    freeSeats: seats.filter(({ isFree }) => isFree).length,
    deadline: timestamp(firstDeadline(seating)),
    createdAt: timestamp(header.createdAt),
  };
}
