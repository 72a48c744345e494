import { usePlatform } from '../../support/platform';
import { openShop } from '../accounting/books';
import { of } from '../accounting/documents';

const platform = usePlatform();

let shop, owner, customer, supplier, tea;
beforeEach(async () => {
  shop = await openShop(platform);
  ({ owner, customer, supplier, tea } = shop);
});

const buy = (date, quantity, price) => owner.buy(supplier, date, [[tea, quantity, price]]);
const sell = (date, quantity, price = '90') => owner.sell(customer, date, [[tea, quantity, price]]);
const receive = (date, quantity, price) =>
  shop.issue('purchase-delivery', supplier, date, [of(tea, quantity, price)]);

/** Also proves the books, for all time and on the given days. */
async function expectStock(quantity, value, ...days) {
  expect((await owner.get(`/api/products/items/${tea.id}`)).stock).toMatchObject({ quantity, value });
  for (const day of ['2099-12-31', ...days]) expect(await shop.failedChecks(`?date=${day}`)).toEqual([]);
}

test('goods leave once, with the delivery note and not again with its invoice', async () => {
  await buy('2025-03-01', '10', '50');
  const delivery = await shop.issue('sale-delivery', customer, '2025-03-02', [of(tea, '4', '90')]);
  await expectStock('6', '300.00');
  const invoice = await shop.follow(delivery, 'invoice', '2025-03-05', '4');
  await expectStock('6', '300.00');
  expect(await shop.entriesOf(delivery)).toEqual({ cost: ['621 200.00 0.00', '153 0.00 200.00'] });
  expect(Object.keys(await shop.entriesOf(invoice))).toEqual(['sale']);
});

test('a koli enters stock as its pieces, and the last piece takes what is left', async () => {
  await shop.issue('purchase-invoice', supplier, '2025-03-01', [
    of(tea, '1', '100', { unit: 'CT', unitFactor: '12' }),
  ]);
  for (const pieces of ['5', '5', '2']) await sell('2025-03-02', pieces);
  const { items } = await owner.get(`/api/products/items/${tea.id}/moves?sort=date`);
  expect(items.map((move) => move.value)).toEqual(['100.00', '-41.67', '-41.66', '-16.67']);
  await expectStock('0', '0.00');
});

describe('goods received before their invoice', () => {
  test('wait in the clearing account, and another price corrects the cost of what was sold meanwhile', async () => {
    const receipt = await receive('2025-03-01', '10', '100');
    await sell('2025-03-03', '6');
    expect(await shop.balances()).toMatchObject({ 153: '400.00', 381: '-1000.00', 621: '600.00' });

    await shop.follow(receipt, 'invoice', '2025-03-06', '5', { unitPrice: '130' });
    await expectStock('4', '460.00', '2025-03-02', '2025-03-04');
    expect(await shop.balances()).toMatchObject({
      153: '460.00',
      381: '-500.00',
      621: '690.00',
      320: '-780.00',
    });

    await shop.follow(receipt, 'invoice', '2025-03-07', '5', { unitPrice: '90' });
    await expectStock('4', '440.00', '2025-03-06');
    expect(await shop.balances()).toMatchObject({ 381: '0.00', 621: '660.00' });
  });

  test('get their first price back when the invoice is cancelled, and leave when the receipt is', async () => {
    const receipt = await receive('2025-03-01', '10', '100');
    const invoice = await shop.follow(receipt, 'invoice', '2025-03-06', '10', { unitPrice: '130' });
    await shop.cancel(invoice, '2025-03-08');
    await expectStock('10', '1000.00', '2025-03-07');
    await shop.cancel(receipt, '2025-03-09');
    await expectStock('0', '0.00');
    expect(new Set(Object.values(await shop.balances()))).toEqual(new Set(['0.00']));
  });

  test('in a locked month keep their cost there; the difference falls on the invoice’s day', async () => {
    const receipt = await receive('2025-03-01', '10', '100');
    await sell('2025-03-20', '4');
    await owner.post('/api/accounting/periods/2025-03/close');
    const march = await shop.balances('?to=2025-03-31');

    await shop.follow(receipt, 'invoice', '2025-04-02', '10', { unitPrice: '130' });
    await expectStock('6', '780.00', '2025-03-31');
    expect(await shop.balances('?to=2025-03-31')).toEqual(march);
    expect(await shop.balances()).toMatchObject({ 381: '0.00', 621: '520.00' });
  });
});

describe('goods that come back', () => {
  test('return at their original cost, not at the selling price or the new average', async () => {
    await buy('2025-03-01', '10', '50');
    const sale = await sell('2025-03-02', '4');
    await buy('2025-03-03', '6', '80');
    const returned = await shop.follow(sale, 'return', '2025-03-04', '2');

    expect(await shop.entriesOf(returned)).toEqual({
      'sale-return': ['610 180.00 0.00', '191 36.00 0.00', '120 0.00 216.00'],
      cost: ['153 100.00 0.00', '621 0.00 100.00'],
    });
    await expectStock('14', '880.00');
    await expect(shop.follow(sale, 'return', '2025-03-04', '3')).rejects.toThrow(/gave 40[09]/);
  });

  test('follow that cost when a backdated purchase changes it, through a delivery note too', async () => {
    await buy('2025-03-01', '10', '100');
    const delivery = await shop.issue('sale-delivery', customer, '2025-03-10', [of(tea, '6', '200')]);
    const invoice = await shop.follow(delivery, 'invoice', '2025-03-11', '6');
    await shop.follow(invoice, 'return', '2025-03-12', '2');
    await buy('2025-03-05', '10', '130');
    await expectStock('16', '1840.00', '2025-03-11');
    expect(await shop.balances()).toMatchObject({ 621: '460.00' });
  });

  test('one by one add up to exactly what they left at', async () => {
    await shop.issue('purchase-invoice', supplier, '2025-03-01', [of(tea, '3', '33.333333')]);
    const sale = await sell('2025-03-02', '3');
    for (const day of ['03', '04', '05']) await shop.follow(sale, 'return', `2025-03-${day}`, '1');
    await expectStock('3', '100.00');
  });

  test('from a cancelled sale come at its cost', async () => {
    await buy('2025-03-01', '10', '50');
    const sale = await sell('2025-03-02', '4');
    await buy('2025-03-03', '6', '80');
    await shop.cancel(sale, '2025-03-04');
    await expectStock('16', '980.00', '2025-03-03');
    expect(await shop.balances()).toMatchObject({ 120: '0.00', 600: '0.00', 621: '0.00' });
  });
});

describe('goods that go back to the supplier', () => {
  let dear;
  beforeEach(async () => {
    dear = await buy('2025-03-01', '5', '200');
    await buy('2025-03-02', '45', '20');
    await sell('2025-03-03', '45');
  });

  test('leave at the average, so stock is never worth less than nothing', async () => {
    const returned = await shop.follow(dear, 'return', '2025-03-04', '4');
    expect(await shop.entriesOf(returned)).toEqual({
      'purchase-return': ['320 960.00 0.00', '153 0.00 800.00', '391 0.00 160.00'],
      'cost-correction': ['153 648.00 0.00', '621 0.00 648.00'],
    });
    await expectStock('1', '38.00');

    await shop.cancel(returned, '2025-03-05');
    await expectStock('5', '190.00');
    expect(await shop.balances()).toMatchObject({ 621: '1710.00' });
  });

  test('take no more than stock is worth when the purchase is cancelled', async () => {
    await shop.cancel(dear, '2025-03-04');
    await expectStock('0', '0.00');
    expect(await shop.balances()).toMatchObject({ 621: '900.00' });
  });
});
