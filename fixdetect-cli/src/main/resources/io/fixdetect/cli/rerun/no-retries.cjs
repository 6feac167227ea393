// Node loads this at its start when fixdetect reruns tests. Neither Jest nor Vitest has an option that
// overrides the retries which a test asks for, and their reports show a pass on a retry as a plain pass.
'use strict';

const modules = require('module');
const vm = require('vm');

// jest.retryTimes() leaves its number under these symbols, in the context that Jest makes for each test file.
const createContext = vm.createContext;
vm.createContext = function (...parameters) {
  const context = createContext.apply(this, parameters);
  for (const name of ['RETRY_TIMES', 'RETRY_TIMES_SETTER']) {
    Reflect.defineProperty(context, Symbol.for(name), { get() {}, set() {}, configurable: true });
  }
  return context;
};

// Vitest sets this for its workers.
if (process.env.VITEST) {
  const hooks = require.resolve('./vitest-no-retries.cjs');
  if (modules.registerHooks && Number.parseInt(process.versions.node, 10) >= 25) {
    const { patched } = require(hooks);
    modules.registerHooks({ load: (url, context, next) => patched(url, next(url, context)) });
  } else if (modules.register) {
    modules.register(require('url').pathToFileURL(hooks));
  }
}
