import * as z from 'zod';
import { ById, Decimal, Id, optional, QuantityInput, TaxIdentity, text, Timestamp } from '../kit/fields';
import { FileBytes, UploadedFile } from '../kit/files';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { Unit } from '../products/items';
import { InvoiceSums, TradeDocument } from './document';
import { DocumentContent, DocumentLineInput, MAX_DOCUMENT_LINES } from './document-input';
import { Direction } from './document-kinds';
import { MAY_CREATE_INVOICES, MAY_SEE_DOCUMENTS } from './documents';

/** For one upload, over all its archives. */
export const INBOX_LIMITS = { files: 40, zipEntries: 2000, zipDepth: 2, unpackedMegabytes: 250 };

export const InboxStage = z.enum(['waiting', 'imported', 'setAside']);
export type InboxStage = z.infer<typeof InboxStage>;

/** The first three are `waiting`, and are worked out afresh from the parties, products and documents of the moment. */
export const InboxStatus = z.enum(['ready', 'unmatched', 'held', 'imported', 'setAside']);
export type InboxStatus = z.infer<typeof InboxStatus>;

/** Why a person must look at it. One that `blocks` cannot be overruled. */
export const InboxHold = z.object({
  code: z.enum(['totals', 'line', 'tax', 'currency', 'rate', 'addressee', 'source', 'number', 'twin']),
  reason: z.string(),
  blocks: z.boolean(),
});
export type InboxHold = z.infer<typeof InboxHold>;

const DocumentLink = z.object({ id: z.string(), direction: Direction, number: z.string().nullable() });

/** An e-invoice that was uploaded. Its figures are those that the file states. */
export const InboxRow = z
  .object({
    id: z.string(),
    status: InboxStatus,
    /** What it becomes here. */
    type: z.enum(['invoice', 'return']),
    direction: Direction,
    /** The company itself issued it, in another program. */
    isOwn: z.boolean(),
    ettn: z.string(),
    number: z.string(),
    date: z.string(),
    counterpart: TaxIdentity,
    currency: z.string(),
    totals: InvoiceSums,
    holds: z.array(InboxHold),
    /** What it became. */
    document: DocumentLink.nullable(),
    setAsideReason: z.string().nullable(),
    fileName: z.string(),
    createdAt: Timestamp,
  })
  .meta({ id: 'InboxRow' });
export type InboxRow = z.infer<typeof InboxRow>;

/** A product or an expense account. */
export const InboxMatch = z.object({
  product: z.object({ id: z.string(), code: z.string(), name: z.string(), unit: Unit }).nullable(),
  account: z.string().nullable(),
  /** How many of the product's own unit one of the file's holds. Null until someone says. */
  unitFactor: Decimal.nullable(),
  by: z.enum(['choice', 'code', 'barcode', 'name']),
});
export type InboxMatch = z.infer<typeof InboxMatch>;

export const InboxLine = z.object({
  name: z.string(),
  code: z.string().nullable(),
  barcode: z.string().nullable(),
  quantity: Decimal,
  /** A UN/ECE code, which may be one that we do not have. */
  unit: z.string().nullable(),
  unitPrice: Decimal,
  discount: Decimal,
  amount: Decimal,
  vatRate: Decimal,
  withholdingCode: z.string().nullable(),
  exemptionCode: z.string().nullable(),
  /** It stands for a charge or a tax that the file has outside its lines. */
  isAdded: z.boolean(),
  match: InboxMatch.nullable(),
});
export type InboxLine = z.infer<typeof InboxLine>;

export const InboxDetail = InboxRow.extend({
  profile: z.string().nullable(),
  seller: TaxIdentity,
  buyer: TaxIdentity,
  dueDate: z.string().nullable(),
  exchangeRate: Decimal.nullable(),
  notes: z.array(z.string()),
  lines: z.array(InboxLine),
  otherTaxes: z.array(z.object({ name: z.string(), amount: Decimal })),
  /** What the draft would come to. */
  ourTotals: InvoiceSums,
  party: z
    .object({ id: z.string(), name: z.string(), hasRole: z.boolean(), archived: z.boolean() })
    .nullable(),
  /** The invoice that it returns, or the uninvoiced delivery notes that have its goods. */
  sources: z.array(DocumentLink),
  skipsDeliveries: z.boolean(),
  /** A document with its number, which was entered by hand. */
  twin: DocumentLink.nullable(),
}).meta({ id: 'InboxDetail' });
export type InboxDetail = z.infer<typeof InboxDetail>;

