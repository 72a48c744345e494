// Really packs and installs, which takes minutes and a registry, so `npm test` leaves it out.
import project from '../../jest.config.mjs';

const { transform, testEnvironmentOptions, modulePathIgnorePatterns } = project.projects[0];

export default {
  rootDir: '../..',
  transform,
  testEnvironmentOptions,
  modulePathIgnorePatterns,
  testRegex: 'tests/package/install\\.ts$',
  testTimeout: 60 * 60_000,
};
