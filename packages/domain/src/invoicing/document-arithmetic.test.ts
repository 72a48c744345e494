import fc from 'fast-check';
import { money, quantity, sumBy, unitPrice } from '../numbers/decimal';
import { linesInLira, toLira } from './in-lira';
import { computeInvoiceTotals } from './invoice-totals';
import { fromBaseQuantity, portionOf, taxedPortionOf, toBaseQuantity } from './portions';

const pricedLine = fc.record({
  quantity: fc.bigInt(1n, 5_000_000n),
  unitPrice: fc.bigInt(0n, 900_000_000n),
  vatRate: fc.constantFrom(0n, 100n, 1000n, 2000n),
  withholdingCode: fc.constantFrom(null, '624', '801'),
});
const taxedLines = fc
  .record({ lines: fc.array(pricedLine, { minLength: 1, maxLength: 12 }), pricesIncludeVat: fc.boolean() })
  .map((document) =>
    computeInvoiceTotals(document).lines.map(({ net, vat, withheld }, index) => ({
      net,
      vat,
      withheld,
      vatRate: document.lines[index].vatRate,
    })),
  );
const payableOf = (lines) => sumBy(lines, ({ net, vat, withheld }) => net + vat - withheld);

describe('lira equivalents', () => {
  it('convert what is owed once', () => {
    const lines = ['33.33', '33.33', '33.34'].map((net) => ({
      net: money.parse(net),
      vat: 0n,
      withheld: 0n,
      vatRate: 0n,
    }));
    const nets = linesInLira(lines, unitPrice.parse('42.1235')).map((line) => money.format(line.net));
    expect(nets).toEqual(['1403.98', '1403.97', '1404.40']);
  });

  it('add up to payable × rate, with every line close to its own conversion', async () => {
    await fc.assert(
      fc.property(taxedLines, fc.bigInt(1n, 90_000_000n), (lines, rate) => {
        const converted = linesInLira(lines, rate);
        expect(payableOf(converted)).toBe(toLira(payableOf(lines), rate));
        converted.forEach(({ net, vat, withheld }, index) => {
          expect(Math.abs(Number(net - toLira(lines[index].net, rate)))).toBeLessThanOrEqual(2);
          expect(net >= 0n && withheld >= 0n && vat >= withheld).toBe(true);
          if (lines[index].vat === 0n) expect(vat).toBe(0n);
        });
      }),
    );
  });

  it('leave a lira document as it is', async () => {
    await fc.assert(
      fc.property(taxedLines, (lines) => {
        expect(lines).toMatchObject(linesInLira(lines, unitPrice.one));
      }),
    );
  });
});

describe('portions of a line', () => {
  it('leave the remainder to the last', () => {
    expect([portionOf(10000n, 1n, 3n), portionOf(6667n, 1n, 2n), portionOf(3333n, 1n, 1n)]).toEqual([
      3333n,
      3334n,
      3333n,
    ]);
    expect(() => portionOf(100n, 4n, 3n)).toThrow(RangeError);
  });

  it('give back the price paid when prices include KDV', () => {
    const { net, vat } = taxedPortionOf({ net: 16675n, vat: 3335n, withheld: 0n }, 1n, 2n, true);
    expect(money.format(net + vat)).toBe('100.05');
  });

  it('add up to the line exactly, and none is negative or withholds more than its KDV', async () => {
    const parts = fc.array(fc.bigInt(1n, 100_000n), { minLength: 1, maxLength: 8 });
    await fc.assert(
      fc.property(taxedLines, parts, fc.boolean(), ([line], counts, inclusive) => {
        const left = { net: line.net, vat: line.vat, withheld: line.withheld };
        let whole = sumBy(counts, (count) => count);
        for (const count of counts) {
          const taken = taxedPortionOf(left, count, whole, inclusive);
          expect(taken.net >= 0n && taken.withheld >= 0n && taken.vat >= taken.withheld).toBe(true);
          for (const figure of Object.keys(left)) left[figure] -= taken[figure];
          whole -= count;
        }
        expect(left).toEqual({ net: 0n, vat: 0n, withheld: 0n });
      }),
    );
  });
});

describe('packs', () => {
  it('convert exactly or not at all', async () => {
    const dozen = quantity.parse('12');
    expect(toBaseQuantity(quantity.parse('1.5'), dozen)).toBe(quantity.parse('18'));
    expect(toBaseQuantity(quantity.parse('0.0001'), quantity.parse('0.5'))).toBeNull();
    expect(fromBaseQuantity(quantity.parse('7'), dozen)).toBeNull();
    await fc.assert(
      fc.property(fc.bigInt(1n, 10n ** 9n), fc.bigInt(1n, 500n), (count, pieces) => {
        const factor = pieces * quantity.one;
        expect(fromBaseQuantity(toBaseQuantity(count, factor), factor)).toBe(count);
      }),
    );
  });
});
