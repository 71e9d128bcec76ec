import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../src/services/ids';

const FOLDER = join(__dirname, '../../migrations');

export const migrationDigests = () =>
  Object.fromEntries(
    readdirSync(FOLDER)
      .flatMap((database) =>
        readdirSync(join(FOLDER, database)).map((name) => `${database}/${name}`),
      )
      .map((file) => [file, sha256(readFileSync(join(FOLDER, file)))]),
  );
