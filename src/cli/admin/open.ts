import { existsSync } from 'node:fs';
import { readBuiltInContent } from '../../content/built-in';
import { createServices } from '../../services';
import { createAdmin, type Admin } from '../../services/admin';
import { ContentRepository } from '../../services/content/repository';
import { Kinds } from '../../services/kinds/kinds';
import { openStore, spaceOf } from '../../store/open';
import { isPath } from '../../store/urls';

export interface Target {
  readonly databaseUrl: string;
  readonly contentDir?: string;
}

export async function withAdmin<Result>(
  { databaseUrl, contentDir }: Target,
  use: (admin: Admin) => Promise<Result>,
): Promise<Result> {
  // Opening would make the file. Its name is not repeated, as it may be a mistyped URL's password.
  if (databaseUrl === ':memory:' || (isPath(databaseUrl) && !existsSync(databaseUrl))) {
    throw new Error(
      "There is no such database file; name the server's with --database-url or DATABASE_URL, or start the server once to make it.",
    );
  }
  const kinds = new Kinds([], readBuiltInContent(contentDir));
  const store = await openStore(databaseUrl);
  try {
    const contents = await ContentRepository.open(store, kinds.builtInContent);
    const services = createServices(store, contents, kinds);
    return await use(createAdmin(store, spaceOf(databaseUrl), contents, services));
  } finally {
    await store.close();
  }
}
