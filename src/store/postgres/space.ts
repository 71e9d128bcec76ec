import { Client } from 'pg';
import { sum } from '../../common/lists';
import type { Space } from '../admin/types';
import { configFor, ignore } from './connect';

const TABLES = `SELECT format('%I.%I', schemaname, tablename) AS name,
  pg_total_relation_size(format('%I.%I', schemaname, tablename)) AS bytes
  FROM pg_tables WHERE schemaname = current_schema()`;

export function postgresSpace(url: string): Space {
  /** On a connection of its own: `VACUUM` allows no transaction, and may outlast any time limit. */
  async function run(sql: string) {
    const client = new Client(configFor(url)).on('error', ignore);
    try {
      await client.connect();
      return (await client.query<{ name: string; bytes: number }>(sql)).rows;
    } finally {
      await client.end();
    }
  }

  return {
    bytes: async () => sum((await run(TABLES)).map(({ bytes }) => bytes)),

    async vacuum() {
      const names = (await run(TABLES)).map(({ name }) => name);
      await run(`VACUUM (ANALYZE) ${names.join(', ')}`);
    },
  };
}
