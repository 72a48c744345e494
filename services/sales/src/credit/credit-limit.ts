import { setTimeout as sleep } from 'node:timers/promises';
import {
  CREDIT_LIMIT_EXCEEDED,
  exposureApi,
  MAY_OVERRIDE_CREDIT_LIMIT,
  meets,
  type DocumentLine,
} from '@ta/contracts';
import { divideHalfUp, formatMoney, money, quantity, sumBy, type Money } from '@ta/domain';
import { conflict, forbidden, nullIfUnreachable, type Context, type Reader } from '@ta/service-kit';
import type { Lineage } from '../chain/lineage';
import type { DocumentFacts } from '../documents/document.model';
import { parseAmounts, sumsOf } from '../documents/pricing';
import type { PartyCopy } from '../documents/references';
import { deliveryOf } from '../issuing/effects';
import { exposureOf, paidOf, type Booked } from './exposure';

const PATIENCE_MS = 5000;

/** Something about the limit that belongs in the document's history. */
interface CreditNote {
  action: string;
  /** Follows the document's name. */
  told: string;
  override: string | null;
}

/** Refuses a document that would take its customer past their limit. Calls nobody, so a transaction can run it. */
export type CreditCheck = (reader: Reader) => Promise<CreditNote | null>;

const lira = (amount: Money): string => formatMoney(money.format(amount));

export async function prepareCreditCheck(
  ctx: Context,
  draft: DocumentFacts,
  lineage: Lineage,
  party: PartyCopy | undefined,
  reason: string | null | undefined,
): Promise<CreditCheck> {
  const { actor } = ctx.origin;
  if (reason && !(actor && meets(actor, MAY_OVERRIDE_CREDIT_LIMIT))) {
    throw forbidden('Kredi limitini aşma yetkiniz bulunmamaktadır');
  }
  const added = addedRiskOf(draft, lineage);
  if (!party?.creditLimit || added <= 0n) return () => Promise.resolve(null);
  const limit = money.parse(party.creditLimit);

  const booked = await askAccounting(ctx, party.id);
  return async (reader) => {
    if (!booked) {
      const told = 'için kredi limiti denetlenemedi: muhasebeye ulaşılamadı';
      return { action: 'credit-limit.unchecked', told, override: null };
    }
    const { balance, unclearedCheques, uninvoiced } = await exposureOf(reader, party.id, booked);
    const parts = {
      bakiye: balance,
      'tahsil edilmemiş çek': unclearedCheques,
      'faturalanmamış irsaliye': uninvoiced,
      'bu belge': added,
    };
    const excess = sumBy(Object.values(parts), (amount) => amount) - limit;
    if (excess <= 0n) return null;

    const listed = Object.entries(parts).flatMap(([name, amount]) =>
      amount ? `${name} ${lira(amount)}` : [],
    );
    const figures = `Limit ${lira(limit)}; ${listed.join(', ')}.`;
    if (!reason) {
      throw conflict(
        CREDIT_LIMIT_EXCEEDED,
        `${party.name} için kredi limiti ${lira(excess)} aşılıyor. ${figures}`,
      );
    }
    const told = `ile kredi limiti ${lira(excess)} aşıldı. ${figures} Gerekçe: ${reason}`;
    return { action: 'credit-limit.overridden', told, override: reason };
  };
}

const payableOf = (line: DocumentLine): Money => sumsOf([parseAmounts(line.inLira)]).payable;

/** Goods on a delivery note were counted when they left, so invoicing them adds only a rise in their price. */
function addedRiskOf(draft: DocumentFacts, lineage: Lineage): Money {
  if (draft.direction !== 'sale' || (draft.type !== 'delivery' && draft.type !== 'invoice')) return 0n;
  const added = sumBy(draft.lines, (line) => {
    const ref = deliveryOf(line, lineage);
    if (!ref) return payableOf(line);
    const delivered = lineage.getLine(ref);
    const counted = divideHalfUp(
      payableOf(delivered) * quantity.parse(line.baseQuantity),
      quantity.parse(delivered.baseQuantity),
    );
    const rise = payableOf(line) - counted;
    // Less than a lira comes from rounding the shares, not from a new price.
    return rise < money.one ? 0n : rise;
  });
  return added - paidOf(draft);
}

/** Null when accounting is down or slow, since selling must go on without it. */
async function askAccounting(ctx: Context, id: string): Promise<Booked | null> {
  const answered = new AbortController();
  try {
    return await Promise.race([
      nullIfUnreachable(ctx.call(exposureApi.getPartyExposure, { params: { id } })),
      sleep(PATIENCE_MS, null, { signal: answered.signal }),
    ]);
  } finally {
    answered.abort();
  }
}
