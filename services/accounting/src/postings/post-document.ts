import type { CounterPayment, DocumentEffects, Envelope } from '@ta/contracts';
import { money } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import type { Cause } from '../ledger/draft';
import { postEntry } from '../ledger/post-entry';
import { settleAgainst, settleOldestDueFirst, settleReversal } from '../open-items/open-and-settle';
import type { OpenItemRecord } from '../open-items/open-item.model';
import { postToChoices } from '../payments/allocate-payment';
import { addPayment } from '../payments/record-payment';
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

async function postCounterPayment(
  tx: Transaction,
  item: OpenItemRecord,
  { method, inLira, partyName }: CounterPayment & { partyName: string },
  cause: Cause,
): Promise<void> {
  const amount = money.parse(inLira);
  if (amount === 0n) return;
  const { partyId, date, side, source } = item;
  const direction = side === 'debit' ? 'in' : 'out';
  const note = `${source.number} ile birlikte`;
  const payment = await addPayment(tx, { direction, partyId, partyName, date, amount, method, note });
  // It is never more than the document, so no excess has to be placed by the party's roles.
  await postToChoices(tx, payment, { roles: [], choices: [{ item, amount }], cause });
}
