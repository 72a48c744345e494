import { readFileSync } from 'node:fs';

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

export default {
  testTimeout: 60_000,
  projects: [
    { ...common, displayName: 'unit', testRegex: '(?<!\\.api|\\.kafka)\\.test\\.ts$' },
    { ...withDatabase, displayName: 'api', testRegex: '\\.api\\.test\\.ts$' },
    { ...withDatabase, displayName: 'kafka', testRegex: '\\.kafka\\.test\\.ts$' },
  ],
};
