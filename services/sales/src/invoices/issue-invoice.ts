import { InvoiceIssued, type Invoice, type InvoiceContent } from '@ta/contracts';
import { formatMoney } from '@ta/domain';
import { checkVersion, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { Documents, indexed, type DocumentFacts } from '../documents/document.model';
import { checkSupplierNumber } from '../documents/supplier-number';
import { commandWithGoods, type Attempt } from '../issuing/attempts';
import { planNumber, type PlannedNumber } from '../series/numbering';
import { composeFrom, getInvoice, newDraft } from './drafts';
import { presentInvoice } from './present';

export async function issueNew(ctx: Context, content: InvoiceContent): Promise<Invoice> {
  const draft = await newDraft(ctx, content);
  return holdAndCommit(ctx, draft, (tx, attempt) => issue(tx, draft, attempt));
}

export function issueDraft(ctx: Context, id: string, version: number | undefined): Promise<Invoice> {
  // A second confirmation waits here, or the first one's hold would tell it that stock has run out.
  return ctx.runtime.repeats.take(`issue:${id}`, async () => {
    const stored = await getInvoice(ctx, id);
    if (stored.status !== 'draft') return presentInvoice(stored);
    checkVersion(stored, version);

    // Names and tax identities are those of the moment of issue, not of the draft.
    const draft = { ...stored, ...(await composeFrom(ctx, presentInvoice(stored))) };
    return holdAndCommit(ctx, draft, async (tx, attempt) => {
      const current = await getInvoice(tx, id);
      if (current.status !== 'draft') return presentInvoice(current);
      checkVersion(current, stored.version);
      return issue(tx, draft, attempt);
    });
  });
}

async function holdAndCommit(
  ctx: Context,
  draft: DocumentFacts,
  commit: (tx: Transaction, attempt: Attempt | null) => Promise<Invoice>,
): Promise<Invoice> {
  const takesGoodsOut = draft.direction === 'sale' && draft.lines.some((line) => line.kind === 'goods');
  if (!takesGoodsOut) return ctx.command((tx) => commit(tx, null));
  // A hold that is bound to be abandoned could turn another sale away meanwhile.
  await checkIssuable(ctx, draft);
  return commandWithGoods(ctx, draft, commit);
}

async function checkIssuable(reader: Reader, draft: DocumentFacts): Promise<PlannedNumber> {
  await checkSupplierNumber(reader, draft);
  return planNumber(reader, draft);
}

/** Every refusal comes before the first write, so that it spares the other commands in the commit. */
async function issue(tx: Transaction, draft: DocumentFacts, attempt: Attempt | null): Promise<Invoice> {
  const planned = await checkIssuable(tx, draft);
  await attempt?.claim(tx);
  await planned.take(tx);

  const { number } = planned;
  const record = indexed({ ...draft, status: 'issued', number, version: draft.version + 1 });
  await tx.db(Documents).save(record);

  const invoice = presentInvoice(record);
  tx.emit(InvoiceIssued, { ...invoice, number, attemptId: attempt?.id ?? null });
  const happened = invoice.direction === 'sale' ? 'satış faturası kesildi' : 'alış faturası kaydedildi';
  tx.audit({
    action: 'invoice.issued',
    recordId: invoice.id,
    summary: `${number} numaralı ${happened}: ${invoice.party.name}, ${formatMoney(invoice.totals.payable)}`,
  });
  return invoice;
}
