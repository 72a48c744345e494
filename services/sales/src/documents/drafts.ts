import type { DocumentContent, DocumentReplacement, Done, TradeDocument } from '@ta/contracts';
import {
  Attachments,
  checkProjectTag,
  checkVersion,
  invalidField,
  newId,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import { loadSources, type Lineage } from '../chain/lineage';
import { returnToInbox } from '../e-inbox/inbox.model';
import { compose } from './compose';
import { getDocument, nameOf, type DocumentFacts } from './document.model';
import { presentDocument } from './present';
import { findReferences, type References } from './references';
import { removeDocument, saveDocument } from './save-document';
import { checkAction } from './states';
import { checkSupplierNumber } from './supplier-number';

/** A draft that is not stored yet, with what it was worked out from. */
export interface Drafted {
  draft: DocumentFacts;
  content: DocumentContent;
  references: References;
  lineage: Lineage;
}

/** Checks some content and works it out, as a new draft or in place of a stored one. */
export async function draftFrom(
  ctx: Context,
  content: DocumentContent,
  stored?: DocumentFacts,
): Promise<Drafted> {
  await checkProjectTag(ctx, content.projectId);
  const lineage = await loadSources(ctx, content);
  const references = await findReferences(ctx, content, lineage);
  const { _id = newId(), version = 0, createdAt = ctx.now(), imported } = stored ?? {};
  const draft = {
    ...compose(_id, content, references, lineage),
    _id,
    version,
    createdAt,
    imported,
    eDocument: null,
  };
  return { draft, content, references, lineage };
}

export async function replaceDraft(
  ctx: Context,
  id: string,
  { version, ...content }: DocumentReplacement,
): Promise<TradeDocument> {
  const stored = await getDocument(ctx, id);
  checkAction('edit', stored);
  if (content.type !== stored.type || content.direction !== stored.direction) {
    throw invalidField(content.type === stored.type ? 'direction' : 'type', 'Taslağın türü değiştirilemez');
  }
  const { draft } = await draftFrom(ctx, content, stored);
  return ctx.command(async (tx) => {
    const current = await getDocument(tx, id);
    checkAction('edit', current);
    checkVersion(current, version);
    return saveDraft(tx, { ...draft, version: current.version });
  });
}

export function deleteDraft(ctx: Context, id: string): Promise<Done> {
  return ctx.command(async (tx) => {
    const draft = await getDocument(tx, id);
    checkAction('delete', draft);
    await removeDocument(tx, id);
    await tx.db(Attachments).delete({ recordId: id });
    await returnToInbox(tx, id);
    tx.audit({ action: `${draft.type}.discarded`, recordId: id, summary: `${nameOf(draft)} silindi` });
    return { ok: true };
  });
}

export async function saveDraft(tx: Transaction, draft: DocumentFacts): Promise<TradeDocument> {
  await checkSupplierNumber(tx, draft);
  const record = await saveDocument(tx, draft);
  const [action, verb] = draft.version === 0 ? ['drafted', 'oluşturuldu'] : ['redrafted', 'güncellendi'];
  tx.audit({ action: `${draft.type}.${action}`, recordId: draft._id, summary: `${nameOf(draft)} ${verb}` });
  return presentDocument(record);
}
