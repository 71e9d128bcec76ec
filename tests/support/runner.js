// Runs a test file in its worker's own Node, not in a new sandbox. So src/ and the packages load,
// compile their schemas and warm up once for each worker, where a sandbox does so for each file.
// The price is that `jest` has only the methods below, and a test must undo what it fakes.
const asyncHooks = require('node:async_hooks');
const { join, sep } = require('node:path');
const { ModernFakeTimers } = require('@jest/fake-timers');
const { createScriptTransformer } = require('@jest/transform');
const { default: circus } = require('jest-circus/runner');
const { ModuleMocker } = require('jest-mock');

const root = join(__dirname, '../..');
const KEPT = [
  `${sep}node_modules${sep}`,
  join(root, 'src', sep),
  join(__dirname, 'spec.ts'),
  __filename,
];

const bound = (object, names) =>
  Object.fromEntries(names.map((name) => [name, object[name].bind(object)]));

function createJest(config) {
  const mocks = new ModuleMocker(globalThis);
  const timers = new ModernFakeTimers({ config, global: globalThis });
  return {
    ...bound(mocks, ['fn', 'spyOn', 'restoreAllMocks']),
    ...bound(timers, ['useFakeTimers', 'useRealTimers', 'setSystemTime']),
    ...bound(timers, ['advanceTimersByTime', 'advanceTimersByTimeAsync']),
  };
}

async function compileTypeScript(config, sourceMaps) {
  const transformer = await createScriptTransformer(config);
  require.extensions['.ts'] = (module, file) => {
    const { code, sourceMapPath } = transformer.transform(file, {});
    sourceMaps.set(file, sourceMapPath);
    module._compile(code, file);
  };
}

/** The tests' helpers register hooks as they load, so they load again for each file. */
function forgetHelpers() {
  for (const file of Object.keys(require.cache)) {
    if (!KEPT.some((part) => file.includes(part))) delete require.cache[file];
  }
}

const storage = new asyncHooks.AsyncLocalStorage();

/** Circus starts afresh by loading. Each load would add a storage, which slows every promise. */
function loadCircus(file) {
  delete require.cache[file];
  delete globalThis[Symbol.for('EVENT_HANDLERS')];
  const spy = jest.spyOn(asyncHooks, 'AsyncLocalStorage').mockImplementation(() => storage);
  const loaded = require(file);
  spy.mockRestore();
  return loaded;
}

const withoutSandbox = {
  requireModule: require,
  requireInternalModule: loadCircus,
  unstable_shouldLoadAsEsm: () => false,
  setGlobalsForRuntime() {},
  enterTestCode() {},
  leaveTestCode() {},
};

module.exports = async (globalConfig, config, environment, runtime, ...rest) => {
  // Only the sandbox counts the lines that run.
  if (globalConfig.collectCoverage)
    return circus(globalConfig, config, environment, runtime, ...rest);

  forgetHelpers();
  // Jest asks for 100, and supertest takes a trace, through source maps, at every `expect`.
  Error.stackTraceLimit = 12;
  await compileTypeScript(config, runtime.getSourceMaps());
  globalThis.jest = createJest(config);
  try {
    return await circus(globalConfig, config, { global: globalThis }, withoutSandbox, ...rest);
  } finally {
    jest.restoreAllMocks();
    jest.useRealTimers();
  }
};
