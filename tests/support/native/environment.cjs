const { TestEnvironment } = require('jest-environment-node');

process.setSourceMapsEnabled(true);

/** Lets a test file reach Node's own loader, and gives it the same `Date` as the code loaded there. */
module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    Object.assign(this.global, { requireNatively: require, Date });
  }
};
