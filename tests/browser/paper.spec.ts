import { readFile } from 'node:fs/promises';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, expectAccessible, mailbox, test } from './support/fixtures';

async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const [, , width] = (await pdf.getPage(1)).view;
  const { text, totalPages } = await extractText(pdf, { mergePages: true });
  return { text, totalPages, widthInMm: (width / 72) * 25.4 };
}

async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

async function sale(owner) {
  const customer = await owner.addParty('Iğdır Şişe', ['customer'], {
    email: `alici.${owner.me.id}@example.com`,
  });
  const item = await owner.addItem('Bakım hizmeti', { kind: 'service' });
  return { customer, invoice: await owner.sell(customer, undefined, [[item, '1', '1028.80']]) };
}

async function menuItem(page, name) {
  await page.getByRole('button', { name: 'Yazdır / gönder' }).click();
  return page.getByRole('menuitem', { name });
}

test('an invoice is downloaded, mailed, and printed on A4 and on an 80 mm roll', async ({ page, owner }) => {
  const { customer, invoice } = await sale(owner);
  await page.goto(`/sales/${invoice.id}`);
  const pdf = await downloadBy(page, await menuItem(page, 'PDF indir'));
  expect(pdf.name).toContain(`${invoice.number}.pdf`);
  expect((await readPdf(pdf.bytes)).text).toContain('₺1.234,56');

  await (await menuItem(page, 'E-postayla gönder')).click();
  await expect(page.getByLabel('Alıcı', { exact: true })).toHaveValue(customer.email);
  await page.getByRole('dialog').getByRole('button', { name: 'Gönder' }).click();
  expect((await mailbox.waitFor(customer.email, invoice.number)).attachments).toHaveLength(1);

  await (await menuItem(page, 'Yazdır')).click();
  for (const [size, widthInMm] of [
    ['A4', 210],
    ['80 mm', 80],
  ]) {
    await page.getByRole('button', { name: size }).click();
    await expect(page.getByRole('button', { name: size })).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByRole('article')).toContainText('YALNIZ BİNİKİYÜZOTUZDÖRT TL ELLİALTI KURUŞ');
    const printed = await readPdf(
      await page.pdf({ preferCSSPageSize: true, path: test.info().outputPath(`${widthInMm}.pdf`) }),
    );
    expect(Math.abs(printed.widthInMm - widthInMm)).toBeLessThan(1);
    expect(printed.totalPages).toBe(1);
    expect(printed.text).toContain('1.234,56');
    expect(printed.text).not.toContain('önizleme');
  }
  await expectAccessible(page);
});

test('an invoice takes an attachment and a schedule, and its party gets a statement', async ({
  page,
  owner,
}) => {
  const { customer, invoice } = await sale(owner);
  await page.goto(`/sales/${invoice.id}`);
  const buffer = Buffer.from('Teslim alındı');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'tutanak.txt', mimeType: 'text/plain', buffer });
  expect(await downloadBy(page, page.getByRole('button', { name: 'tutanak.txt', exact: true }))).toEqual({
    name: 'tutanak.txt',
    bytes: buffer,
  });

  await (await menuItem(page, 'Düzenli olarak tekrarla')).click();
  await page.getByRole('button', { name: 'Tekrarı başlat' }).click();
  await expect(page.getByRole('row', { name: /Iğdır Şişe Her ay/ })).toContainText('₺1.234,56');
  await page.getByRole('button', { name: 'Durdur' }).click();
  await page.getByRole('button', { name: 'Tekrarı durdur' }).click();
  await expect(page.getByText('Tekrarlayan fatura yok')).toBeVisible();

  await page.goto(`/modules/customers/${customer.id}?tab=accounting-statement`);
  const statement = await downloadBy(page, page.getByRole('button', { name: 'PDF' }));
  expect((await readPdf(statement.bytes)).text).toContain(invoice.number);
});
