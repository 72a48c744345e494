export default {
  viewportWidth: 1440,
  viewportHeight: 900,
  defaultCommandTimeout: 20_000,
  screenshotsFolder: '../../test-results/cypress',
  e2e: {
    baseUrl: process.env.TA_TEST_URL ?? 'http://127.0.0.1:3000',
    specPattern: '*.cy.ts',
    supportFile: false,
  },
};
