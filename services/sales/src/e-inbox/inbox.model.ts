import type { DocumentKind, InboxStage, TaxIdentity } from '@ta/contracts';
import { defineModel, field, type Reader, type RecordOf, type Transaction } from '@ta/service-kit';
import type { StatedInvoice } from './reading/stated-invoice';

/** Uploaded e-invoices. None is ever deleted. */
export const InboxEntries = defineModel(
  'inboxEntries',
  {
    ettn: field.text(),
    date: field.text(),
    stage: field.text<InboxStage>(),
    invoice: field.json<StatedInvoice>(),
    fileName: field.text(),
    /** Where a user chose one; otherwise the party is found by its tax number. */
    partyId: field.nullable(field.text()),
    exchangeRate: field.nullable(field.text()),
    skipsDeliveries: field.flag(),
    documentId: field.nullable(field.text()),
    setAsideReason: field.nullable(field.text()),
    words: field.list(field.text()),
    createdAt: field.moment(),
  },
  [[{ ettn: 1 }, { unique: true }], [{ stage: 1, date: 1, _id: 1 }], [{ documentId: 1 }]],
);
export type InboxEntry = RecordOf<typeof InboxEntries>;

/** Each entry's original, under the entry's id. */
export const InboxFiles = defineModel('inboxFiles', { gzipBase64: field.text() });

/** What users said an issuer's line is, under a digest of the company, the issuer and the line. */
export const LineChoices = defineModel('lineChoices', {
  productId: field.nullable(field.text()),
  account: field.nullable(field.text()),
  unitFactor: field.nullable(field.text()),
});

export const getEntry = (reader: Reader, id: string): Promise<InboxEntry> =>
  reader.db(InboxEntries).get(id, 'e-Fatura');

export const entryNameOf = ({ invoice }: InboxEntry): string =>
  `${invoice.number} numaralı e-fatura (${invoice.seller.name})`;

export interface Side extends DocumentKind {
  type: 'invoice' | 'return';
  isOwn: boolean;
  counterpart: TaxIdentity;
}

/** A return is written by the buyer, who is the seller on it. */
export function sideOf({ seller, buyer, isReturn }: StatedInvoice, { taxNumber }: TaxIdentity): Side {
  const isOwn = taxNumber !== null && seller.taxNumber === taxNumber && buyer.taxNumber !== taxNumber;
  return {
    type: isReturn ? 'return' : 'invoice',
    direction: isOwn === isReturn ? 'purchase' : 'sale',
    isOwn,
    counterpart: isOwn ? buyer : seller,
  };
}

/** An e-invoice waits again once the document made from it is deleted, or cancelled to be entered anew. */
export async function returnToInbox(tx: Transaction, documentId: string): Promise<void> {
  await tx.db(InboxEntries).update({ documentId }, { $set: { stage: 'waiting', documentId: null } });
}
