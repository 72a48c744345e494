import { DocumentProgressed, type DocumentStatus, type TradeDocument } from '@ta/contracts';
import type { Context, Transaction } from '@ta/service-kit';
import { findFollowers } from '../chain/lineage';
import { getDocument, nameOf, type DocumentFacts } from './document.model';
import { presentDocument } from './present';
import { saveDocument } from './save-document';
import { checkAction } from './states';

const OUTCOMES = {
  accept: { status: 'accepted', told: 'kabul edildi' },
  reject: { status: 'rejected', told: 'reddedildi' },
  close: { status: 'closed', told: 'kapatıldı; kalanı teslim edilmeyecek' },
} satisfies Record<string, { status: DocumentStatus; told: string }>;

type Decision = keyof typeof OUTCOMES;

export function decide(ctx: Context, id: string, decision: Decision): Promise<TradeDocument> {
  return ctx.command(async (tx) => {
    const document = await getDocument(tx, id);
    checkAction(decision, document, await findFollowers(tx, [id]));
    return presentDocument(await saveProgress(tx, decided(tx, document, decision)));
  });
}

/** The document after a decision, which goes into its history. */
export function decided(tx: Transaction, document: DocumentFacts, decision: Decision): DocumentFacts {
  const { status, told } = OUTCOMES[decision];
  tx.audit({
    action: `${document.type}.${status}`,
    recordId: document._id,
    summary: `${nameOf(document)} ${told}`,
  });
  return { ...document, status };
}

export async function saveProgress(tx: Transaction, document: DocumentFacts): Promise<DocumentFacts> {
  const record = await saveDocument(tx, document);
  tx.emit(DocumentProgressed, { id: record._id, status: record.status, progress: record.progress });
  return record;
}
