import { registration } from '../support/client';
import { expect, test } from './support/fixtures';

const heading = (page) => page.getByRole('heading', { level: 1 });
const row = (page, text) => page.getByRole('row').filter({ hasText: text });
const line = (page, number) => page.getByRole('group', { name: `${number}. satır` });

/** Goes where the palette leads, as a user would: without loading the page again. */
async function open(page, title) {
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill(title);
  await page.getByRole('option', { name: title }).first().click();
  await expect(heading(page)).toContainText(title);
}

async function register(page) {
  const { name, companyName, email, phone, password } = registration();
  await page.goto('/register');
  await page.getByLabel('Ad soyad').fill(name);
  await page.getByLabel('Şirket adı').fill(companyName);
  await page.getByLabel('E-posta').fill(email);
  await page.getByLabel('Telefon').fill(phone);
  await page.getByLabel('Şifre', { exact: true }).fill(password);
  await page.getByLabel('Şifre tekrarı').fill(password);
  await page.getByRole('button', { name: 'Hesap Oluştur' }).click();
  await expect(page).not.toHaveURL('/register');
  await page.goto('/dashboard');
  await expect(heading(page)).toContainText(name);
}

async function addParty(page, name, { isSupplier = false } = {}) {
  await open(page, 'Yeni cari');
  await page.getByLabel('Unvan').fill(name);
  await page.getByLabel('Tedarikçi').setChecked(isSupplier);
  await page.getByLabel('Müşteri').setChecked(!isSupplier);
  await page.getByRole('button', { name: 'Kaydet' }).click();
  await expect(heading(page)).toHaveText(name);
}

async function addProduct(page, name, code, salePrice) {
  await open(page, 'Yeni ürün');
  await page.getByLabel('Ürün adı').fill(name);
  await page.getByLabel('Stok kodu').fill(code);
  await page.getByLabel('Satış fiyatı').fill(salePrice);
  await page.getByRole('button', { name: 'Kaydet' }).click();
  await expect(heading(page)).toHaveText(name);
}

async function pick(box, typed, name) {
  await box.fill(typed);
  await box.press('Enter');
  await expect(box).toHaveValue(name);
  await expect(box).not.toBeFocused();
}

async function typeLines(page, lines) {
  for (const [index, [product, quantity, price]] of lines.entries()) {
    if (index > 0) await page.getByRole('button', { name: 'Satır ekle' }).click();
    await pick(line(page, index + 1).getByLabel('Ürün / hizmet'), product.slice(0, 5), product);
    await line(page, index + 1)
      .getByLabel('Miktar')
      .fill(quantity);
    if (price)
      await line(page, index + 1)
        .getByLabel('Birim fiyat')
        .fill(price);
  }
}

async function issue(page) {
  await page.keyboard.press('Control+Enter');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Faturayı/ })
    .click();
}

test('a sale typed in the browser reaches stock and the books', async ({ page, context }) => {
  test.slow();
  await register(page);
  let pageLoads = 0;
  page.on('load', () => pageLoads++);

  await test.step('set up two parties and two products', async () => {
    await addParty(page, 'Işık Market');
    await addParty(page, 'Ege Toptan', { isSupplier: true });
    await addProduct(page, 'Kağıt Havlu', 'KH-1', '150');
    await addProduct(page, 'Sıvı Sabun', 'SS-1', '62,50');
  });

  await test.step('buy', async () => {
    await open(page, 'Yeni alış faturası');
    await pick(page.getByLabel('Tedarikçi', { exact: true }), 'ege', 'Ege Toptan');
    await page.getByLabel('Tedarikçi fatura no').fill('EGE-1');
    await typeLines(page, [
      ['Kağıt Havlu', '10', '100'],
      ['Sıvı Sabun', '20', '40'],
    ]);
    await issue(page);
    await expect(heading(page)).toContainText('Alış faturası ALS');
  });

  const [stock, balances] = [await context.newPage(), await context.newPage()];
  await stock.goto('/modules/products');
  await balances.goto('/modules/customers');
  await expect(row(stock, 'Kağıt Havlu')).toContainText(/10\s*adet.*₺1\.000,00/);
  await expect(row(balances, 'Işık Market')).toContainText('₺0,00');

  await test.step('be refused more than is in stock, then sell', async () => {
    await open(page, 'Yeni satış faturası');
    await pick(page.getByLabel('Müşteri'), 'isik', 'Işık Market');
    await typeLines(page, [
      ['Kağıt Havlu', '11'],
      ['Sıvı Sabun', '8'],
    ]);
    await issue(page);
    await expect(page.getByText('Kağıt Havlu için stok yetersiz: kullanılabilir 10 adet')).toBeVisible();

    await line(page, 1).getByLabel('Miktar').fill('4');
    await expect(page.getByLabel('Fatura toplamları')).toContainText('Ödenecek tutar₺1.320,00');
    await issue(page);
    await expect(heading(page)).toContainText(/Satış faturası SAT\d{4}000000001/);
  });

  await test.step('see open screens follow, untouched', async () => {
    await expect(row(stock, 'Kağıt Havlu')).toContainText(/6\s*adet.*₺600,00/);
    await expect(row(balances, 'Işık Market')).toContainText('₺1.320,00');
  });

  await test.step('take a part payment', async () => {
    await page.getByRole('link', { name: 'Tahsilat al' }).click();
    await expect(page.getByRole('table', { name: 'Açık belgeler' })).toBeVisible();
    await page.getByLabel('Tutar', { exact: true }).fill('500');
    await page.getByRole('button', { name: 'Tahsilatı kaydet' }).click();
    await expect(row(balances, 'Işık Market')).toContainText('₺820,00');
  });

  await test.step('read the journal and the trial balance', async () => {
    await page.getByRole('link', { name: 'Defterler' }).click();
    const entry = (kind) => page.locator('tbody').filter({ hasText: kind });
    await expect(entry('Satış faturası')).toContainText(/120.*1\.320,00.*600.*1\.100,00.*391.*220,00/);
    await expect(entry('Satış maliyeti')).toContainText(/621.*720,00.*153.*720,00/);

    await open(page, 'Mizan');
    await expect(row(page, 'Kasa')).toContainText('500,00');
    await expect(row(page, 'Alıcılar')).toContainText('1.320,00500,00820,00');
    await expect(row(page, 'Toplam')).toContainText('4.700,004.700,003.480,003.480,00');

    await page.getByRole('link', { name: 'Muhasebe', exact: true }).click();
    await expect(page.getByText('Defterleriniz tutuyor')).toBeVisible();
  });

  expect(pageLoads).toBe(0);
});
