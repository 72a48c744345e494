import { chromium, type Browser, type Page } from '@playwright/test';
import { chromiumOptions } from '../browser/support/chromium';
import { Client, sale } from '../support/client';
import { startProduct } from './support/product';
import { percentile, reported, under, type Row } from './support/rows';
import { openShop, today } from './support/shop';

const LINES = 200;
const LINES_TYPED = 10;
const ROUNDS = 5;
const MODULES = ['sales', 'customers', 'products', 'accounting', 'reports', 'payroll', 'tasks'].map(
  (name) => `/modules/${name}`,
);
const LOADING = '[aria-label="Yükleniyor"], .animate-pulse';

/** Runs in the page. A message sent from an animation frame arrives once that frame is painted. */
const STOPWATCH = `
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(null);
  }));
  const title = () => document.querySelector('main h1')?.textContent;
  addEventListener('keydown', ({ timeStamp }) => (window.took = painted().then((at) => at - timeStamp)), true);
  addEventListener('click', ({ timeStamp }) => {
    const left = title();
    window.took = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!title() || title() === left || document.querySelector('${LOADING}')) return;
        observer.disconnect();
        resolve(painted().then((at) => at - timeStamp));
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
  }, true);`;

/** A visitor with an empty cache, and the KiB of scripts that they have been sent. */
async function visit(browser: Browser, url: string, path: string) {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 } });
  const scripts = { kib: 0 };
  page.on('response', (reply) => {
    if (reply.url().endsWith('.js')) scripts.kib += Number(reply.headers()['content-length']) / 1024;
  });
  await page.addInitScript(STOPWATCH);
  await page.goto(path);
  await settled(page);
  return { page, scripts };
}

/** Twice, since what has loaded may go on to load more. */
async function settled(page: Page) {
  for (const pause of [500, 0]) {
    await page.waitForFunction(
      (loading) => document.querySelector('h1') && !document.querySelector(loading),
      LOADING,
    );
    await page.waitForTimeout(pause);
  }
}

async function signIn(page: Page, { email, password }) {
  await page.getByLabel('E-posta').fill(email);
  await page.getByLabel('Şifre', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  await page.getByRole('navigation', { name: 'Ana menü' }).waitFor();
  await settled(page);
}

/** Milliseconds from each click in the menu until that module is painted with its data; the slowest module's median. */
async function switchModules(page: Page) {
  const times = new Map<string, number[]>(MODULES.map((path) => [path, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const path of MODULES) {
      await page.locator(`aside nav a[href="${path}"]`).click();
      const took = await page.evaluate<number>('took');
      if (round > 0) times.get(path).push(took);
      await page.waitForTimeout(round > 0 ? 150 : 500);
    }
  }
  for (const [path, each] of times) console.error(`  ${Math.round(percentile(each, 50))} ms  ${path}`);
  return Math.max(...[...times.values()].map((each) => percentile(each, 50)));
}

/** Types further lines into a long draft, and gives the milliseconds from each key to its frame, by what the key does. */
async function typeInvoice(browser: Browser, url: string) {
  const { owner, customers, products } = await openShop(url, { customerCount: 1, productCount: 40 });
  const lines = Array.from({ length: LINES }, (_, index) => [products[index % products.length], '1', '10']);
  const draft = await owner.post('/api/sales/invoices', sale(customers[0], today(), lines, { issue: false }));
  const { page } = await visit(browser, url, '/login');
  const [name, value] = owner.cookie.split('=');
  await page.context().addCookies([{ name, value, url }]);
  await page.goto(`/sales/${draft.id}/edit`);
  await settled(page);

  const times = { newLine: [], search: [], pick: [], figure: [], move: [] };
  async function press(kind: keyof typeof times, keys: string[]) {
    for (const key of keys) {
      await page.keyboard.press(key);
      times[kind].push(await page.evaluate<number>('took'));
      await page.waitForTimeout(80);
    }
  }
  const box = (index: number, field: string) => page.locator(`[name="lines.${index}.${field}"]:focus`);

  await page.locator(`[name="lines.${LINES - 1}.vatRate"]`).focus();
  for (let index = LINES; index < LINES + LINES_TYPED; index++) {
    await press('newLine', ['Enter']);
    await box(index, 'productId').waitFor();
    await press('search', [...'urun']);
    await page
      .getByRole('option', { name: /^Ürün \d/ })
      .first()
      .waitFor();
    await press('pick', ['Enter']);
    await box(index, 'quantity').waitFor();
    for (const figure of ['12', '345', '5']) {
      await press('figure', [...figure]);
      await press('move', ['Enter']);
    }
  }
  return times;
}

export async function browser(): Promise<Row[]> {
  await using product = await startProduct({ settings: { TA_DEMO: 'true' } });
  await using browser = await chromium.launch(chromiumOptions);
  const { sampleLogin } = await new Client(product.url).get('/api/site');

  const landing = await visit(browser, product.url, '/');
  const linked = await visit(browser, product.url, MODULES[0]);
  await signIn(linked.page, sampleLogin);
  const { page, scripts } = await visit(browser, product.url, '/login');
  await signIn(page, sampleLogin);
  const dashboardKib = scripts.kib;
  await Promise.all([landing.page.close(), linked.page.close()]);

  const switching = await switchModules(page);
  await page.close();
  const keys = await typeInvoice(browser, product.url);
  for (const [kind, times] of Object.entries(keys))
    console.error(`  ${Math.round(percentile(times, 50))} ms  ${kind}`);
  const slowestKind = Math.max(...Object.values(keys).map((times) => percentile(times, 50)));
  return [
    under('JavaScript, landing page', landing.scripts.kib, 220, 'KiB'),
    under('JavaScript, sign-in through the first module', linked.scripts.kib, 450, 'KiB'),
    reported('JavaScript, sign-in through the dashboard of seven modules', dashboardKib, 'KiB'),
    under('Switching to a module seen before, the slowest', switching, 100),
    under(`A key press in a ${LINES}-line invoice, p50`, percentile(Object.values(keys).flat(), 50), 50),
    under('The slowest kind of key there, p50', slowestKind, 50),
  ];
}
