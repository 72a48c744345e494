import { computeInvoiceTotals, formatSums, money, quantity } from '@ta/domain';
import fc from 'fast-check';
import { ublOf } from '../../services/sales/src/e-documents/ubl';
import { figureInvoice } from '../../services/sales/src/e-inbox/figures/figure-invoice';
import { readInvoice } from '../../services/sales/src/e-inbox/reading/read-invoice';
import { anySource } from '../e-documents/sources';

/** Above this, six decimals of a price cannot reach every kuruş of an amount. */
const LARGE_QUANTITY = quantity.parse('10000');

test("an invoice that we write is read back with each line's net, KDV and withholding, or held if its quantity is too large for that", async () => {
  await fc.assert(
    fc.property(
      anySource.filter(({ document }) => document.type === 'invoice'),
      (source) => {
        const { lines, totals } = source.document;
        const figured = figureInvoice(readInvoice(Buffer.from(ublOf(source))));
        const isLarge = lines.some((line) => quantity.parse(line.quantity) > LARGE_QUANTITY);
        if (isLarge && figured.holds.length > 0) return;

        expect(figured.holds).toEqual([]);
        expect(formatSums(figured.totals)).toEqual(totals);
        const figuresOf = ({ net, vat, withheld }) => [net, vat, withheld];
        expect(computeInvoiceTotals(figured).lines.map((line) => figuresOf(line).map(money.format))).toEqual(
          lines.map(figuresOf),
        );
      },
    ),
  );
});
