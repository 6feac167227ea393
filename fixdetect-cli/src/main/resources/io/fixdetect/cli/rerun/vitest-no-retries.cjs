// A hook for Node's module loader, by which Vitest's runner finds no retries on any test.
'use strict';

const RUNNER = /\/(?:@vitest\/runner|vitest)\/dist\//;
const READS_RETRIES = /(?<![\w.$])test\.retry\b(?!\s*(?:[?|&]{2})?=[^=])/g;

exports.patched = (url, loaded) =>
  RUNNER.test(url) && loaded.source
    ? { ...loaded, source: Buffer.from(loaded.source).toString().replace(READS_RETRIES, '(void 0)') }
    : loaded;

exports.load = async (url, context, next) => exports.patched(url, await next(url, context));
