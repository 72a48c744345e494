import type { exposureApi, Reply } from '@ta/contracts';
import { money, sumBy, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Documents, type DocumentFacts } from '../documents/document.model';

export type Booked = Reply<typeof exposureApi.getPartyExposure>;
export type Exposure = Record<'balance' | 'unclearedCheques' | 'uninvoiced', Money>;

export const paidOf = ({ payment }: DocumentFacts): Money => money.parse(payment?.inLira ?? '0');

/** All that counts against a party's credit limit: accounting's figures, and what only sales knows so far. */
export async function exposureOf(reader: Reader, partyId: string, booked: Booked): Promise<Exposure> {
  return {
    balance: money.parse(booked.balance) + (await unbookedOf(reader, partyId, booked.salesApplied)),
    unclearedCheques: money.parse(booked.unclearedCheques),
    uninvoiced: await uninvoicedOf(reader, partyId),
  };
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
