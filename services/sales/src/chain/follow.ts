import type { DocumentProgress } from '@ta/contracts';
import { portionOf, sumBy } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { decided, saveProgress } from '../documents/change-status';
import { sourceIdsOf, type DocumentFacts } from '../documents/document.model';
import { parseAmounts, sumsOf } from '../documents/pricing';
import { baseQuantityOf, type Lineage } from './lineage';

/** Brings the documents that one came from up to date, now that it is issued or cancelled. */
export async function updateSources(
  tx: Transaction,
  document: DocumentFacts,
  before: Lineage,
): Promise<void> {
  const sourceIds = sourceIdsOf(document.lines);
  if (sourceIds.length === 0) return;
  const lineage = before.with(document);
  for (const id of sourceIds) {
    const source = lineage.get(id);
    const isWon = source.type === 'quote' && source.status === 'issued';
    await saveProgress(tx, {
      ...(isWon ? decided(tx, source, 'accept') : source),
      ...measure(source, lineage),
    });
  }
}

function measure(
  source: DocumentFacts,
  lineage: Lineage,
): Pick<DocumentFacts, 'progress' | 'remainingValue'> {
  const lines = source.lines.map((line, index) => ({
    value: sumsOf([parseAmounts(line.inLira)]).payable,
    whole: baseQuantityOf(line),
    left: lineage.untakenOf({ documentId: source._id, line: index }),
  }));
  let progress: DocumentProgress = 'part';
  if (lines.every(({ left }) => left === 0n)) progress = 'all';
  if (lines.every(({ left, whole }) => left === whole)) progress = 'none';
  return {
    progress,
    remainingValue: sumBy(lines, ({ value, left, whole }) =>
      left > 0n ? portionOf(value, left, whole) : 0n,
    ),
  };
}
