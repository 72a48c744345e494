import { expect } from './fixtures';

export const BARCODE = '8690000000017';

/** A customer, a supplier, a service, and 20 each of two products. */
export async function stockShop(owner) {
  const [customer, supplier, oil, tea, freight] = await Promise.all([
    owner.addParty('Işık Market', ['customer'], { paymentTermDays: 30 }),
    owner.addParty('Ege Toptan', ['supplier']),
    owner.addItem('Zeytinyağı 5 L', {
      salePrice: '100',
      vatRate: '10',
      otherUnits: [{ unit: 'CT', factor: '4' }],
    }),
    owner.addItem('Çay 1 kg', { salePrice: '50', barcode: BARCODE }),
    owner.addItem('Nakliye', { kind: 'service' }),
  ]);
  await owner.buy(supplier, '2026-01-05', [
    [oil, '20', '60'],
    [tea, '20', '30'],
  ]);
  return { customer, supplier, oil, tea, freight };
}

export const heading = (page) => page.getByRole('heading', { level: 1 });
export const line = (page, number) => page.getByRole('group', { name: `${number}. satır` });
export const totals = (page) => page.getByLabel(/ toplamları$/);
export const confirmButton = (page) => page.getByRole('dialog').locator('[type=submit]');

/** Types into the box that must have the focus, and presses Enter. */
export async function enter(box, text = '') {
  await expect(box).toBeFocused();
  await box.page().keyboard.type(text);
  await box.page().keyboard.press('Enter');
}

export async function issue(page) {
  await page.keyboard.press('Control+Enter');
  await enter(confirmButton(page));
}

/** Opens the editor for a customer, with one line of a product at its list price. */
export async function startSale(page, customer, product) {
  await page.goto(`/sales/add?partyId=${customer.id}`);
  await expect(page.getByLabel('Müşteri')).toHaveValue(customer.name);
  await line(page, 1).getByLabel('Ürün / hizmet').focus();
  await enter(line(page, 1).getByLabel('Ürün / hizmet'), product);
  await expect(line(page, 1).getByLabel('Miktar')).toBeFocused();
}

/** Picks from a document page's menu of rarer actions. */
export async function chooseOther(page, name) {
  await page.getByRole('button', { name: 'Diğer' }).click();
  await page.getByRole('menuitem', { name }).click();
}
