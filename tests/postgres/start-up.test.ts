import { describeOnPostgres, freshDatabase } from '../support/databases';
import { spawnServer } from '../support/processes';

describeOnPostgres('start-up', () => {
  test('names the database, without its password', async () => {
    const url = new URL(await freshDatabase());
    url.password ||= 'hunter2';
    const { run } = await spawnServer(url.href);
    expect(run.stderr).toContain(`Data: postgres://${url.host}${url.pathname} (PostgreSQL)\n`);
  });

  test('shows no part of a password in the query, even one with an @', async () => {
    const { run } = await spawnServer(`${await freshDatabase()}&password=hunter@two`);
    expect(run.stderr).toContain('Data: postgres://… (PostgreSQL)\n');
  });
});
