import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError, progress } from '../bootstrap/report.mjs';
import { findChromium } from '../checks/chromium.mts';

const INVOICE_LINES = [
  ['Sızma Zeytinyağı', '6', '10+5'],
  ['Baldo Pirinç', '12', '5'],
  ['Türk Kahvesi', '8', ''],
  ['Bulaşık', '4', ''],
] as const;

async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.getByRole('heading', { level: 1 }).waitFor();
}

/** The offer to create a record repeats the typed text, and shows before the matches do. */
const pick = (page: Page, typed: string): Promise<void> =>
  page
    .getByRole('option', { name: typed })
    .filter({ hasNotText: `: ${typed}` })
    .first()
    .click();

/** Types an invoice and leaves it unsaved, so that the sample company stays as it is. */
async function typeInvoice(page: Page): Promise<void> {
  await open(page, '/sales/add');
  await page.getByLabel('Müşteri').fill('Billur Köşk');
  await pick(page, 'Billur Köşk');
  // A pick moves the focus on a moment later.
  await page.getByRole('combobox', { name: 'Müşteri' }).and(page.locator(':not(:focus)')).waitFor();
  for (const [index, [product, quantity, discount]] of INVOICE_LINES.entries()) {
    const line = page.getByRole('group', { name: `${index + 1}. satır` });
    await line.getByLabel('Ürün / hizmet').fill(product);
    await pick(page, product);
    await line.getByLabel('Miktar').and(page.locator(':focus')).fill(quantity);
    await line.getByLabel('İskonto').fill(discount);
    if (index < INVOICE_LINES.length - 1) await line.getByLabel('KDV').press('Enter');
  }
  await page.getByRole('heading', { level: 1 }).click();
}

/** The names are those of `SCREENS` in shell/src/site/parts/screenshot.tsx. */
const SCREENS: Record<string, (page: Page) => Promise<void>> = {
  dashboard: (page) => open(page, '/dashboard'),
  ageing: (page) => open(page, '/modules/accounting/ageing'),
  stock: (page) => open(page, '/modules/products'),
  ledger: (page) => open(page, '/modules/accounting/account-balances'),
  invoice: typeInvoice,
};

/** Through the DevTools protocol, since Playwright itself writes no WebP. */
async function capture(page: Page, file: string, format: 'webp' | 'png'): Promise<void> {
  await page.locator('[aria-label="Yükleniyor"], .animate-pulse').first().waitFor({ state: 'detached' });
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', { format, quality: 85 });
  mkdirSync(dirname(join(ROOT, file)), { recursive: true });
  writeFileSync(join(ROOT, file), data, 'base64');
  progress(file);
}

/** Photographs the sample company of a running instance, for the public site and the README. */
export default async function screenshots([url]: string[]): Promise<number> {
  const baseURL = url ?? `http://127.0.0.1:${process.env.TA_PORT || '3000'}`;
  const site = await fetch(`${baseURL}/api/site`)
    .then((reply) => reply.json() as Promise<{ sampleLogin?: object | null }>)
    .catch(() => null);
  if (!site?.sampleLogin)
    throw new LaunchError(`No instance with the sample company answers at ${baseURL}; run npm start first.`);

  const executablePath = await findChromium();
  const browser = await (await import('@playwright/test')).chromium.launch({ executablePath });
  try {
    for (const theme of ['dark', 'light']) {
      const page = await browser.newPage({
        baseURL,
        locale: 'tr-TR',
        reducedMotion: 'reduce',
        viewport: { width: 1440, height: 740 },
      });
      await page.addInitScript(`localStorage.setItem('dashboard_theme', '${theme}')`);
      await page.request.post('/api/identity/login', { data: site.sampleLogin, failOnStatusCode: true });
      for (const [name, show] of Object.entries(SCREENS)) {
        await show(page);
        await capture(page, `shell/public/assets/screens/${name}-${theme}.webp`, 'webp');
        if (name === 'invoice' && theme === 'dark') await capture(page, 'docs/images/invoice.png', 'png');
      }
      await page.close();
    }
  } finally {
    await browser.close();
  }
  return 0;
}
