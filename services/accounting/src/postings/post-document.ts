import type { DocumentEffects, Envelope } from '@ta/contracts';
import type { Transaction } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import { postEntry } from '../ledger/post-entry';
import { settleAgainst, settleOldestDueFirst, settleReversal } from '../open-items/open-and-settle';
import { OpenItems, stillOpen } from '../open-items/open-item.model';
import { postCounterPayment } from '../payments/counter-payment';
import { documentEntry } from './document-rules';

/** Reads in one query what the customers have paid ahead, which is usually nothing. */
export async function readAdvances(tx: Transaction, documents: DocumentEffects[]): Promise<void> {
  const customerIds = documents.flatMap(({ type, direction, partyId }) =>
    type === 'invoice' && direction === 'sale' ? partyId : [],
  );
  if (customerIds.length > 1)
    await tx.db(OpenItems).few(stillOpen(customerIds, ACCOUNT.receivables, 'credit'));
}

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
