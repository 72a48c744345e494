import {
  DocumentIssued,
  isIncoming,
  postedOn,
  type DocumentInput,
  type IssueOptions,
  type TradeDocument,
} from '@ta/contracts';
import { money } from '@ta/domain';
import { checkVersion, invalidField, type Context, type Reader, type Transaction } from '@ta/service-kit';
import { updateSources } from '../chain/follow';
import { loadSources, type Lineage } from '../chain/lineage';
import { prepareCreditCheck, type CreditCheck } from '../credit/credit-limit';
import { compose } from '../documents/compose';
import { dependenciesOf, getDocument, nameOf, type DocumentFacts } from '../documents/document.model';
import { draftFrom, saveDraft, type Drafted } from '../documents/drafts';
import { contentOf, presentDocument } from '../documents/present';
import { formatAmount } from '../documents/pricing';
import { saveDocument } from '../documents/save-document';
import { checkAction } from '../documents/states';
import { checkSupplierNumber } from '../documents/supplier-number';
import { prepareEDocument } from '../e-documents/prepare';
import { checkMonthIsOpen } from '../month-lock/month-lock';
import { checkNotFarAhead, planNumber, type PlannedNumber } from '../series/numbering';
import { checkItemsInUse } from './archived-items';
import { commandWithGoods, type Attempt } from './attempts';
import { checkPaymentAccount, readPayment } from './counter-payment';
import { effectsOf, goodsOf } from './effects';
import { checkCostsAreKnown } from './known-costs';
import { checkNoOverlap } from './overlap';

/** More to write in the transaction that stores a document. If it throws, the document is not stored either. */
export type Alongside = (tx: Transaction, document: TradeDocument) => Promise<void>;

interface Issuing extends Drafted {
  options: IssueOptions;
  checkCredit: CreditCheck;
}

/**
 * Issues a document, or keeps it as a draft. A job can call it with no user; it should note its run in
 * `alongside`, so that a crash or a second replica cannot make the document twice.
 */
export async function createDocument(
  ctx: Context,
  { issue: shouldIssue, payment, creditOverride, eDocument, ...content }: DocumentInput,
  alongside?: Alongside,
): Promise<TradeDocument> {
  if (payment && !shouldIssue) throw invalidField('payment', 'Taslağa ödeme kaydedilemez');
  const drafted = await draftFrom(ctx, content);
  async function finish(tx: Transaction, document: TradeDocument): Promise<TradeDocument> {
    await alongside?.(tx, document);
    return document;
  }
  if (!shouldIssue) return ctx.command(async (tx) => finish(tx, await saveDraft(tx, drafted.draft)));
  return holdAndCommit(ctx, drafted, { payment, creditOverride, eDocument }, async (tx, issue) =>
    finish(tx, await issue()),
  );
}

export function issueDraft(
  ctx: Context,
  id: string,
  { version, ...options }: IssueOptions & { version?: number },
): Promise<TradeDocument> {
  // A second confirmation waits here, or the first one's hold would tell it that stock has run out.
  return ctx.runtime.repeats.take(`issue:${id}`, async () => {
    const stored = await getDocument(ctx, id);
    if (stored.status === 'cancelled') checkAction('issue', stored);
    if (stored.status !== 'draft') return presentDocument(stored);
    checkVersion(stored, version);

    // Names, tax identities and remainders are those of the moment of issue, not of the draft.
    const drafted = await draftFrom(ctx, contentOf(stored), stored);
    return holdAndCommit(ctx, drafted, options, async (tx, issue) => {
      const current = await getDocument(tx, id);
      if (current.status !== 'draft') return presentDocument(current);
      checkVersion(current, stored.version);
      return issue();
    });
  });
}

async function holdAndCommit(
  ctx: Context,
  drafted: Drafted,
  options: IssueOptions,
  commit: (tx: Transaction, issue: () => Promise<TradeDocument>) => Promise<TradeDocument>,
): Promise<TradeDocument> {
  const { lineage, references } = drafted;
  checkNotFarAhead(drafted.draft, references.today);
  await checkItemsInUse(ctx, drafted);
  await checkCostsAreKnown(ctx, drafted.draft);
  const draft = {
    ...drafted.draft,
    eDocument: await prepareEDocument(ctx, drafted, options.eDocument),
    payment: readPayment(drafted.draft, options.payment, ctx.origin.actor),
  };
  await checkPaymentAccount(ctx, draft);
  const checkCredit = await prepareCreditCheck(ctx, draft, lineage, references.party, options.creditOverride);
  const issuing = { ...drafted, draft, options, checkCredit };

  return commandWithGoods(ctx, {
    date: postedOn(draft),
    goods: goodsOf(draft, lineage),
    check: async () => {
      await checkIssuable(ctx, draft, lineage);
      await checkCredit(ctx);
    },
    commit: (tx, attempt) => commit(tx, () => issueIn(tx, issuing, attempt)),
  });
}

async function checkIssuable(reader: Reader, draft: DocumentFacts, lineage: Lineage): Promise<PlannedNumber> {
  await checkSupplierNumber(reader, draft);
  await checkMonthIsOpen(reader, draft, 'düzenlenemez');
  await checkNoOverlap(reader, draft, lineage);
  return planNumber(reader, draft);
}

/** Other documents may have taken from the same lines since the draft was worked out. */
async function recompose(
  tx: Transaction,
  issuing: Issuing,
): Promise<{ draft: DocumentFacts; lineage: Lineage }> {
  const { content, references, options } = issuing;
  if (dependenciesOf(issuing.draft).length === 0) return issuing;
  const lineage = await loadSources(tx, content);
  const draft = { ...issuing.draft, ...compose(issuing.draft._id, content, references, lineage) };
  return { draft: { ...draft, payment: readPayment(draft, options.payment, tx.actor) }, lineage };
}

/** Every refusal comes before the first write, so that it spares the other commands in the commit. */
async function issueIn(tx: Transaction, issuing: Issuing, attempt: Attempt | null): Promise<TradeDocument> {
  const { draft, lineage } = await recompose(tx, issuing);
  const planned = await checkIssuable(tx, draft, lineage);
  const credit = await issuing.checkCredit(tx);
  await attempt?.claim(tx);
  await planned.take(tx);

  const head = tx.head();
  const record = await saveDocument(tx, {
    ...draft,
    status: 'issued',
    number: planned.number,
    creditOverride: credit?.override ?? null,
    issuedAfter: head,
    changedAfter: head,
  });

  tx.emit(DocumentIssued, effectsOf(record, goodsOf(record, lineage), attempt?.id ?? null));
  tx.audit({ action: `${record.type}.issued`, recordId: record._id, summary: describeIssue(record) });
  if (credit)
    tx.audit({ action: credit.action, recordId: record._id, summary: `${nameOf(record)} ${credit.told}` });
  await updateSources(tx, record, lineage);
  return presentDocument(record);
}

function describeIssue(document: DocumentFacts): string {
  const { type, party, totals, payment } = document;
  const ours = type === 'invoice' ? 'kesildi' : 'düzenlendi';
  const paid = payment ? `; ${formatAmount(money.parse(payment.amount), document)} peşin` : '';
  return `${nameOf(document)} ${isIncoming(document) ? 'kaydedildi' : ours}: ${party.name}, ${formatAmount(totals.payable, document)}${paid}`;
}
