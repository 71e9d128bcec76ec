/** What these prove is decided above the store, or holds only for SQLite. */
const PROVED_ON_SQLITE = [
  'api/client-spec',
  'api/cors',
  'api/game-schemas',
  'api/generated-clients',
  'api/include',
  'api/kinds',
  'api/legal-moves',
  'api/logging',
  'api/mcp',
  'api/mistakes',
  'api/outages',
  'api/secrets',
  'api/spec',
  'api/spec-growth',
  'api/text',
  'store/sqlite',
];

module.exports = {
  ...require('../../jest.config'),
  rootDir: '../..',
  testMatch: [
    '<rootDir>/tests/{api,challenges,postgres,store}/*.test.ts',
    '<rootDir>/tests/slow/{league-crash,due-work}.test.ts',
  ],
  testPathIgnorePatterns: PROVED_ON_SQLITE.map((name) => `/tests/${name}\\.test`),
  globalTeardown: undefined,
  // Tests restart PostgreSQL and cut its connections.
  maxWorkers: 1,
};
