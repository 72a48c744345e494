import { sumBy, type BusinessDate, type CurrencyCode, type Money } from '@ta/domain';
import { PartyCopies, type Reader } from '@ta/service-kit';
import { PARTY_ACCOUNTS } from '../chart/codes';
import { heldIn } from '../money-accounts/money-lines';
import { MoneyAccounts } from '../money-accounts/money-account.model';
import { OpenItems } from '../open-items/open-item.model';
import { PartyRevaluations } from './revaluation.model';

/** A balance in a foreign currency at the end of a day. Debit positive. */
export interface Holding {
  account: string;
  /** Null for a money account. */
  partyId: string | null;
  name: string;
  currency: CurrencyCode;
  amount: Money;
  /** In lira. */
  booked: Money;
  /** The part of `booked` that a party's revaluation on this same day added. */
  revalued: Money;
}

export async function readHoldings(reader: Reader, date: BusinessDate): Promise<Holding[]> {
  const holdings = await partyHoldings(reader, date);
  for (const account of await reader.db(MoneyAccounts).find({ currency: { $ne: 'TRY' } })) {
    const { code, name, currency } = account;
    const { amount, lira } = await heldIn(reader, account, date);
    holdings.push({ account: code, partyId: null, name, currency, amount, booked: lira, revalued: 0n });
  }
  return holdings
    .filter(({ amount, booked }) => amount !== 0n || booked !== 0n)
    .sort((a, b) => a.account.localeCompare(b.account) || a.name.localeCompare(b.name, 'tr'));
}

async function partyHoldings(reader: Reader, date: BusinessDate): Promise<Holding[]> {
  const items = await reader.db(OpenItems).find({
    account: { $in: PARTY_ACCOUNTS },
    closedOn: { $gt: date },
    date: { $lte: date },
    currency: { $ne: 'TRY' },
  });
  const earlier = await reader.db(PartyRevaluations).find({ date });
  const parts = [
    ...items.map(({ account, partyId, currency, open, foreign, settlements }) => {
      const later = settlements.filter((each) => each.date > date);
      const amount = (foreign?.open ?? 0n) + sumBy(later, (each) => each.foreign);
      return {
        account,
        partyId,
        currency,
        amount,
        booked: open + sumBy(later, (each) => each.amount),
        revalued: 0n,
      };
    }),
    ...earlier.map(({ account, partyId, currency, gain }) => ({
      account,
      partyId,
      currency,
      amount: 0n,
      booked: gain,
      revalued: gain,
    })),
  ];

  const parties = await PartyCopies.read(reader, [...new Set(parts.map(({ partyId }) => partyId))]);
  const holdings = new Map<string, Holding>();
  for (const part of parts) {
    const key = [part.account, part.partyId, part.currency].join();
    const { amount = 0n, booked = 0n, revalued = 0n } = holdings.get(key) ?? {};
    holdings.set(key, {
      ...part,
      name: parties.get(part.partyId)?.name ?? 'Adı alınamayan cari',
      amount: amount + part.amount,
      booked: booked + part.booked,
      revalued: revalued + part.revalued,
    });
  }
  return [...holdings.values()];
}