export const InboxChoices = z.strictObject({
  partyId: optional(Id),
  exchangeRate: DocumentContent.shape.exchangeRate,
  /** Its goods are other than those of the party's uninvoiced delivery notes. */
  skipsDeliveries: z.boolean().optional(),
  /** Remembered for this issuer's later invoices. With neither a product nor an account, the line is left unmatched. */
  lines: z
    .array(
      DocumentLineInput.pick({ productId: true, account: true }).extend({
        line: z.int().min(0),
        unitFactor: optional(QuantityInput),
      }),
    )
    .max(2 * MAX_DOCUMENT_LINES)
    .optional(),
});
export type InboxChoices = z.infer<typeof InboxChoices>;

export const InboxReceipt = z.object({
  name: z.string(),
  /** Only `added` stores anything. `skipped` is a file of another kind inside an archive. */
  outcome: z.enum(['added', 'duplicate', 'refused', 'skipped']),
  id: z.string().nullable(),
  reason: z.string().nullable(),
});
export type InboxReceipt = z.infer<typeof InboxReceipt>;

const change = { method: 'POST', access: MAY_CREATE_INVOICES, params: ById, reply: InboxDetail } as const;
const read = { method: 'GET', access: MAY_SEE_DOCUMENTS, follows: ['customers', 'products'] } as const;

export const inboxApi = defineApi('sales', {
  listInbox: {
    ...read,
    path: '/e-inbox',
    summary: 'Lists uploaded e-invoices; `q` searches names, tax numbers, number and ETTN',
    query: listQuery(['date'], '-date').extend({ stage: InboxStage.optional() }),
    reply: pageOf(InboxRow),
  },
  uploadToInbox: {
    method: 'POST',
    path: '/e-inbox',
    summary: 'Takes UBL-TR invoices as XML or ZIP files, and says what became of each',
    access: MAY_CREATE_INVOICES,
    multipart: true,
    body: z.strictObject({
      files: z
        .array(UploadedFile, 'En az bir dosya seçin')
        .max(INBOX_LIMITS.files, `Bir seferde en fazla ${INBOX_LIMITS.files} dosya yüklenebilir`),
    }),
    reply: z.object({ items: z.array(InboxReceipt) }),
  },
  getInboxEntry: {
    ...read,
    path: '/e-inbox/:id',
    summary: 'An uploaded e-invoice, with its matches and the reasons why it is held',
    params: ById,
    reply: InboxDetail,
  },
  getInboxFile: {
    method: 'GET',
    path: '/e-inbox/:id/file',
    summary: 'The XML exactly as it was uploaded',
    access: MAY_SEE_DOCUMENTS,
    params: ById,
    reply: FileBytes,
  },
  matchInboxEntry: {
    ...change,
    method: 'PATCH',
    path: '/e-inbox/:id',
    summary: "Chooses an e-invoice's party, exchange rate, and its lines' products or accounts",
    body: InboxChoices,
  },
  draftInboxEntry: {
    ...change,
    path: '/e-inbox/:id/draft',
    summary: 'Makes the draft invoice or return; of a held e-invoice only with `despiteHolds`',
    body: z.strictObject({ despiteHolds: z.boolean().optional() }),
    reply: TradeDocument,
    status: 201,
  },
  linkInboxEntry: {
    ...change,
    path: '/e-inbox/:id/link',
    summary: 'Files an e-invoice under its `twin`, the document already entered with its number',
  },
  setInboxEntryAside: {
    ...change,
    path: '/e-inbox/:id/set-aside',
    summary: 'Takes an e-invoice off the waiting list, and keeps it',
    body: z.strictObject({ reason: text(300, 'Nedenini yazın') }),
  },
  restoreInboxEntry: {
    ...change,
    path: '/e-inbox/:id/restore',
    summary: 'Puts one that was set aside back on the waiting list',
  },
});
