import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** A file that exists, a line in place of its text, and what the linter must say, if anything. */
const CASES = [
  [
    'engines/kit/grid',
    "import type { Services } from '../../services';",
    /may not import src\/services/,
  ],
  ['engines/kit/grid', "import 'node:fs/promises';", /may not import node:fs/],
  ['engines/kit/grid', "export type { Hint } from './index';", /circle: .*grid → .*index → .*grid/],
  ['services/ids', "import { Game } from '../contract/games';", /only types from/],
  ['services/ids', "import type { Game } from '../contract/games';", /^$/],
  ['controllers/health', "import type { Api } from '../api/api';", /may not import src\/api/],
  ['services/ids', "import type { Policy } from '../controllers/policy';", /may not import/],
  ['contract/common', "import type { Caller } from '../services/caller';", /may not import/],
  ['api/limits', "import type { Request } from 'express';", /may not import express/],
  ['services/play/run', "import '../games/history';", /may not import src\/services\/games/],
  ['services/play/run', "import '../challenges/terms';", /may not import/],
  ['services/games/wait', "import '../tables/seats';", /may not import src\/services\/tables/],
  ['services/tables/seats', "import '../challenges/terms';", /may not import/],
  ['services/tables/seats', "import '../games/history';", /^$/],
  ['json-schema/schema', "void import('../services/ids.js');", /may not import src\/services/],
];

test('the linter holds the layers and finds circles', () => {
  const script = `
    const { ESLint } = require('eslint');
    const overrideConfig = require('typescript-eslint').configs.disableTypeChecked;
    const eslint = new ESLint({ overrideConfig, ruleFilter: ({ ruleId }) => ruleId.startsWith('imports/') });
    const lint = async ([name, text]) =>
      (await eslint.lintText(text, { filePath: 'src/' + name + '.ts' }))[0].messages.map(({ message }) => message).join();
    Promise.all(${JSON.stringify(CASES)}.map(lint)).then((said) => console.log(JSON.stringify(said)));`;
  const said = execFileSync(process.execPath, ['--eval', script], {
    cwd: join(__dirname, '../..'),
  });
  expect(JSON.parse(said)).toEqual(
    CASES.map(([, , complaint]) => expect.stringMatching(complaint)),
  );
}, 180_000);
