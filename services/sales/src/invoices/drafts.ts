import type { Done, DraftReplacement, Invoice, InvoiceContent } from '@ta/contracts';
import { checkVersion, conflict, newId, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { compose, type Composed } from '../documents/compose';
import { Documents, indexed, type DocumentFacts } from '../documents/document.model';
import { findReferences } from '../documents/references';
import { checkSupplierNumber } from '../documents/supplier-number';
import { presentInvoice } from './present';

export async function composeFrom(ctx: Context, content: InvoiceContent): Promise<Composed> {
  return compose(content, await findReferences(ctx, content), ctx.today());
}

/** A draft that is not stored yet. */
export async function newDraft(ctx: Context, content: InvoiceContent): Promise<DocumentFacts> {
  const composed = await composeFrom(ctx, content);
  return {
    ...composed,
    _id: newId(),
    type: 'invoice',
    status: 'draft',
    number: null,
    version: 0,
    createdAt: ctx.now(),
  };
}

export const getInvoice = (reader: Reader, id: string): Promise<DocumentFacts> =>
  reader.db(Documents).get(id, 'Fatura');

export async function createDraft(ctx: Context, content: InvoiceContent): Promise<Invoice> {
  const draft = await newDraft(ctx, content);
  return ctx.command((tx) => saveDraft(tx, draft, 'invoice.drafted', 'oluşturuldu'));
}

export async function replaceDraft(
  ctx: Context,
  id: string,
  { version, ...content }: DraftReplacement,
): Promise<Invoice> {
  await getDraft(ctx, id);
  const composed = await composeFrom(ctx, content);
  return ctx.command(async (tx) => {
    const current = await getDraft(tx, id);
    checkVersion(current, version);
    return saveDraft(tx, { ...current, ...composed }, 'invoice.redrafted', 'güncellendi');
  });
}

export function deleteDraft(ctx: Context, id: string): Promise<Done> {
  return ctx.command(async (tx) => {
    const draft = await getDraft(tx, id);
    await tx.db(Documents).delete({ _id: id });
    tx.audit({ action: 'invoice.discarded', recordId: id, summary: `${nameOf(draft)} silindi` });
    return { ok: true };
  });
}

async function getDraft(reader: Reader, id: string): Promise<DocumentFacts> {
  const invoice = await getInvoice(reader, id);
  if (invoice.status === 'draft') return invoice;
  throw conflict(
    'invoice/issued',
    `${invoice.number ?? ''} numaralı fatura kesinleşmiş; değiştirilemez ve silinemez`,
  );
}

async function saveDraft(
  tx: Transaction,
  draft: DocumentFacts,
  action: string,
  verb: string,
): Promise<Invoice> {
  await checkSupplierNumber(tx, draft);
  const record = indexed({ ...draft, version: draft.version + 1 });
  await tx.db(Documents).save(record);
  tx.audit({ action, recordId: record._id, summary: `${nameOf(record)} ${verb}` });
  return presentInvoice(record);
}

const nameOf = (draft: DocumentFacts): string => `${draft.party.name} için fatura taslağı`;
