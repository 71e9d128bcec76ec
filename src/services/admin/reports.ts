import { sum } from '../../common/lists';
import type { GameSearch, PlayerSearch, Search, Space, Store } from '../../store/store';
import type { ContentRepository } from '../content/repository';
import { timestamp } from '../play/responses';
import { daysAgo } from './deletion';
import type { PlayerAdmin } from './players';

export interface List<Item> {
  readonly items: Item[];
  /** Whether the limit left some out. */
  readonly more: boolean;
}

export interface Filter extends Pick<GameSearch, 'limit' | 'kind' | 'status' | 'label'> {
  /** An id or a name. */
  readonly player?: string;
  readonly upload?: string;
  /** In days. */
  readonly idle?: number;
}

async function list<Given extends Search, Row, Item>(
  search: Given,
  find: (search: Given) => Promise<Row[]>,
  present: (row: Row) => Item,
): Promise<List<Item>> {
  const rows = await find({ ...search, limit: search.limit + 1 });
  return { items: rows.slice(0, search.limit).map(present), more: rows.length > search.limit };
}

/** What a database holds, whoever owns it. */
export class Reports {
  constructor(
    private readonly store: Store,
    private readonly space: Space,
    private readonly contents: ContentRepository,
    private readonly playerAdmin: PlayerAdmin,
  ) {}

  async usage() {
    const { players, kinds, ...others } = await this.store.usage();
    const [games, turns] = [sum(kinds.map((it) => it.games)), sum(kinds.map((it) => it.turns))];
    return { players, games, turns, ...others, databaseBytes: await this.space.bytes(), kinds };
  }

  players(search: PlayerSearch) {
    return list(
      search,
      (it) => this.store.searchPlayers(it),
      (player) => ({
        ...player,
        createdAt: timestamp(player.createdAt),
        playedAt: player.playedAt === null ? null : timestamp(player.playedAt),
      }),
    );
  }

  async games(filter: Filter) {
    return list(
      await this.searchFor(filter),
      (it) => this.store.searchGames(it),
      (game) => ({ ...game, updatedAt: timestamp(game.updatedAt) }),
    );
  }

  async divers(filter: Filter) {
    return list(
      await this.searchFor(filter),
      (it) => this.store.searchDivers(it),
      (diver) => ({ ...diver, savedAt: timestamp(diver.savedAt) }),
    );
  }

  uploads(search: Search) {
    return list(
      search,
      (it) => this.store.searchUploads(it),
      (upload) => ({
        ...upload,
        uploadedAt: timestamp(upload.uploadedAt),
        builtIn: this.contents.builtInIds.includes(upload.id),
      }),
    );
  }

  private async searchFor({ player, upload, idle, ...others }: Filter): Promise<GameSearch> {
    return {
      ...others,
      ownerId: player === undefined ? undefined : (await this.playerAdmin.find(player)).id,
      uploadId: upload,
      idleSince: idle === undefined ? undefined : daysAgo(idle),
    };
  }
}
