import { setTimeout as sleep } from 'node:timers/promises';
import {
  CREDIT_LIMIT_EXCEEDED,
  exposureApi,
  MAY_OVERRIDE_CREDIT_LIMIT,
  meets,
  type DocumentLine,
  type Reply,
} from '@ta/contracts';
import { divideHalfUp, formatMoney, money, quantity, sumBy, type Money } from '@ta/domain';
import { conflict, forbidden, nullIfUnreachable, type Context, type Reader } from '@ta/service-kit';
import type { Lineage } from '../chain/lineage';
import { Documents, type DocumentFacts } from '../documents/document.model';
import { parseAmounts, sumsOf } from '../documents/pricing';
import type { PartyCopy } from '../documents/references';
import { deliveryOf } from '../issuing/effects';

const PATIENCE_MS = 5000;

type Booked = Reply<typeof exposureApi.getPartyExposure>;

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
const paidOf = ({ payment }: DocumentFacts): Money => money.parse(payment?.inLira ?? '0');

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
    const balance = money.parse(booked.balance) + (await unbookedOf(reader, party.id, booked.salesApplied));
    const parts = {
      bakiye: balance,
      'tahsil edilmemiş çek': money.parse(booked.unclearedCheques),
      'faturalanmamış irsaliye': await uninvoicedOf(reader, party.id),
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

/** What the party's invoices, returns and cancellations add to the balance once accounting has heard of them. */
async function unbookedOf(reader: Reader, partyId: string, salesApplied: number): Promise<Money> {
  const recent = await reader
    .db(Documents)
    .find(
      { partyId, changedAfter: { $gte: salesApplied }, type: { $in: ['invoice', 'return'] } },
      { omit: ['lines', 'words'] },
    );
  return sumBy(recent, (document) => {
    const { type, direction, status, inLira, issuedAfter } = document;
    const issued = (issuedAfter ?? 0) >= salesApplied ? inLira.payable - paidOf(document) : 0n;
    const change = issued - (status === 'cancelled' ? inLira.payable : 0n);
    return (direction === 'sale') === (type === 'invoice') ? change : -change;
  });
}

async function uninvoicedOf(reader: Reader, partyId: string): Promise<Money> {
  const filter = { isOpen: true, type: 'delivery', direction: 'sale', partyId } as const;
  return (await reader.db(Documents).sum(filter, { value: 'remainingValue' })).value;
}
