import type { ExchangeVat } from '@ta/contracts';
import { abs, divideHalfUp, HUNDRED_PERCENT, money, monthOf, percent, share, sumBy } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import {
  NOT_A_REVERSAL,
  OpenItems,
  standingSettlements,
  type OpenItemRecord,
} from '../open-items/open-item.model';
import { VatRecords } from '../statements/monthly-figures';

/**
 * The kur farkı invoices that a payment's items call for. A difference that arises after an invoice is part of
 * its price, KDV included, at the invoice's own rates. An export has none, and nor has an advance.
 */
export async function exchangeVatOf(reader: Reader, paid: OpenItemRecord[]): Promise<ExchangeVat[]> {
  const rows: ExchangeVat[] = [];
  for (const payment of paid.filter(({ foreign }) => foreign !== null)) {
    const settlements = standingSettlements(payment).filter(({ source }) => source.type.endsWith('-invoice'));
    const invoices = await reader.db(OpenItems).mapByIds(settlements.map(({ itemId }) => itemId));
    for (const { itemId, amount } of settlements) {
      const invoice = invoices.get(itemId);
      if (!invoice || invoice.date > payment.date) continue;
      const cleared = standingSettlements(invoice).find((each) => each.itemId === payment._id);
      const gain = -amount - (cleared?.amount ?? -amount);
      if (gain !== 0n) rows.push(...(await splitByRate(reader, invoice, gain)));
    }
  }
  return rows;
}

async function splitByRate(
  reader: Reader,
  { source, date }: OpenItemRecord,
  gain: bigint,
): Promise<ExchangeVat[]> {
  const rates = await reader
    .db(VatRecords)
    .find({ month: monthOf(date), 'source.id': source.id, ...NOT_A_REVERSAL }, { sort: { rate: -1 } });
  const weights = rates.map(({ base, rate }) => abs(base) * (HUNDRED_PERCENT + rate));
  if (sumBy(weights, (weight) => weight) === 0n) return [];
  const parts = share(abs(gain), weights);
  return rates.flatMap(({ rate }, index) => {
    const gross = parts[index] ?? 0n;
    const base = divideHalfUp(gross * HUNDRED_PERCENT, HUNDRED_PERCENT + rate);
    if (base === gross) return [];
    return {
      source,
      isGain: gain > 0n,
      rate: percent.format(rate),
      base: money.format(base),
      vat: money.format(gross - base),
    };
  });
}
