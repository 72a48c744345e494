import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/fixtures';

const BARCODE = '8690000000017';
const SECOND_BARCODE = '8690000000024';

test('goods go to a new warehouse, are counted there on a phone, and reach the ledger, the books and the bell', async ({
  page,
  owner,
}) => {
  const supplier = await owner.addParty('Toptancı', ['supplier']);
  const tea = await owner.addItem('Rize Çayı', {
    barcode: BARCODE,
    otherBarcodes: [SECOND_BARCODE],
    minimumStock: '20',
  });
  const salt = await owner.addItem('Tuz');
  await owner.buy(supplier, '2025-12-01', [
    [tea, '20', '100'],
    [salt, '10', '5'],
  ]);

  await test.step('a warehouse is added', async () => {
    await page.goto('/modules/warehouses/add');
    await page.getByLabel('Depo adı').fill('Mağaza');
    await page.keyboard.press('Control+Enter');
    await expect(page.getByText('Bu depo boş')).toBeVisible();
    await page.getByRole('main').getByRole('link', { name: 'Depolar' }).click();
    await page.getByRole('link', { name: 'Transfer yap' }).click();
  });

  await test.step('a transfer is scanned and typed, and too much is refused at its line', async () => {
    await expect(page.getByLabel('Ürün ekle')).toBeFocused();
    await page.keyboard.type(`${BARCODE}\n${SECOND_BARCODE}\n${BARCODE}\ntuz\n11\n`);
    await expect(page.getByLabel('Rize Çayı miktarı')).toHaveValue('3');
    await expect(page.getByLabel('Tuz miktarı')).toHaveValue('11');
    await page.keyboard.press('Control+Enter');
    await expect(page.getByLabel('Tuz miktarı')).toHaveAttribute('aria-invalid', 'true');
    await page.getByLabel('Tuz miktarı').fill('4');
    await page.keyboard.press('Control+Enter');
    await expect(page.getByRole('row', { name: 'Toplam' })).toContainText('₺320,00');
    await page.getByRole('link', { name: 'Mağaza' }).click();
    await expect(page.getByRole('row', { name: 'Rize Çayı' })).toContainText('3 adet');
  });

  await test.step('the count takes scans and typed figures, and is not posted over a failed scan', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.getByRole('button', { name: 'Sayım başlat' }).click();
    await page.getByRole('button', { name: 'Sayımı başlat' }).click();
    await expect(page.getByLabel('Barkod ya da stok kodu')).toBeFocused();
    await page.keyboard.type(`${BARCODE}\n999\n${SECOND_BARCODE}\n`);
    await expect(page.getByLabel('Rize Çayı sayılan miktar')).toHaveValue('2');
    await expect(page.getByText('999 sayılmadı')).toBeVisible();
    await page.getByLabel('Rize Çayı sayılan miktar').focus();
    await page.keyboard.type('\n5\n');
    await expect(page.getByRole('row', { name: 'Tuz' })).toContainText('+1');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Sayımı bitir' }).click();
    await expect(page.getByRole('button', { name: 'Stoğa işle' })).toBeDisabled();
    await page.getByRole('button', { name: 'Vazgeç' }).click();
    await page.getByRole('button', { name: '999 okutmasını yok say' }).click();
    await page.getByRole('button', { name: 'Sayımı bitir' }).click();
    await expect(page.getByRole('dialog')).toContainText('₺100,00');
    await page.getByRole('button', { name: 'Stoğa işle' }).click();
    await page.setViewportSize({ width: 1440, height: 900 });
  });

  await test.step('the ledger has the differences, each opening the count, and the books agree', async () => {
    await page.getByRole('link', { name: 'Hareketleri', exact: true }).click();
    const shortage = page.getByRole('row', { name: /Sayım farkı.*Rize Çayı/ });
    await expect(shortage.getByRole('cell')).toContainText(['Mağaza', '-1', '-100,00', '19 adet']);
    await shortage.getByRole('link').click();
    await expect(page.getByRole('heading', { name: 'Mağaza sayımı' })).toBeVisible();

    const { rows } = await owner.get('/api/accounting/trial-balance?from=2025-01-01&to=2099-12-31');
    expect(rows.find(({ code }) => code === '153').balance).toBe('1955.00');
  });

  await test.step('the shortage rings the bell until it is read', async () => {
    await page.getByRole('button', { name: 'Bildirimler (1 okunmamış)' }).click();
    await page.getByRole('link', { name: /Rize Çayı.*19 adet kaldı/ }).click();
    await expect(page.getByRole('table', { name: 'Depolara göre stok' })).toContainText(
      /Merkez Depo17 adet.*Mağaza2 adet/,
    );
    await page.reload();
    await page.getByRole('button', { name: 'Bildirimler', exact: true }).click();
    await expect(page.getByRole('link', { name: /19 adet kaldı/ })).toBeVisible();
    await expect(page.getByLabel('Okunmadı')).toHaveCount(0);
    await expectAccessible(page);
  });
});
