import { test as base, expect } from '@playwright/test';
import { Client, registerCompany } from '../../support/client';
import { Mailbox } from '../../support/mailbox';
import { signInSuperAdmin } from '../../support/super-admin';
import { seriousViolations } from './accessibility';

export { expect };

export const mailbox = new Mailbox(() => process.env.TA_TEST_DATA_DIR);

export async function signInAs(context, client) {
  const [name, value] = client.cookie.split('=');
  await context.addCookies([{ name, value, url: client.url }]);
}

export const test = base.extend<
  { owner: Client; sample: Client; superAdmin: Client; pageErrors: string[] },
  { operator: Client }
>({
  /** A super admin's API client, shared by a worker's tests. It leaves the browser alone. */
  operator: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => use(await signInSuperAdmin(process.env.TA_TEST_URL, process.env.TA_TEST_DATA_DIR)),
    { scope: 'worker', timeout: 180_000 },
  ],

  /** The same, with the browser signed in as them. */
  superAdmin: async ({ context, operator }, use) => {
    await signInAs(context, operator);
    await use(operator);
  },

  /** A new, empty company. The browser is signed in as its owner, and this client arranges data through the API. */
  owner: async ({ context, baseURL }, use) => {
    const client = await registerCompany(baseURL);
    await signInAs(context, client);
    await use(client);
  },

  /** The sample company, shared by all tests: look, but change nothing. */
  sample: async ({ context, baseURL }, use) => {
    const client = new Client(baseURL);
    client.me = await client.post('/api/identity/login', (await client.get('/api/site')).sampleLogin);
    await signInAs(context, client);
    await use(client);
  },

  /** Uncaught errors and content-security violations fail the test. One that causes them on purpose empties this list. */
  pageErrors: [
    async ({ page }, use) => {
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && errors.push(message.text()),
      );
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until nothing on the page is still loading. */
export async function settled(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[aria-label="Yükleniyor"], .animate-pulse')).toHaveCount(0);
}

/** Goes to another screen without a page load, and waits until the last one has gone. */
export async function openInPlace(page, path) {
  const heading = await page.getByRole('heading', { level: 1 }).elementHandle();
  await page.evaluate((address) => {
    history.pushState({ idx: (history.state?.idx ?? 0) + 1 }, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await heading.waitForElementState('hidden');
}

export async function expectAccessible(page) {
  expect(await seriousViolations(page)).toEqual([]);
}

export const sidewaysScroll = (page) =>
  page.evaluate(() => Math.max(0, document.documentElement.scrollWidth - window.innerWidth));

export async function expectNoSidewaysScroll(page) {
  await expect.poll(() => sidewaysScroll(page)).toBe(0);
}
