import type { Game, NewGame } from '../../contract/games';
import type { Opponent } from '../../contract/seats';
import type { Table, TableList } from '../../contract/tables';
import { withDefaults } from '../../engines/kit/options';
import type { ListedTable, PageRequest, SeatedGame, Seating, Store } from '../../store/store';
import type { Caller } from '../caller';
import type { Command, CommandRunner, Decision } from '../commands/runner';
import { startGame, type GameService } from '../games/games';
import { sha256 } from '../ids';
import { firstDeadline, tableDeadline } from '../play/deadlines';
import type { GameLoader, LoadedGame } from '../play/loader';
import { insertGame, seated, type NewGameTerms } from '../play/new-game';
import { seatsFor } from '../play/opponents';
import { timestamp } from '../play/responses';
import { holdersOf } from '../play/seat-responses';
import { takeSeat } from './table-seats';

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
  ) {}

  /** One who brings a friend needs seats of their own to give out, and so always opens a table. */
  async sitDown(caller: Caller, given: NewGame): Promise<Game> {
    const { terms, opponents = [] } = await this.games.termsOf(caller, given);
    const request = { terms, opponents, moveSeconds: given.moveSeconds, botLevel: given.botLevel };
    const key = keyOf(request);
    const isAlone = !opponents.includes('invite');
    const load = async () => (isAlone ? this.store.findTable(key, terms.ownerId) : undefined);
    return this.commands.update(caller, key, load, async (id, command) => {
      const found = id === undefined ? undefined : await this.store.findGame(id);
      const seat = (found?.seating?.seats.findIndex(({ isFree }) => isFree) ?? -1) + 1;
      if (found?.seating?.table?.key && seat > 0) {
        const { ownerId, playerName, label } = terms;
        return takeSeat(await this.loader.withRules(found), command, seat, {
          ownerId,
          playerName,
          label,
        });
      }

      const loaded = startGame(terms);
      const { seating } = seatsFor(loaded.game.header, opponents, request);
      const table = { key, deadline: tableDeadline(seating), options: optionsOf(terms) };
      return openTable(
        seated(loaded, 1, { ...seating, table }),
        command,
        isAlone ? key : undefined,
      );
    });
  }

  async list(kind: string | undefined, page: PageRequest): Promise<TableList> {
    const { items, nextCursor } = await this.store.listTables(kind, page);
    return { items: items.map(presentTable), nextCursor };
  }
}

/** Given a key, the commit fails if another such table has opened meanwhile, and that one is joined. */
async function openTable(
  loaded: LoadedGame<SeatedGame>,
  command: Command,
  key?: string,
): Promise<Decision<Game>> {
  const decision = await insertGame(loaded, command);
  if (key === undefined) return decision;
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
  return sha256(
    JSON.stringify([rules, opponents.length, bots, bots > 0 && botLevel, moveSeconds], inOrder),
  );
}

const inOrder = (_name: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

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
