import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const layers = (...names) => names.map((name) => `**/${name}/**`);
const http = ['express', '@tsoa/*', 'node:http', ...layers('controllers', 'http', 'cli')];
const sql = ['better-sqlite3', 'pg', '**/store/*', '!**/store/store'];

/** A request goes one way: controller, service, engine, store. */
const mayNotImport = (folder, group) => ({
  files: [`src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
});

export default defineConfig(
  { ignores: ['dist', 'coverage', 'src/generated', '**/node_modules'] },
  js.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-require-imports': ['error', { allow: ['/postgres/'] }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['tests/**', '*.{js,mjs}'],
    extends: [typescript.configs.recommended],
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  mayNotImport('controllers', [...sql, ...layers('store', 'engines', 'content')]),
  mayNotImport('http', sql),
  mayNotImport('services', [...http, ...sql]),
  mayNotImport('store', [...http, ...layers('services', 'content')]),
  mayNotImport('content', [...http, ...layers('services', 'store')]),
  mayNotImport('web', layers('controllers', 'http', 'services', 'engines', 'store', 'wire')),
  mayNotImport('engines', [
    ...http,
    ...layers('services', 'store', 'content'),
    'node:*',
    '!node:crypto',
  ]),
  {
    files: ['src/engines/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'console', 'fetch', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
