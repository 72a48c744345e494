import { readFile } from 'node:fs/promises';
import { confirmButton, heading, issue, stockShop } from './support/editor';
import { expect, expectAccessible, test } from './support/fixtures';

const address = { street: 'Örnek Sokak No: 1', district: 'Konak', city: 'İzmir' };

test('an e-İrsaliye asks for its journey, gives its XML, and stays unsent until the user says otherwise', async ({
  page,
  owner,
}) => {
  const { customer, tea } = await stockShop(owner);
  await owner.patch('/api/identity/company', { taxNumber: '1234567890', taxOffice: 'Konak', address });
  await owner.patch(`/api/customers/parties/${customer.id}`, { taxNumber: '10000000146', address });
  const draft = await owner.post('/api/sales/documents', {
    ...{ type: 'delivery', direction: 'sale', partyId: customer.id },
    lines: [{ productId: tea.id, quantity: '2', unitPrice: '50' }],
  });

  await page.goto('/sales/e-documents');
  await page.getByRole('button', { name: 'Ayarlar', exact: true }).click();
  await page.getByLabel('e-İrsaliye kullanıyoruz').check();
  await confirmButton(page).click();
  await expect(page.getByText('e-Belge ayarları kaydedildi')).toBeVisible();

  await page.goto(`/sales/${draft.id}/edit`);
  await page.getByLabel('Not', { exact: true }).focus();
  await issue(page);
  await page.getByLabel('Teslimat posta kodu').fill('35250');
  await confirmButton(page).click();
  await expect(page.getByText('Şoförü ya da taşıyıcı firmayı yazın')).toBeVisible();
  await page.getByLabel('Taşıyıcı firma').fill('Örnek Kargo');
  await page.getByLabel('Taşıyıcının vergi no').fill('0000000019');
  await confirmButton(page).click();

  await expect(heading(page)).toContainText(/IRS\d{4}000000001/);
  await expect(page.getByText('XML hazır, gönderilmedi')).toBeVisible();
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'XML indir' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/<DespatchAdvice.*35250.*Örnek Kargo/s);

  await page.getByRole('button', { name: 'Sonucu kaydet' }).click();
  await confirmButton(page).click();
  await expect(page.getByRole('list', { name: 'Gönderim geçmişi' })).toContainText(
    'Gönderildi olarak kaydedildi',
  );
  await expect(page.getByText('XML hazır, gönderilmedi')).toBeHidden();
});
