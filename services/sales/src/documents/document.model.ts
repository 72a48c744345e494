import type { Direction, Invoice, InvoiceLine, InvoiceStatus } from '@ta/contracts';
import { fold, searchWords, sortKey } from '@ta/domain';
import { defineModel, field, taxIdentityFields, type RecordOf } from '@ta/service-kit';

export type DocumentType = 'invoice';

/** Every trade document, in both directions. Its lines never change once issued, so a position names one. */
export const Documents = defineModel(
  'documents',
  {
    type: field.text<DocumentType>(),
    direction: field.text<Direction>(),
    status: field.text<InvoiceStatus>(),
    number: field.nullable(field.text()),
    supplierNumber: field.nullable(field.text()),
    date: field.text(),
    dueDate: field.text(),
    partyId: field.text(),
    party: field.object(taxIdentityFields),
    company: field.object(taxIdentityFields),
    pricesIncludeVat: field.flag(),
    discount: field.scaled(),
    note: field.nullable(field.text()),
    lines: field.json<InvoiceLine[]>(),
    vatByRate: field.json<Invoice['vatByRate']>(),
    totals: field.object({
      net: field.scaled(),
      vat: field.scaled(),
      withheld: field.scaled(),
      payable: field.scaled(),
    }),
    /** The party and the supplier's number, without its case and spaces. */
    supplierKey: field.nullable(field.text()),
    sortNumber: field.text(),
    sortParty: field.text(),
    words: field.list(field.text()),
    version: field.integer(),
    createdAt: field.moment(),
  },
  [
    [{ type: 1, direction: 1, date: 1, _id: 1 }],
    [{ type: 1, direction: 1, dueDate: 1, _id: 1 }],
    [{ type: 1, direction: 1, sortNumber: 1, _id: 1 }],
    [{ type: 1, direction: 1, sortParty: 1, _id: 1 }],
    [{ type: 1, direction: 1, 'totals.payable': 1, _id: 1 }],
    [{ status: 1, date: 1 }, { partialFilterExpression: { status: 'draft' } }],
    [{ partyId: 1, date: 1, _id: 1 }],
    [{ words: 1 }],
    [
      { type: 1, supplierKey: 1 },
      { unique: true, partialFilterExpression: { supplierKey: { $gt: '' } } },
    ],
  ],
);

export type DocumentRecord = RecordOf<typeof Documents>;
export type DocumentFacts = Omit<DocumentRecord, 'supplierKey' | 'sortNumber' | 'sortParty' | 'words'>;

export const TOTAL_PATHS = {
  net: 'totals.net',
  vat: 'totals.vat',
  withheld: 'totals.withheld',
  payable: 'totals.payable',
};

export function supplierKeyOf({ partyId, supplierNumber }: DocumentFacts): string | null {
  return supplierNumber && `${partyId}:${fold(supplierNumber).replace(/\s/g, '')}`;
}

/** People say "42" for ABC2026000000042. */
const shortNumberOf = (number: string | null): string | undefined =>
  number?.match(/^\w{3}\d{4}(\d{9})$/)?.[1]?.replace(/^0+/, '');

/** Adds what a document is found and sorted by. */
export function indexed(facts: DocumentFacts): DocumentRecord {
  const numbers = [facts.number, facts.supplierNumber];
  return {
    ...facts,
    supplierKey: supplierKeyOf(facts),
    sortNumber: facts.number ?? '',
    sortParty: sortKey(facts.party.name),
    words: searchWords(facts.party.name, ...numbers, ...numbers.map(shortNumberOf)),
  };
}
