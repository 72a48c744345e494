import { computeInvoiceTotals, money, percent, quantity, sumBy, unitPrice } from '@ta/domain';
import fc from 'fast-check';
import { costEntry, invoiceEntry } from './posting-rules';

/** Each line is `[kind, price, KDV rate, withholding code?]`, for one unit. */
function invoice(direction, rows, pricesIncludeVat = false) {
  const totals = computeInvoiceTotals({
    pricesIncludeVat,
    lines: rows.map(([, price, rate, withholdingCode]) => ({
      quantity: quantity.one,
      unitPrice: unitPrice.parse(price),
      vatRate: percent.parse(rate),
      withholdingCode,
    })),
  });
  const asText = (figures) =>
    Object.fromEntries(Object.entries(figures).map(([k, v]) => [k, money.format(v)]));
  return {
    direction,
    party: { name: 'Cari' },
    lines: rows.map(([kind, , vatRate], index) => ({ kind, vatRate, ...asText(totals.lines[index]) })),
    totals: { payable: money.format(totals.payable) },
  };
}

const shown = ({ lines }) =>
  lines
    .filter((line) => line.amount !== 0n)
    .map(({ account, amount, vatRate }) =>
      [account, money.format(amount), ...(vatRate === undefined ? [] : [`%${percent.format(vatRate)}`])].join(
        ' ',
      ),
    )
    .join(', ');

const goods = (price, rate) => ['goods', price, rate];
const freight = ['service', '20000', '20', '624'];

test.each([
  ['a sale', 'sale', [goods('1000', '20')], '120 1200.00, 600 -1000.00 %20, 391 -200.00 %20'],
  [
    'a sale at two rates',
    'sale',
    [goods('250', '1'), goods('600', '20'), goods('400', '20')],
    '120 1452.50, 600 -1000.00 %20, 600 -250.00 %1, 391 -200.00 %20, 391 -2.50 %1',
  ],
  ['a sale with withholding', 'sale', [freight], '120 23200.00, 600 -20000.00 %20, 391 -3200.00 %20'],
  ['an exempt sale', 'sale', [goods('80', '0')], '120 80.00, 600 -80.00 %0'],
  ['a free sample', 'sale', [goods('0', '20')], ''],
  [
    'a purchase of goods and a service',
    'purchase',
    [goods('500', '20'), ['service', '100', '20']],
    '153 500.00 %20, 770 100.00 %20, 191 120.00 %20, 320 -720.00',
  ],
  [
    'a purchase with withholding',
    'purchase',
    [freight],
    '770 20000.00 %20, 191 4000.00 %20, 320 -23200.00, 360 -800.00 %20',
  ],
])('the posting of %s', (_, direction, rows, expected) => {
  expect(shown(invoiceEntry(invoice(direction, rows)))).toBe(expected);
});

test.each([
  ['cost leaves stock', ['41.67', '8.33'], '621 50.00, 153 -50.00'],
  ['a fall in cost changes sides', ['-90.00'], '621 -90.00, 153 90.00'],
  ['corrections that cancel out post nothing', ['5.00', '-5.00'], ''],
])('%s', (_, costs, expected) => {
  expect(shown(costEntry({ lines: costs.map((cost) => ({ cost })) }))).toBe(expected);
});

test('every invoice posts a balanced entry', () => {
  const row = fc.tuple(
    fc.constantFrom('goods', 'service'),
    fc.bigInt(0n, 10n ** 12n).map((price) => unitPrice.format(price)),
    fc.constantFrom('0', '1', '10', '20'),
    fc.constantFrom(null, '624', '612'),
  );
  const rows = fc.array(row, { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom('sale', 'purchase'), rows, fc.boolean(), (...facts) => {
      expect(sumBy(invoiceEntry(invoice(...facts)).lines, (line) => line.amount)).toBe(0n);
    }),
  );
});
