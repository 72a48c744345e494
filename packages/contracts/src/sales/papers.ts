import * as z from 'zod';
import { ById, Done, Id } from '../kit/fields';
import { Attachment, FileBytes, UploadQuery } from '../kit/files';
import { Paper, PaperMailInput } from '../kit/paper';
import { defineApi } from '../kit/routes';
import { MAY_CREATE_INVOICES, MAY_EDIT_DRAFTS, MAY_SEE_DOCUMENTS } from './documents';

/** `slip` has the lines in brief, for an 80 mm roll. */
export const Receipt = z.object({
  paper: Paper,
  slip: z.array(z.object({ name: z.string(), detail: z.string(), amount: z.string() })),
});
export type Receipt = z.infer<typeof Receipt>;

const READ = { method: 'GET', access: MAY_SEE_DOCUMENTS, params: ById } as const;

export const documentPapersApi = defineApi('sales', {
  getReceipt: {
    ...READ,
    path: '/documents/:id/receipt',
    summary: 'A document as text for printing',
    reply: Receipt,
  },
  getDocumentPdf: {
    ...READ,
    path: '/documents/:id/pdf',
    summary: 'A document as an A4 PDF',
    reply: FileBytes,
  },
  getInvoicePdf: { ...READ, path: '/invoices/:id/pdf', summary: 'An invoice as an A4 PDF', reply: FileBytes },
  mailDocument: {
    method: 'POST',
    path: '/documents/:id/mail',
    summary: "Queues a mail with the document's PDF",
    access: MAY_CREATE_INVOICES,
    params: ById,
    body: PaperMailInput,
    reply: Done,
    status: 202,
  },
});

const ByAttachment = ById.extend({ attachmentId: Id });

export const documentAttachmentsApi = defineApi('sales', {
  listAttachments: {
    ...READ,
    path: '/documents/:id/attachments',
    summary: "A document's attachments",
    reply: z.object({ items: z.array(Attachment) }),
  },
  getAttachment: {
    ...READ,
    path: '/documents/:id/attachments/:attachmentId',
    summary: 'Downloads an attachment',
    params: ByAttachment,
    reply: FileBytes,
  },
  addAttachment: {
    method: 'POST',
    path: '/documents/:id/attachments',
    summary: 'Attaches a file of up to 10 MB to a document',
    access: MAY_CREATE_INVOICES,
    params: ById,
    query: UploadQuery,
    body: FileBytes,
    reply: Attachment,
    status: 201,
  },
  removeAttachment: {
    method: 'DELETE',
    path: '/documents/:id/attachments/:attachmentId',
    summary: 'Removes an attachment',
    access: MAY_EDIT_DRAFTS,
    params: ByAttachment,
    reply: Done,
  },
});
