import type { Revaluation, SourceDocument } from '@ta/contracts';
import {
  addDays,
  formatDate,
  formatMoney,
  formatNumber,
  money,
  sumBy,
  toLira,
  unitPrice,
  type BusinessDate,
  type CurrencyCode,
  type Money,
  type UnitPrice,
} from '@ta/domain';
import { conflict, newId, type Reader, type Transaction } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import type { DraftLine } from '../ledger/draft';
import { swapSides } from '../ledger/draft-lines';
import { nextNumber } from '../ledger/next-number';
import { postEntry } from '../ledger/post-entry';
import { saveSettled } from '../open-items/open-and-settle';
import { settle } from '../open-items/settle';
import { checkMonthOpen } from '../periods/period-lock.model';
import { readHoldings, type Holding } from './holdings';
import { findRateOn } from './rate.model';
import { PartyRevaluations } from './revaluation.model';

interface Valued extends Holding {
  rate: UnitPrice;
  difference: Money;
}

interface Valuation {
  rows: Valued[];
  missingRates: CurrencyCode[];
}

const positive = (amount: Money): Money => (amount > 0n ? amount : 0n);

export async function previewRevaluation(reader: Reader, date: BusinessDate): Promise<Revaluation> {
  return present(date, await value(reader, date));
}

/** The entry that posting would make, and the currencies whose missing rate would stop it. */
export async function planRevaluation(
  reader: Reader,
  date: BusinessDate,
): Promise<{ lines: DraftLine[]; missingRates: CurrencyCode[] }> {
  const { rows, missingRates } = await value(reader, date);
  return { lines: linesOf(rows.filter(({ difference }) => difference !== 0n)), missingRates };
}

/**
 * Posts what the preview shows, and so nothing the second time. A money account keeps its new value.
 * A party's goes back the next day: its documents keep their own rates, and so a payment's difference
 * is right whether it was entered before or after the revaluation, and no gain is counted twice.
 */
export async function postRevaluation(tx: Transaction, date: BusinessDate): Promise<Revaluation> {
  const valuation = await value(tx, date);
  if (valuation.missingRates.length > 0) {
    const detail = `${formatDate(date)} için ${valuation.missingRates.join(', ')} kuru yok. Döviz kurları sayfasından girin.`;
    throw conflict('revaluation/missing-rate', detail, 'date');
  }
  const reply = present(date, valuation);
  const changed = valuation.rows.filter(({ difference }) => difference !== 0n);
  if (changed.length === 0) return reply;
  await checkMonthOpen(tx, date);

  const source: SourceDocument = {
    type: 'revaluation',
    id: newId(),
    number: await nextNumber(tx, 'DGR', date),
  };
  const heading = {
    kind: 'revaluation',
    source,
    partyId: null,
    description: `${formatDate(date)} kur değerlemesi`,
  } as const;
  const ofParties = changed.filter(({ partyId }) => partyId !== null);
  const items = await postEntry(tx, { ...heading, date, lines: linesOf(changed) });
  const opposites = await postEntry(tx, {
    ...heading,
    source: { ...source, cancellation: true },
    date: addDays(date, 1),
    description: `${heading.description}nin ters kaydı`,
    lines: swapSides(linesOf(ofParties)),
  });
  for (const [index, item] of items.entries()) {
    const opposite = opposites[index];
    if (opposite) settle(item, opposite);
  }
  await saveSettled(tx, [...items, ...opposites]);

  await tx
    .db(PartyRevaluations)
    .insert(
      ...changed.flatMap(({ account, partyId, currency, difference }) =>
        partyId ? { _id: newId(), date, account, partyId, currency, gain: difference } : [],
      ),
    );
  tx.audit({
    action: 'revaluation.posted',
    recordId: source.id,
    summary: `${heading.description}: kâr ${formatMoney(reply.gain)}, zarar ${formatMoney(reply.loss)}`,
  });
  return reply;
}

async function value(reader: Reader, date: BusinessDate): Promise<Valuation> {
  const holdings = await readHoldings(reader, date);
  const rates = new Map<CurrencyCode, UnitPrice | undefined>();
  for (const { currency } of holdings) {
    if (!rates.has(currency)) rates.set(currency, (await findRateOn(reader, currency, date))?.rate);
  }
  const lacksRate = ({ currency, amount }: Holding): boolean => amount !== 0n && !rates.get(currency);
  return {
    missingRates: [...new Set(holdings.filter(lacksRate).map(({ currency }) => currency))],
    rows: holdings
      .filter((holding) => !lacksRate(holding))
      .map((holding) => {
        const rate = rates.get(holding.currency) ?? 0n;
        return { ...holding, rate, difference: toLira(holding.amount, rate) - holding.booked };
      }),
  };
}

/** Where a repeat lowers an earlier gain, it takes that out of the gains instead of booking a loss. */
function linesOf(rows: Valued[]): DraftLine[] {
  const change = (sign: bigint): Money =>
    sumBy(
      rows,
      ({ revalued, difference }) => positive(sign * (revalued + difference)) - positive(sign * revalued),
    );
  return [
    ...rows.map(({ account, partyId, name, currency, amount, rate, difference }) => ({
      account,
      partyId,
      amount: difference,
      description: `${name} (${formatNumber(money.format(amount), 2)} ${currency}, kur ${formatNumber(unitPrice.format(rate))})`,
    })),
    { account: ACCOUNT.exchangeGains, amount: -change(1n) },
    { account: ACCOUNT.exchangeLosses, amount: change(-1n) },
  ];
}

function present(date: BusinessDate, { rows, missingRates }: Valuation): Revaluation {
  return {
    date,
    missingRates,
    gain: money.format(sumBy(rows, ({ difference }) => positive(difference))),
    loss: money.format(sumBy(rows, ({ difference }) => positive(-difference))),
    rows: rows.map(({ account, partyId, name, currency, amount, rate, booked, difference }) => ({
      account,
      partyId,
      name,
      currency,
      amount: money.format(amount),
      rate: unitPrice.format(rate),
      booked: money.format(booked),
      valued: money.format(booked + difference),
      difference: money.format(difference),
    })),
  };
}
