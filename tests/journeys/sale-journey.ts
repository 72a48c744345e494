import { businessDateAt, DEFAULT_TIME_ZONE } from '@ta/domain';
import { sale } from '../support/client';

const linesOf = (entry) => entry.lines.map(({ account, debit, credit }) => [account, debit, credit]);

/**
 * The product's main job, with figures to check by hand. `register` gives the owner of a new company.
 * Nothing here waits or retries: each read must see the writes before it.
 */
export async function travelSaleJourney(register) {
  const owner = await register();
  const today = businessDateAt(new Date(), DEFAULT_TIME_ZONE);
  const stockOf = async (item) => (await owner.get(`/api/products/items/${item.id}`)).stock;
  const balanceOf = async (party) => (await owner.get(`/api/accounting/parties/${party.id}/balance`)).balance;

  const customer = await owner.addParty('Deneme Market');
  const supplier = await owner.addParty('Deneme Toptan', ['supplier']);
  const soap = await owner.addItem('Sıvı Sabun');
  const tea = await owner.addItem('Siyah Çay', { vatRate: '1' });

  // 20 × 50 + 10 × 200 = 3,000, with 200 + 20 of KDV.
  const purchase = await owner.buy(supplier, today, [
    [soap, '20', '50'],
    [tea, '10', '200'],
  ]);
  expect(purchase.totals).toMatchObject({ net: '3000.00', vat: '220.00', payable: '3220.00' });
  expect(await stockOf(soap)).toMatchObject({ quantity: '20', value: '1000.00' });
  expect(await balanceOf(supplier)).toBe('-3220.00');

  // 8 × 75 + 2 × 250 = 1,100, with 120 + 5 of KDV. The goods cost 8 × 50 + 2 × 200 = 800.
  const invoice = await owner.sell(customer, today, [
    [soap, '8', '75'],
    [tea, '2', '250'],
  ]);
  expect(invoice).toMatchObject({
    status: 'issued',
    number: expect.stringMatching(/^[A-Z0-9]{3}\d{4}000000001$/),
    totals: { net: '1100.00', vat: '125.00', payable: '1225.00' },
  });
  expect(await stockOf(soap)).toMatchObject({ quantity: '12', value: '600.00' });
  expect(await stockOf(tea)).toMatchObject({ quantity: '8', value: '1600.00' });
  expect(await balanceOf(customer)).toBe('1225.00');

  const { items: entries } = await owner.get(`/api/accounting/journal-entries?sourceId=${invoice.id}`);
  expect(Object.fromEntries(entries.map((entry) => [entry.kind, linesOf(entry).sort()]))).toEqual({
    sale: [
      ['120', '1225.00', '0.00'],
      ['391', '0.00', '120.00'],
      ['391', '0.00', '5.00'],
      ['600', '0.00', '500.00'],
      ['600', '0.00', '600.00'],
    ],
    cost: [
      ['153', '0.00', '800.00'],
      ['621', '800.00', '0.00'],
    ],
  });

  await owner.post('/api/accounting/payments', {
    direction: 'in',
    partyId: customer.id,
    date: today,
    amount: '500.00',
    method: 'cash',
  });
  expect(await balanceOf(customer)).toBe('725.00');

  const oversale = await owner.send(
    'POST',
    '/api/sales/invoices',
    sale(customer, today, [[soap, '13', '75']]),
  );
  expect(oversale.status).toBe(409);
  expect(oversale.body.detail).toMatch(/Sıvı Sabun.*\b12\b/);
  expect((await owner.get('/api/sales/invoices?direction=sale')).total).toBe(1);
  expect(await stockOf(soap)).toMatchObject({ quantity: '12' });

  const { rows } = await owner.get(`/api/accounting/trial-balance?from=${today}&to=${today}`);
  expect(Object.fromEntries(rows.map(({ code, balance }) => [code, balance]))).toEqual({
    100: '500.00',
    120: '725.00',
    153: '2200.00',
    191: '220.00',
    320: '-3220.00',
    391: '-125.00',
    600: '-1100.00',
    621: '800.00',
  });

  const reconciliation = await owner.get('/api/accounting/reconciliation');
  expect(reconciliation.checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(reconciliation.ok).toBe(true);
  return { owner, customer, soap, today };
}
