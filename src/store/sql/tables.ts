import type { ChallengeTables } from '../challenges/rows';
import type { ContentTables } from '../contents';
import type { DiverTables } from '../divers';
import type { GameTables } from '../games/rows';
import type { PlayerTables } from '../players';
import type { ReceiptTables } from '../receipts';

/** The schema that the migrations make, for the query builder to check against. */
export interface Tables
  extends ChallengeTables, ContentTables, DiverTables, GameTables, PlayerTables, ReceiptTables {
  migrations: { name: string };
}
