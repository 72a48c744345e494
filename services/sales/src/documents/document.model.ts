import {
  DAYS_TO_INVOICE,
  DOCUMENT_NAMES,
  postedOn,
  type Currency,
  type Direction,
  type DocumentKind,
  type DocumentLine,
  type DocumentProgress,
  type DocumentStatus,
  type DocumentType,
  type TradeDocument,
} from '@ta/contracts';
import { addDays, fold, searchWords, sortKey, unitPrice, type BusinessDate } from '@ta/domain';
import { defineModel, field, taxIdentityFields, Totals, type Reader, type RecordOf } from '@ta/service-kit';
import type { EDocumentState } from '../e-documents/state';

const sums = field.object({
  net: field.scaled(),
  vat: field.scaled(),
  withheld: field.scaled(),
  payable: field.scaled(),
});

/** Every trade document, in both directions. Its lines never change once issued, so a position names one. */
export const Documents = defineModel(
  'documents',
  {
    type: field.text<DocumentType>(),
    direction: field.text<Direction>(),
    status: field.text<DocumentStatus>(),
    progress: field.text<DocumentProgress>(),
    number: field.nullable(field.text()),
    supplierNumber: field.nullable(field.text()),
    date: field.text(),
    postingDate: field.nullable(field.text()),
    dueDate: field.text(),
    partyId: field.text(),
    party: field.object(taxIdentityFields),
    company: field.object(taxIdentityFields),
    warehouse: field.json<TradeDocument['warehouse']>(),
    currency: field.text<Currency>(),
    exchangeRate: field.scaled(unitPrice),
    pricesIncludeVat: field.flag(),
    discount: field.scaled(),
    note: field.nullable(field.text()),
    projectId: field.nullable(field.text()),
    lines: field.json<DocumentLine[]>(),
    imported: field.json<TradeDocument['imported']>(),
    freight: field.json<TradeDocument['freight']>(),
    vatByRate: field.json<TradeDocument['vatByRate']>(),
    totals: sums,
    inLira: sums,
    payment: field.json<TradeDocument['payment']>(),
    creditOverride: field.nullable(field.text()),
    cancellation: field.json<TradeDocument['cancellation']>(),
    /** Null on a draft, and on whatever is not ours to send. */
    eDocument: field.json<EDocumentState | null>(),
    /** What it adds to goods received but not invoiced: a receipt's value, or minus what an invoice clears. */
    received: field.scaled(),
    /** The lira amount, with KDV, of what later documents have not taken up. */
    remainingValue: field.scaled(),
    /** Where the sales feed stood just before it was issued, and just before it last changed a balance. */
    issuedAfter: field.nullable(field.integer()),
    changedAfter: field.nullable(field.integer()),
    /** The documents that its lines come from, or that its freight is spread over. */
    sourceIds: field.list(field.text()),
    /** The posting date, or else its own. */
    postedOn: field.text(),
    isOpen: field.flag(),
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
    [{ type: 1, direction: 1, postedOn: 1 }],
    [{ type: 1, direction: 1, dueDate: 1, _id: 1 }],
    [{ type: 1, direction: 1, sortNumber: 1, _id: 1 }],
    [{ type: 1, direction: 1, sortParty: 1, _id: 1 }],
    [{ type: 1, direction: 1, 'inLira.payable': 1, _id: 1 }],
    [{ status: 1, date: 1 }, { partialFilterExpression: { status: 'draft' } }],
    [{ 'cancellation.date': 1 }, { partialFilterExpression: { status: 'cancelled' } }],
    [{ isOpen: 1, type: 1, direction: 1, date: 1 }, { partialFilterExpression: { isOpen: true } }],
    [{ partyId: 1, date: 1, _id: 1 }],
    [{ partyId: 1, changedAfter: 1 }],
    [{ sourceIds: 1 }, { partialFilterExpression: { sourceIds: { $gt: '' } } }],
    [{ words: 1 }],
    [
      { 'eDocument.status': 1, date: 1, _id: 1 },
      { partialFilterExpression: { 'eDocument.status': { $gt: '' } } },
    ],
    [
      { direction: 1, date: 1, _id: 1 },
      { partialFilterExpression: { 'eDocument.details.shipment': { $type: 'object' } } },
    ],
    [{ 'eDocument.ettn': 1 }, { partialFilterExpression: { 'eDocument.ettn': { $gt: '' } } }],
    [
      { type: 1, supplierKey: 1 },
      { unique: true, partialFilterExpression: { supplierKey: { $gt: '' } } },
    ],
  ],
);

