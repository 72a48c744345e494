import { computeInvoiceTotals, money, percent, quantity, sumBy, unitPrice } from '@ta/domain';
import fc from 'fast-check';
import { documentEntry } from './document-rules';
import { costEntry, priceDifferenceEntry } from './stock-rules';

/** Each line is `{kind, price, vatRate, ...}`, for one unit. */
function document(type, rows, { pricesIncludeVat = false, cancellation = false, ...rest } = {}) {
  const totals = computeInvoiceTotals({
    pricesIncludeVat,
    lines: rows.map(({ price, vatRate, withholdingCode }) => ({
      quantity: quantity.one,
      unitPrice: unitPrice.parse(price),
      vatRate: percent.parse(vatRate),
      withholdingCode,
    })),
  });
  const asText = (figures) =>
    Object.fromEntries(Object.entries(figures).map(([k, v]) => [k, money.format(v)]));
  const lines = rows.map((row, index) => ({
    account: null,
    receivedValue: null,
    ...row,
    inLira: asText(totals.lines[index]),
  }));
  return {
    source: { type, cancellation },
    party: { name: 'Cari' },
    currency: 'TRY',
    lines,
    goods: lines.filter(({ kind }) => kind === 'goods').map(({ inLira }) => ({ value: inLira.net })),
    inLira: { payable: money.format(totals.payable) },
    ...rest,
  };
}

const shown = (draft) =>
  (draft?.lines ?? [])
    .filter((line) => line.amount !== 0n)
    .map(({ account, amount, vatRate }) =>
      [account, money.format(amount), ...(vatRate === undefined ? [] : [`%${percent.format(vatRate)}`])].join(
        ' ',
      ),
    )
    .join(', ');

const goods = (price, vatRate = '20', more = {}) => ({ kind: 'goods', price, vatRate, ...more });
const expense = (account, price) => ({ kind: 'expense', account, price, vatRate: '20' });
const freight = { kind: 'service', price: '20000', vatRate: '20', withholdingCode: '624' };

test.each([
  ['a sale', 'sale-invoice', [goods('1000')], '120 1200.00, 600 -1000.00 %20, 391 -200.00 %20'],
  [
    'a sale at two rates',
    'sale-invoice',
    [goods('250', '1'), goods('600'), goods('400')],
    '120 1452.50, 600 -1000.00 %20, 600 -250.00 %1, 391 -200.00 %20, 391 -2.50 %1',
  ],
  ['a sale with withholding', 'sale-invoice', [freight], '120 23200.00, 600 -20000.00 %20, 391 -3200.00 %20'],
  ['an exempt sale', 'sale-invoice', [goods('80', '0')], '120 80.00, 600 -80.00 %0'],
  ['a free sample', 'sale-invoice', [goods('0')], ''],
  ['a sales delivery note', 'sale-delivery', [goods('100')], ''],
  ['a sales return', 'sale-return', [goods('180')], '610 180.00 %20, 191 36.00 %20, 120 -216.00'],
  [
    'a sales return with withholding',
    'sale-return',
    [freight],
    '610 20000.00 %20, 191 3200.00 %20, 120 -23200.00',
  ],
  [
    'a purchase of goods and a service',
    'purchase-invoice',
    [{ ...goods('100'), kind: 'service' }, goods('500')],
    '153 500.00 %20, 770 100.00 %20, 191 120.00 %20, 320 -720.00',
  ],
  [
    'a purchase with withholding',
    'purchase-invoice',
    [freight],
    '770 20000.00 %20, 191 4000.00 %20, 320 -23200.00, 360 -800.00 %20',
  ],
  [
    'expenses',
    'purchase-invoice',
    [expense('760', '100'), expense('255', '900'), expense('760', '50')],
    '255 900.00 %20, 760 150.00 %20, 191 210.00 %20, 320 -1260.00',
  ],
  ['a goods receipt', 'purchase-delivery', [goods('1000'), freight], '153 1000.00, 381 -1000.00'],
  [
    'the invoice of received goods',
    'purchase-invoice',
    [goods('1100', '20', { receivedValue: '1000.00' })],
    '381 1100.00 %20, 191 220.00 %20, 320 -1320.00',
  ],
  ['a purchase return', 'purchase-return', [goods('800')], '320 960.00, 153 -800.00 %20, 391 -160.00 %20'],
  [
    'a returned expense',
    'purchase-return',
    [expense('760', '100')],
    '320 120.00, 760 -100.00 %20, 391 -20.00 %20',
  ],
  [
    'a purchase return with withholding',
    'purchase-return',
    [freight],
    '320 23200.00, 770 -20000.00 %20, 391 -3200.00 %20',
  ],
])('the posting of %s', (_, type, rows, expected) => {
  expect(shown(documentEntry(document(type, rows)))).toBe(expected);
});

test('a foreign-currency entry says what it converted', () => {
  const inDollars = {
    currency: 'USD',
    exchangeRate: '42.1235',
    totals: { payable: '1200.00' },
    supplierNumber: 'A7',
  };
  const { description } = documentEntry(document('purchase-invoice', [goods('1')], inDollars));
  expect(description).toBe('Cari (A7; 1.200,00 USD, kur 42,1235)');
});

test.each([
  ['cost leaves stock', ['41.67', '8.33'], '621 50.00, 153 -50.00'],
  ['a fall in cost changes sides', ['-90.00'], '621 -90.00, 153 90.00'],
  ['corrections that cancel out post nothing', ['5.00', '-5.00'], ''],
])('%s', (_, costs, expected) => {
  const source = { type: 'sale-invoice' };
  expect(shown(costEntry({ source, lines: costs.map((cost) => ({ cost })) }, () => 'merchandise'))).toBe(
    expected,
  );
});

test('a price difference moves from the clearing account to stock', () => {
  const revalued = { source: {}, amount: '100.00', lines: [{ amount: '100.00' }] };
  expect(shown(priceDifferenceEntry(revalued, () => 'merchandise'))).toBe('153 100.00, 381 -100.00');
});

test('every document posts a balanced entry, and its cancellation the exact opposite', async () => {
  const row = fc.record({
    kind: fc.constantFrom('goods', 'service', 'expense'),
    price: fc.bigInt(0n, 10n ** 12n).map((price) => unitPrice.format(price)),
    vatRate: fc.constantFrom('0', '1', '10', '20'),
    withholdingCode: fc.constantFrom(null, '624', '612'),
    receivedValue: fc.constantFrom(null, '10.00'),
  });
  const type = fc.constantFrom(
    'sale-invoice',
    'sale-return',
    'purchase-delivery',
    'purchase-invoice',
    'purchase-return',
  );
  await fc.assert(
    fc.property(
      type,
      fc.array(row, { minLength: 1, maxLength: 12 }),
      fc.boolean(),
      (kind, rows, pricesIncludeVat) => {
        const { lines } = documentEntry(document(kind, rows, { pricesIncludeVat }));
        const reversal = documentEntry(document(kind, rows, { pricesIncludeVat, cancellation: true }));
        expect(sumBy(lines, (line) => line.amount)).toBe(0n);
        expect(reversal.lines).toEqual(lines.map((line) => ({ ...line, amount: -line.amount })));
      },
    ),
  );
});
