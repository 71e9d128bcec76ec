const { availableParallelism } = require('node:os');

const swc = {
  jsc: { parser: { syntax: 'typescript', decorators: true }, target: 'es2022' },
  module: { type: 'commonjs' },
};

// What spawns a compiler or many processes, or waits for real clocks, runs only when it is named.
const isSlow = process.argv.some((word) => word.includes('tests/slow'));

module.exports = {
  roots: ['<rootDir>/tests'],
  modulePathIgnorePatterns: ['/tests/bench/peer/'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: [
    '/node_modules/',
    '/tests/browser/',
    ...(isSlow ? [] : ['/tests/slow/']),
  ],
  transform: { '\\.ts$': ['@swc/jest', swc] },
  testRunner: '<rootDir>/tests/support/runner.js',
  testTimeout: isSlow ? 300_000 : 60_000,
  globalTeardown: '<rootDir>/tests/support/left-out.js',
  // One more than there are cores fills the waits for timers and other processes.
  maxWorkers: Math.min(availableParallelism() + 1, 8),
};