export type DocumentRecord = RecordOf<typeof Documents>;
export type DocumentFacts = Omit<
  DocumentRecord,
  'sourceIds' | 'postedOn' | 'isOpen' | 'supplierKey' | 'sortNumber' | 'sortParty' | 'words'
>;

export const LIRA_PATHS = {
  net: 'inLira.net',
  vat: 'inLira.vat',
  withheld: 'inLira.withheld',
  payable: 'inLira.payable',
};

export const DocumentTotals = new Totals(Documents, 'documentTotals', {
  by: ['type', 'direction', 'status', 'isOpen', 'postingDate', 'eDocument.status', 'eDocument.profile'],
  sums: LIRA_PATHS,
  dated: 'date',
});

/** The statuses in which a document counts: it has a number and is not cancelled. */
export const STANDING: DocumentStatus[] = ['issued', 'accepted', 'rejected', 'closed'];

export const getDocument = (reader: Reader, id: string): Promise<DocumentFacts> =>
  reader.db(Documents).get(id, 'Belge');

/** "satış faturası" */
export const kindNameOf = ({ type, direction }: DocumentKind): string =>
  DOCUMENT_NAMES[type][direction].toLocaleLowerCase('tr');

/** "SAT2026000000042 numaralı satış faturası" */
export function nameOf(document: DocumentFacts): string {
  return document.number
    ? `${document.number} numaralı ${kindNameOf(document)}`
    : `${document.party.name} için ${kindNameOf(document)} taslağı`;
}

export function sourceIdsOf(lines: readonly { source?: { documentId: string } | null }[]): string[] {
  return [...new Set(lines.flatMap(({ source }) => source?.documentId ?? []))];
}

/** The documents that cannot be cancelled while this one stands. */
export function dependenciesOf({ lines, freight }: DocumentFacts): string[] {
  return [...new Set([...sourceIdsOf(lines), ...(freight?.documents ?? []).map(({ id }) => id)])];
}

/** Whether it is a quote, an order or a delivery note that still waits for its next document. */
export function isOpen({ type, status, progress }: DocumentFacts): boolean {
  const isLive = status === 'issued' || status === 'accepted';
  return isLive && progress !== 'all' && type !== 'invoice' && type !== 'return';
}

export function invoiceByOf(document: DocumentFacts): BusinessDate | null {
  return document.type === 'delivery' && isOpen(document) ? addDays(document.date, DAYS_TO_INVOICE) : null;
}

export const plainNumberOf = (supplierNumber: string): string => fold(supplierNumber).replace(/\s/g, '');

/** A cancelled document gives its supplier's number up, so that it can be entered again correctly. */
export function supplierKeyOf({ partyId, supplierNumber, status }: DocumentFacts): string | null {
  if (!supplierNumber || status === 'cancelled') return null;
  return `${partyId}:${plainNumberOf(supplierNumber)}`;
}

/** People say "42" for ABC2026000000042. */
const shortNumberOf = (number: string | null): string | undefined =>
  number?.match(/^\w{3}\d{4}(\d{9})$/)?.[1]?.replace(/^0+/, '');

/** The next version of a document as it is stored, with what it is found and sorted by. */
export function nextRecordOf(facts: DocumentFacts): DocumentRecord {
  const numbers = [facts.number, facts.supplierNumber];
  return {
    ...facts,
    version: facts.version + 1,
    sourceIds: dependenciesOf(facts),
    postedOn: postedOn(facts),
    isOpen: isOpen(facts),
    supplierKey: supplierKeyOf(facts),
    sortNumber: facts.number ?? '',
    sortParty: sortKey(facts.party.name),
    words: searchWords(facts.party.name, ...numbers, ...numbers.map(shortNumberOf)),
  };
}
