// A root hook for Mocha. Its option --retries 0 would give way to this.retries() in a test.
'use strict';

exports.mochaHooks = {
  beforeEach() {
    this.currentTest.retries = () => 0;
  },
};
