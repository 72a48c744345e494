import fc from 'fast-check';
import { money, percent, percentOf, quantity, sumBy, unitPrice } from '../numbers/decimal';
import { computeInvoiceTotals, subtotalOf } from './invoice-totals';
import { vatRateOn, vatRatesOn } from './vat-rates';

const line = (price, rate, extra = {}) => ({
  quantity: quantity.parse('1'),
  unitPrice: unitPrice.parse(price),
  vatRate: percent.parse(rate),
  ...extra,
});
const show = (...amounts) => amounts.map((amount) => money.format(amount));

describe('invoice arithmetic', () => {
  it('does not round a KDV-inclusive price twice', () => {
    const { net, vat, payable } = computeInvoiceTotals({
      lines: [line('100.05', '20')],
      pricesIncludeVat: true,
    });
    expect(show(net, vat, payable)).toEqual(['83.38', '16.67', '100.05']);
  });

  it('keeps the typed total over several KDV-inclusive lines', () => {
    const totals = computeInvoiceTotals({ lines: Array(3).fill(line('10', '20')), pricesIncludeVat: true });
    expect(show(...totals.lines.map((l) => l.net))).toEqual(['8.34', '8.33', '8.33']);
    expect(show(totals.net, totals.vat, totals.payable)).toEqual(['25.00', '5.00', '30.00']);
  });

  it('shares a document discount across mixed rates', () => {
    const totals = computeInvoiceTotals({
      lines: [line('1000', '20'), line('500', '10'), line('250', '1')],
      discount: money.parse('100'),
    });
    expect(show(...totals.lines.map((l) => l.discountShare))).toEqual(['57.14', '28.57', '14.29']);
    expect(show(...totals.rates.map((r) => r.net))).toEqual(['942.86', '471.43', '235.71']);
    expect(show(...totals.rates.map((r) => r.vat))).toEqual(['188.57', '47.14', '2.36']);
    expect(show(totals.vat, totals.payable)).toEqual(['238.07', '1888.07']);
  });

  it('takes withheld KDV off the payable amount only', () => {
    const { vat, withheld, payable } = computeInvoiceTotals({
      lines: [line('20000', '20', { withholdingCode: '624' })],
    });
    expect(show(vat, withheld, payable)).toEqual(['4000.00', '800.00', '23200.00']);
  });

  it('refuses a discount above the subtotal', () => {
    expect(() => computeInvoiceTotals({ lines: [line('1', '20')], discount: 101n })).toThrow(RangeError);
  });

  const documents = fc
    .record({
      pricesIncludeVat: fc.boolean(),
      discountRate: fc.bigInt({ min: 0n, max: 10000n }),
      lines: fc.array(
        fc.record({
          quantity: fc.bigInt({ min: 1n, max: 10n ** 7n }),
          unitPrice: fc.bigInt({ min: 0n, max: 10n ** 10n }),
          vatRate: fc.constantFrom(0n, 100n, 1000n, 2000n),
          discountRates: fc.array(fc.bigInt({ min: 0n, max: 10000n }), { maxLength: 3 }),
          withholdingCode: fc.constantFrom(null, '602', '624'),
        }),
        { minLength: 1, maxLength: 12 },
      ),
    })
    .map((doc) => ({ ...doc, discount: percentOf(subtotalOf(doc.lines), doc.discountRate) }));

  it('adds up for any document', async () => {
    await fc.assert(
      fc.property(documents, (doc) => {
        const totals = computeInvoiceTotals(doc);
        expect(sumBy(totals.lines, (l) => l.discountShare)).toBe(doc.discount);
        expect(sumBy(totals.rates, (r) => r.net + r.vat)).toBe(totals.payable + totals.withheld);
        expect(doc.pricesIncludeVat ? totals.net + totals.vat : totals.net).toBe(
          subtotalOf(doc.lines) - doc.discount,
        );
        expect(totals.lines.every((l) => l.net >= 0n && l.withheld >= 0n && l.withheld <= l.vat)).toBe(true);
        for (const { rate, net, vat } of totals.rates) {
          const allowed = doc.pricesIncludeVat ? [-1n, 0n, 1n] : [0n];
          expect(allowed).toContain(vat - percentOf(net, rate));
        }
      }),
    );
  });
});

describe('dated KDV rates', () => {
  it('rose on 10 July 2023', () => {
    expect(vatRatesOn('2023-07-09')).toEqual(['0', '1', '8', '18']);
    expect(vatRatesOn('2023-07-10')).toEqual(['0', '1', '10', '20']);
    expect([vatRateOn('20', '2022-01-01'), vatRateOn('8', '2026-01-01')]).toEqual(['18', '10']);
  });
});
