import { abs, formatDate, unitPrice, type BusinessDate, type CurrencyCode, type Money } from '@ta/domain';
import { invalidField, type Reader } from '@ta/service-kit';
import { rateOf, typedInLira } from '../../currency/exchange';
import { findRateOn } from '../../currency/rate.model';
import { lira } from '../../reconciliation/check';
import type { Debt } from '../opening-rules';

export interface SidedRow {
  debit?: Money;
  credit?: Money;
  balance?: Money;
  side?: 'debit' | 'credit';
}

/** Debit positive, or null for a row with no figure. Where a list gives it in two ways, they must agree. */
export function netOfRow({ debit, credit, balance, side }: SidedRow): Money | null {
  if (debit === undefined && credit === undefined) {
    if (balance === undefined) return null;
    if (side === 'debit' && balance < 0n) throw invalidField('side', 'Eksi bir bakiye borç bakiyesi olamaz');
    return side === 'credit' ? -abs(balance) : balance;
  }
  // Some programs print every credit with a minus.
  const net = (debit ?? 0n) - abs(credit ?? 0n);
  if (balance !== undefined && abs(balance) !== abs(net))
    throw invalidField(
      'balance',
      `Borç ile alacağın farkı ${lira(abs(net))}; bakiye ise ${lira(abs(balance))}`,
    );
  return net;
}

interface CurrencyCells {
  currency?: CurrencyCode;
  rate?: string;
  foreign?: Money;
}

/** `typed` is in the row's currency, unless the row gives the foreign amount apart: then it is the lira. */
export async function worthOf(
  reader: Reader,
  date: BusinessDate,
  typed: Money,
  { currency, rate: cell = '0', foreign }: CurrencyCells,
): Promise<Pick<Debt, 'currency' | 'amount' | 'lira' | 'rate'>> {
  let rate = unitPrice.parse(cell);
  if (!currency && (foreign || (rate !== 0n && rate !== unitPrice.one)))
    throw invalidField('currency', 'Kuru ya da döviz tutarı olan satırda döviz cinsini yazın');
  if (!currency || currency === 'TRY')
    return { currency: 'TRY', amount: typed, lira: typed, rate: unitPrice.one };
  if (foreign) {
    if (typed === 0n) throw invalidField('foreign', 'Döviz tutarının TL karşılığı sıfır olamaz');
    const amount = typed < 0n ? -abs(foreign) : abs(foreign);
    return { currency, amount, lira: typed, rate: rateOf(amount, typed) };
  }
  if (typed === 0n) return { currency, amount: 0n, lira: 0n, rate };
  rate ||= (await findRateOn(reader, currency, date))?.rate ?? 0n;
  if (rate === 0n)
    throw invalidField('rate', `${formatDate(date)} için kayıtlı ${currency} kuru yok; kuru yazın`);
  return { currency, amount: typed, lira: (typed < 0n ? -1n : 1n) * typedInLira(abs(typed), rate), rate };
}
