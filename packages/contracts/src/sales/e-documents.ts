import * as z from 'zod';
import { allOf, anyOf } from '../kit/access';
import { ById, DateInput, Decimal, Id, optional, text, Timestamp } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { Currency } from './document';
import { Direction, DocumentType, type DocumentKind } from './document-kinds';
import { MAY_CREATE_INVOICES, MAY_SEE_DOCUMENTS } from './documents';
import { EDocumentDetails } from './e-document-input';

export const MAX_ARCHIVED_DOCUMENTS = 5000;
export const MAX_SENDING_STEPS = 50;

/** The code of the 409 for an XML that cannot be written yet. Its `errors` list what is missing. */
export const E_DOCUMENT_INCOMPLETE = 'e-document/incomplete';

/** Sales invoices, purchase returns and sales delivery notes: what we write and the tax office wants. */
export function isEDocumentKind({ type, direction }: DocumentKind): boolean {
  return direction === 'sale' ? type === 'invoice' || type === 'delivery' : type === 'return';
}

export const EDocumentProfile = z.enum(['TEMELFATURA', 'TICARIFATURA', 'EARSIVFATURA', 'TEMELIRSALIYE']);
export type EDocumentProfile = z.infer<typeof EDocumentProfile>;

/** e-Fatura proper, which goes to a registered party. */
export const isEInvoiceProfile = (profile: EDocumentProfile | undefined): boolean =>
  profile === 'TEMELFATURA' || profile === 'TICARIFATURA';

export const E_PROFILE_NAMES: Record<EDocumentProfile, string> = {
  TEMELFATURA: 'e-Fatura (temel)',
  TICARIFATURA: 'e-Fatura (ticari)',
  EARSIVFATURA: 'e-Arşiv fatura',
  TEMELIRSALIYE: 'e-İrsaliye',
};

export const EDocumentType = z.enum(['SATIS', 'IADE', 'TEVKIFAT', 'TEVKIFATIADE', 'ISTISNA', 'SEVK']);
export type EDocumentType = z.infer<typeof EDocumentType>;

export const E_TYPE_NAMES: Record<EDocumentType, string> = {
  SATIS: 'Satış',
  IADE: 'İade',
  TEVKIFAT: 'Tevkifat',
  TEVKIFATIADE: 'Tevkifat iadesi',
  ISTISNA: 'İstisna',
  SEVK: 'Sevk',
};

/** `handed` is as far as the product itself can vouch; the later ones are what a user or a response file said. */
export const SendingStatus = z.enum(['ready', 'handed', 'sent', 'failed', 'accepted', 'rejected']);
export type SendingStatus = z.infer<typeof SendingStatus>;

export const SENDING_STATUS_NAMES: Record<SendingStatus, string> = {
  ready: 'XML hazır, gönderilmedi',
  handed: 'Aktarıldı, sonuç bekleniyor',
  sent: 'Gönderildi olarak kaydedildi',
  failed: 'Gönderilemedi',
  accepted: 'Alıcı kabul etti',
  rejected: 'Alıcı reddetti',
};

/** Whether the XML is still ours to change and to send. */
export const isUnsent = (status: SendingStatus): boolean => status === 'ready' || status === 'failed';

export const SendingStep = z.object({
  at: Timestamp,
  status: SendingStatus,
  source: z.enum(['user', 'integrator', 'response']),
  actor: z.string().nullable(),
  note: z.string().nullable(),
  /** The UUID of the ApplicationResponse that it was read from. */
  responseId: z.string().optional(),
});
export type SendingStep = z.infer<typeof SendingStep>;

export const EDocument = z
  .object({
    /** The trade document's own id. */
    id: z.string(),
    type: DocumentType,
    direction: Direction,
    number: z.string(),
    date: z.string(),
    partyId: z.string(),
    partyName: z.string(),
    currency: Currency,
    payable: Decimal,
    isCancelled: z.boolean(),
    ettn: z.string(),
    profile: EDocumentProfile,
    typeCode: EDocumentType,
    /** What keeps the XML from being written. */
    faults: z.array(z.object({ path: z.string(), message: z.string() })),
    details: z.object({
      shipment: z.record(z.string(), z.string().nullish()).nullish(),
      exemptionCode: z.string().nullish(),
      returnedNumber: z.string().nullish(),
    }),
    status: SendingStatus,
    /** Oldest first. */
    history: z.array(SendingStep),
    /** What a user can record next. */
    nextStatuses: z.array(SendingStatus),
  })
  .meta({ id: 'EDocument' });
export type EDocument = z.infer<typeof EDocument>;

