import type { Transaction } from '@ta/service-kit';
import {
  Documents,
  DocumentTotals,
  nextRecordOf,
  type DocumentFacts,
  type DocumentRecord,
} from './document.model';

/** Stores the next version of a document. Every change goes through this file, which keeps the totals. */
export async function saveDocument(tx: Transaction, facts: DocumentFacts): Promise<DocumentRecord> {
  const record = nextRecordOf(facts);
  if (facts.version === 0) {
    await tx.db(Documents).insert(record);
    await DocumentTotals.add(tx, [record]);
  } else await changeDocument(tx, record._id, record);
  return record;
}

/** Changes some fields, and leaves the version as it is. */
export async function changeDocument(
  tx: Transaction,
  id: string,
  changes: Partial<DocumentRecord>,
): Promise<void> {
  const before = await tx.db(Documents).get(id, 'Belge');
  const record = { ...before, ...changes };
  await tx.db(Documents).save(record);
  await DocumentTotals.add(tx, [record], [before]);
}

export async function removeDocument(tx: Transaction, id: string): Promise<void> {
  await DocumentTotals.add(tx, [], [await tx.db(Documents).get(id, 'Belge')]);
  await tx.db(Documents).delete({ _id: id });
}
