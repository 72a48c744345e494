import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const swc = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

const common = {
  transform: { '\\.ts$': ['@swc/jest', { ...swc, swcrc: false }] },
  testEnvironmentOptions: { customExportConditions: ['ta-source', 'node', 'require'] },
  modulePathIgnorePatterns: ['<rootDir>/\\.(tools|data|cache)/', '<rootDir>/(?!node_modules).*/dist/'],
  setupFiles: ['<rootDir>/tests/support/seed-properties.ts'],
};

const withDatabase = {
  ...common,
  globalSetup: '<rootDir>/tests/support/start-mongod.mjs',
  globalTeardown: '<rootDir>/tests/support/stop-mongod.mjs',
};

/**
 * Runs the built product outside Jest's sandbox. A worker then loads and warms it up once, not once per file.
 * The libraries are those whose classes or registries a test shares with the product.
 */
const withBuiltProduct = {
  ...withDatabase,
  testEnvironment: '<rootDir>/tests/support/native/environment.cjs',
  testEnvironmentOptions: { customExportConditions: ['node', 'require'] },
  modulePathIgnorePatterns: ['<rootDir>/\\.(tools|data|cache)/'],
  resolver: '<rootDir>/tests/support/native/resolver.cjs',
};

/** Left to `npm run test:all`, like the browser tests marked `@slow`, so that CI stays under 20 minutes. */
const SLOW_FILES = ['/products/replay.api', '/backups/backups.api', '/journeys/sample-company.api'];
const testPathIgnorePatterns = ['/node_modules/', ...(process.env.TA_TEST_ALL === 'true' ? [] : SLOW_FILES)];

export default {
  testTimeout: 60_000,
  // The tests mostly wait for the database, and each worker has a set of collections of its own.
  maxWorkers: Math.min(availableParallelism(), 4),
  workerIdleMemoryLimit: '1500MB',
  projects: [
    { ...common, displayName: 'unit', testRegex: '(?<!\\.api|\\.kafka|\\.launcher)\\.test\\.ts$' },
    { ...withBuiltProduct, displayName: 'api', testPathIgnorePatterns, testRegex: '\\.api\\.test\\.ts$' },
    { ...withDatabase, displayName: 'kafka', testRegex: '\\.kafka\\.test\\.ts$' },
    { ...withDatabase, displayName: 'launcher', testRegex: '\\.launcher\\.test\\.ts$' },
  ],
};