/** While one is on, a document that would give invalid XML is refused before it takes a number. */
export const EDocumentSwitches = z.strictObject({ invoices: z.boolean(), deliveries: z.boolean() });
export type EDocumentSwitches = z.infer<typeof EDocumentSwitches>;

export const EDocumentSettings = z.object({
  ...EDocumentSwitches.shape,
  /** The name of what `sendEDocument` hands files to, if this installation has one. */
  integrator: z.string().nullable(),
});
export type EDocumentSettings = z.infer<typeof EDocumentSettings>;

export const SendingResultInput = z.strictObject({
  status: z.enum(SendingStatus.exclude(['handed']).options, 'Sonucu seçin'),
  note: optional(text(500)),
});
export type SendingResultInput = z.infer<typeof SendingResultInput>;

const READ = { method: 'GET', access: MAY_SEE_DOCUMENTS } as const;
const CHANGE = { method: 'POST', access: MAY_CREATE_INVOICES, reply: EDocument } as const;

export const eDocumentsApi = defineApi('sales', {
  getInvoiceUbl: {
    ...READ,
    path: '/invoices/:id/ubl',
    summary: 'An issued sales invoice as unsigned UBL-TR 1.2 XML, or a 409 that lists what is missing',
    params: ById,
    reply: FileBytes,
  },
  getDocumentUbl: {
    ...READ,
    path: '/documents/:id/ubl',
    summary: 'The same for a sales invoice, a purchase return or a sales delivery note',
    params: ById,
    reply: FileBytes,
  },
  getEDocument: {
    ...READ,
    path: '/documents/:id/e-document',
    summary: "A document's ETTN, profile, faults and sending history; null if it is not ours to send",
    follows: ['identity', 'customers'],
    params: ById,
    reply: z.object({ eDocument: EDocument.nullable() }),
  },
  completeEDocument: {
    ...CHANGE,
    method: 'PUT',
    path: '/documents/:id/e-document',
    summary: 'Supplies what only the XML says, such as a driver, until it is sent',
    params: ById,
    body: EDocumentDetails,
  },
  sendEDocument: {
    ...CHANGE,
    path: '/documents/:id/e-document/send',
    summary: "Hands the XML to this installation's integrator or exchange folder",
    params: ById,
  },
  recordSendingResult: {
    ...CHANGE,
    path: '/documents/:id/e-document/result',
    summary: 'Records what became of the XML, as the user saw it at their integrator',
    params: ById,
    body: SendingResultInput,
  },
  readApplicationResponse: {
    ...CHANGE,
    path: '/e-documents/responses',
    summary: "Records a buyer's acceptance or rejection from its ApplicationResponse XML. Safe to repeat",
    body: FileBytes,
  },
  collectResponses: {
    ...CHANGE,
    path: '/e-documents/collect',
    summary: 'Reads the responses that wait at the integrator or in the exchange folder',
    reply: z.object({
      read: z.int(),
      refused: z.array(z.object({ name: z.string(), reason: z.string() })),
    }),
  },
  listEDocuments: {
    ...READ,
    path: '/e-documents',
    summary: 'Lists the outgoing e-documents; `q` searches number and party name',
    follows: ['identity', 'customers'],
    query: listQuery(['date'], '-date').extend({
      status: SendingStatus.optional(),
      profile: EDocumentProfile.optional(),
      from: DateInput.optional(),
      to: DateInput.optional(),
    }),
    reply: pageOf(EDocument),
  },
  getEDocumentArchive: {
    ...READ,
    path: '/e-documents/archive',
    summary: "A period's XML files as a ZIP, with a note of those that could not be written",
    query: z.object({ from: DateInput, to: DateInput, unsent: QueryFlag.optional() }),
    reply: FileBytes,
  },
  getLastShipment: {
    ...READ,
    path: '/e-documents/last-shipment',
    summary: 'The driver and carrier last used, with the postcode last used for a party',
    query: z.object({ partyId: Id }),
    reply: EDocument.shape.details.pick({ shipment: true }),
  },
  getEDocumentSettings: {
    method: 'GET',
    path: '/e-documents/settings',
    summary: 'Whether e-documents are turned on, and where they can be sent',
    access: anyOf('sales:view', 'company:manage'),
    reply: EDocumentSettings,
  },
  changeEDocumentSettings: {
    method: 'PUT',
    path: '/e-documents/settings',
    summary: "Turns e-invoices and e-İrsaliye on or off. Turning on needs the company's tax details",
    access: allOf('company:manage'),
    body: EDocumentSwitches,
    reply: EDocumentSettings,
  },
});
