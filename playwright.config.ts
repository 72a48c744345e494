import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tests/browser/support/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/start-product.ts',
  grepInvert: process.env.TA_TEST_ALL === 'true' ? undefined : /@slow/,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    // Set by the global setup, which runs before the workers read this file.
    baseURL: process.env.TA_TEST_URL,
    locale: 'tr-TR',
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: chromiumOptions,
  },
});
