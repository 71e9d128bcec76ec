import { posix } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import * as imports from './src/tools/import-rules.mjs';

const HTTP = ['express', 'node:http'];
const SQL = ['better-sqlite3', 'pg', 'kysely'];
const IO = ['node:fs', 'node:net', 'node:child_process', 'node:timers', 'node:os', 'node:process'];

/** What a folder of src/ may import from src/, what only for types, and which packages never. */
function layer(folder, { uses = [], types = [], never = [] }) {
  const inSource = (names) => names.map((name) => posix.join('src', name));
  const limits = { uses: inSource([folder, ...uses]), types: inSource(types), never };
  return { files: [`src/${folder}/**`], rules: { 'imports/layers': ['error', limits] } };
}

const HELPERS = ['common', 'json-schema', 'logging'];
const INNER = [...HTTP, ...SQL, '@tsoa/runtime'];
const BELOW_SERVICES = ['engines', 'content', 'store/store', ...HELPERS];

/** Each may import those after it. What a lower one needs of a higher, services/index.ts hands it. */
const SERVICE_FOLDERS = ['challenges', 'tables', 'games', 'play', 'commands'];
const SERVICE_HELPERS = [
  ...['activity', 'allowance', 'caller', 'content', 'id-mistakes', 'ids', 'kinds'],
  ...['due-work', 'long-work', 'precondition', 'problem'],
];

const serviceLayers = SERVICE_FOLDERS.map((folder, index) => {
  const below = [...SERVICE_FOLDERS.slice(index + 1), ...SERVICE_HELPERS];
  const uses = [...below.map((name) => `services/${name}`), ...BELOW_SERVICES];
  return layer(`services/${folder}`, { uses, types: ['contract'], never: INNER });
});

/** A request goes one way: http, api, controller, service, then engine and store. */
const layers = [
  layer('http', {
    uses: [
      'mcp',
      'api',
      'controllers',
      'generated',
      'services',
      'engines/kit',
      'store/store',
      ...HELPERS,
    ],
    types: ['backend', 'contract'],
    never: SQL,
  }),
  layer('mcp', {
    uses: ['api', 'client', 'controllers', 'services/kinds', ...HELPERS],
    types: ['backend', 'contract', 'services/caller'],
    never: SQL,
  }),
  layer('api', {
    uses: ['controllers', 'generated', 'services', ...BELOW_SERVICES],
    types: ['contract'],
    never: [...HTTP, ...SQL],
  }),
  layer('controllers', {
    uses: ['services', ...BELOW_SERVICES],
    types: ['contract'],
    never: [...HTTP, ...SQL],
  }),
  layer('services', { uses: BELOW_SERVICES, types: ['contract'], never: INNER }),
  ...serviceLayers,
  layer('contract', { types: ['engines', 'common'], never: INNER }),
  layer('store', { uses: ['engines/kit', ...HELPERS], types: ['engines'], never: HTTP }),
  layer('content', { uses: ['engines', 'common', 'json-schema'], never: INNER }),
  layer('engines', {
    uses: [
      'common/fault',
      'client',
      'common/lists',
      'common/names',
      'common/text',
      'json-schema',
      '../data/battle',
    ],
    never: [...INNER, ...IO],
  }),
  layer('json-schema', { uses: ['common'], never: INNER }),
  layer('common', { never: INNER }),
  layer('client', { types: ['generated/client'], never: [...INNER, ...IO] }),
  layer('web', {
    uses: [
      'client',
      'common/lists',
      'common/names',
      'common/text',
      'json-schema/objects',
      'json-schema/subschemas',
    ],
    types: ['contract/workbench', 'generated', 'json-schema/schema'],
    never: INNER,
  }),
];

export default defineConfig(
  {
    ignores: ['dist', 'coverage', 'src/generated', '**/node_modules', 'tests/slow/typed-clients/'],
  },
  js.configs.recommended,
  { plugins: { imports } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'imports/no-circle': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-require-imports': ['error', { allow: ['/postgres/', '/mcp/'] }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['tests/**', 'docs/**/*.{js,cjs,mjs,ts}', '*.{js,mjs}'],
    extends: [typescript.configs.recommended],
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  layers,
  {
    files: ['src/engines/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'console', 'fetch', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
