const assert = require('node:assert/strict');
const { createHook } = require('node:async_hooks');
const { readdirSync } = require('node:fs');
const { test } = require('node:test');

const footprint = () => ({ descriptors: readdirSync('/dev/fd'), files: readdirSync('.') });

test('importing opens nothing and starts no timer', () => {
  // Node opens the standard streams on first use, which is none of the package's doing.
  for (const stream of [process.stdout, process.stderr]) stream.write('');
  const before = footprint();
  // A hook also sees a timer that does not keep the process alive.
  const started = [];
  const hook = createHook({ init: (_id, type) => started.push(type) }).enable();
  require('parlor-server');
  hook.disable();

  const lasting = started.filter((type) => !['PROMISE', 'TickObject'].includes(type));
  assert.deepEqual(lasting, []);
  assert.deepEqual(footprint(), before);
});
