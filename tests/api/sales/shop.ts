export const INVOICES = '/api/sales/invoices';
export const DAY = '2026-03-10';

/** A new company with a customer, a supplier, a product and a service; `stock` of the product is bought in. */
export async function openShop(platform, { stock = '0' } = {}) {
  const owner = await platform.register();
  const [customer, supplier, goods, service] = await Promise.all([
    owner.addParty('Işık Market', ['customer'], { paymentTermDays: 30 }),
    owner.addParty('Ege Toptan', ['supplier']),
    owner.addItem('Zeytinyağı 5 L'),
    owner.addItem('Nakliye', { kind: 'service' }),
  ]);
  if (stock !== '0') await owner.buy(supplier, '2026-01-05', [[goods, stock, '100']]);
  return { owner, customer, supplier, goods, service };
}

export const stockOf = async (owner, item) =>
  (await owner.get(`/api/products/items/${item.id}`)).stock.quantity;

export const balanceOf = async (owner, party) =>
  (await owner.get(`/api/accounting/parties/${party.id}/balance`)).balance;

export async function failedChecks(owner) {
  const { checks } = await owner.get('/api/accounting/reconciliation?date=2099-12-31');
  expect(checks.length).toBeGreaterThan(0);
  return checks.filter((check) => !check.ok);
}

export const numbersFrom = (series, first, count) =>
  Array.from({ length: count }, (_, index) => series + String(first + index).padStart(9, '0'));
