import type { InboxChoices, InboxStage, TradeDocument } from '@ta/contracts';
import { money } from '@ta/domain';
import { conflict, invalidField, PartyCopies, type Context, type Transaction } from '@ta/service-kit';
import { getDocument, nameOf } from '../documents/document.model';
import { draftFrom, saveDraft } from '../documents/drafts';
import { ItemCopies } from '../documents/references';
import { contentOf } from './draft-content';
import { figureInvoice } from './figures/figure-invoice';
import { statedSumsOf } from './figures/holds';
import { entryNameOf, getEntry, InboxEntries, LineChoices, sideOf, type InboxEntry } from './inbox.model';
import { choiceKeysOf } from './matching/match-lines';
import { reviewAfresh } from './present';
import { getCompany } from './review';

const STAGE_WORDS: Record<InboxStage, string> = {
  waiting: 'zaten bekleyenler arasında',
  imported: 'daha önce aktarılmış',
  setAside: 'kenara alınmış',
};

function checkStage(entry: InboxEntry, stage: InboxStage): InboxEntry {
  if (entry.stage === stage) return entry;
  throw conflict('e-inbox/wrong-stage', `${entryNameOf(entry)} ${STAGE_WORDS[entry.stage]}.`);
}

const getWaiting = async (tx: Transaction, id: string): Promise<InboxEntry> =>
  checkStage(await getEntry(tx, id), 'waiting');

async function save(tx: Transaction, entry: InboxEntry, action: string, told: string): Promise<void> {
  await tx.db(InboxEntries).save(entry);
  tx.audit({ action: `e-invoice.${action}`, recordId: entry._id, summary: `${entryNameOf(entry)} ${told}` });
}

export async function choose(ctx: Context, id: string, { lines = [], ...head }: InboxChoices): Promise<void> {
  const { invoice } = await getEntry(ctx, id);
  if (head.partyId && !(await PartyCopies.findOne(ctx, head.partyId)))
    throw invalidField('partyId', 'Seçilen cari bulunamadı');
  const items = await ItemCopies.find(
    ctx,
    lines.flatMap(({ productId }) => productId ?? []),
  );
  const { direction } = sideOf(invoice, await getCompany(ctx));
  const figured = figureInvoice(invoice).lines;

  const changes = lines.flatMap(({ line, productId = null, account = null, unitFactor = null }, index) => {
    const fault = (field: string, message: string): Error => invalidField(`lines.${index}.${field}`, message);
    const stated = figured[line]?.stated;
    if (!stated) throw fault('line', 'Faturada böyle bir satır yok');
    if (productId && items.get(productId)?.archived !== false)
      throw fault('productId', 'Seçilen ürün bulunamadı ya da arşivlenmiş');
    if (account && productId) throw fault('account', 'Bir satırda ya ürün ya da gider hesabı seçilir');
    if (account && direction === 'sale')
      throw fault('account', 'Gider satırı yalnızca alış faturasına yazılır');
    return choiceKeysOf(ctx, invoice, stated).map((_id) => ({
      filter: { _id },
      update: { $set: { productId, account, unitFactor } },
      upsert: true,
    }));
  });
  await ctx.write(async (tx) => {
    const entry = await getWaiting(tx, id);
    await tx.db(LineChoices).updateEach(changes);
    await save(tx, { ...entry, ...head }, 'matched', 'için eşleştirme değiştirildi');
  });
}

export async function makeDraft(ctx: Context, id: string, despiteHolds = false): Promise<TradeDocument> {
  const review = await reviewAfresh(ctx, id);
  const { invoice } = checkStage(review.entry, 'waiting');
  const obstacle = review.holds.find(({ blocks }) => blocks) ?? (despiteHolds ? undefined : review.holds[0]);
  if (obstacle) throw conflict('e-inbox/held', obstacle.reason);
  if (!review.isMatched)
    throw conflict('e-inbox/unmatched', 'Önce faturanın carisini ve bütün satırlarını eşleştirin.');

  const { draft } = await draftFrom(ctx, await contentOf(ctx, review));
  const imported = {
    inboxId: id,
    ettn: invoice.ettn,
    ownNumber: review.side.isOwn ? invoice.number : null,
    payable: money.format(statedSumsOf(invoice).payable),
  };
  const overruled = review.holds.map(({ reason }) => ` Uyarıya rağmen: ${reason}`).join('');
  return ctx.command(async (tx) => {
    const entry = await getWaiting(tx, id);
    const document = await saveDraft(tx, { ...draft, imported });
    await tx.db(InboxEntries).save({ ...entry, stage: 'imported', documentId: draft._id });
    tx.audit({
      action: 'e-invoice.imported',
      recordId: draft._id,
      summary: `${entryNameOf(entry)} aktarıldı.${overruled}`,
    });
    return document;
  });
}

export async function linkToTwin(ctx: Context, id: string): Promise<void> {
  const { entry, twin } = await reviewAfresh(ctx, id);
  checkStage(entry, 'waiting');
  if (!twin) throw conflict('e-inbox/no-twin', 'Bu caride aynı numarayla kayıtlı bir belge yok.');
  await ctx.write(async (tx) => {
    const told = `kayıtlı belgeye bağlandı: ${nameOf(await getDocument(tx, twin._id))}`;
    await save(
      tx,
      { ...(await getWaiting(tx, id)), stage: 'imported', documentId: twin._id },
      'linked',
      told,
    );
  });
}

export function setAside(ctx: Context, id: string, reason: string): Promise<void> {
  return ctx.write(async (tx) => {
    const entry = await getWaiting(tx, id);
    await save(
      tx,
      { ...entry, stage: 'setAside', setAsideReason: reason },
      'set-aside',
      `kenara alındı: ${reason}`,
    );
  });
}

export function restore(ctx: Context, id: string): Promise<void> {
  return ctx.write(async (tx) => {
    const entry = checkStage(await getEntry(tx, id), 'setAside');
    await save(
      tx,
      { ...entry, stage: 'waiting', setAsideReason: null },
      'restored',
      'bekleyenlere geri alındı',
    );
  });
}
