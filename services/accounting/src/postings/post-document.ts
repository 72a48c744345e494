import type { DocumentEffects, Envelope } from '@ta/contracts';
import type { Transaction } from '@ta/service-kit';
import { postEntry } from '../ledger/post-entry';
import { settleAgainst, settleOldestDueFirst, settleReversal } from '../open-items/open-and-settle';
import { postCounterPayment } from '../payments/counter-payment';
import { documentEntry } from './document-rules';

/** A document is settled by the money paid with it, a return next by its invoice, and the rest oldest due first. */
export async function postDocument(
  tx: Transaction,
  document: DocumentEffects,
  { producer, seq }: Envelope,
): Promise<void> {
  const cause = { producer, seq };
  const draft = documentEntry(document);
  const [item] = draft ? await postEntry(tx, draft, cause) : [];
  if (!item) return;
  if (item.source.cancellation) return settleReversal(tx, item);

  const { type, payment, party, lines } = document;
  if (payment) await postCounterPayment(tx, item, { ...payment, partyName: party.name }, cause);
  const invoiceId = type === 'return' && lines[0]?.source?.documentId;
  if (invoiceId) await settleAgainst(tx, item, invoiceId);
  await settleOldestDueFirst(tx, item);
}
