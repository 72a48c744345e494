import { addDays, businessDateAt, DEFAULT_TIME_ZONE } from '@ta/domain';
import { expect, expectAccessible, settled, test } from './support/fixtures';

test('a new company’s first steps give way to figures, which lead down to the invoice', async ({
  page,
  owner,
}) => {
  test.slow();
  const link = (name) => page.getByRole('main').getByRole('link', { name });
  const button = (name) => page.getByRole('button', { name });
  const today = businessDateAt(new Date(), DEFAULT_TIME_ZONE);

  await page.goto('/dashboard');
  await expect(page.getByText('0 / 5 tamamlandı')).toBeVisible();
  await expect(link(/Bu ayın satışları/)).toHaveCount(0);
  await settled(page);
  await expectAccessible(page);

  const [customer, tea] = [
    await owner.addParty('Işık Market', ['customer', 'supplier']),
    await owner.addItem('Çay'),
  ];
  await owner.buy(customer, addDays(today, -45), [[tea, '20', '60']]);
  await expect(page.getByText('3 / 5 tamamlandı')).toBeVisible();
  await expect(link(/Bu ayın brüt kârı/)).toContainText('₺0,00');
  await owner.sell(customer, addDays(today, -40), [[tea, '4', '100']]);
  const invoice = await owner.sell(customer, today, [[tea, '5', '100']]);
  await expect(page.getByRole('heading', { name: 'İlk adımlar' })).toHaveCount(0);
  await expect(link(/Bu ayın satışları/)).toContainText('₺500,00');
  await expect(link(/Bu ayın brüt kârı/)).toContainText('₺200,00');
  await expect(link(/Vadesi geçen alacaklar/)).toContainText('₺480,00');

  await link(/^₺500,00$/).click();
  await expect(page.getByRole('figure', { name: 'Günlük satış ve kâr' })).toBeVisible();
  await expect(page.getByRole('row', { name: /Işık Market/ })).toContainText('%25 artış');
  await link('Işık Market').click();
  await link(/^Çay/).click();
  await expect(link(invoice.number)).toBeVisible();
  await page.reload();
  await expect(button('Müşteri: Işık Market')).toBeVisible();
  await page.getByLabel('Dönem', { exact: true }).selectOption('Son 90 gün');
  await expect(page.getByRole('row', { name: /Toplam/ })).toContainText('₺900,00');
  await button('Yazdır / indir').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Excel indir' }).click();
  expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);
  await link(invoice.number).click();
  await expect(page).toHaveURL(`/sales/${invoice.id}`);

  await page.goto('/böyle-bir-sayfa-yok');
  await page
    .getByRole('navigation', { name: 'Hızlı bağlantılar' })
    .getByRole('link', { name: 'Raporlar' })
    .click();
  await button('Baştan hesapla').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Baştan hesapla' }).click();
  await expect(page.getByText(/Raporlar baştan hesaplan(dı|ıyor)/)).toBeVisible();
  await link(/^Stok$/).click();
  await expect(page.getByRole('row', { name: /Çay/ })).toContainText('₺660,00');
  await link('Kontrol merkezi').click();
  await link('Tahsilatı planla').click();
  await expect(page).toHaveURL(/ageing\?side=receivable/);

  await page.goto('/bi');
  await button('Satışlarım').click();
  await expect(page.getByRole('list', { name: 'Yüklenen dosyalar' })).toContainText('Hazır');
  await button('Analizi başlat').click();
  await expect(page.getByRole('row').filter({ hasText: 'Toplam satış' })).toContainText('₺900,00');
});
