import {
  DocumentCancelled,
  DocumentIssued,
  StockAdjusted,
  StockCosted,
  StockReclassified,
  StockRevalued,
} from '@ta/contracts';
import { ahead, on, type Context, type Subscription } from '@ta/service-kit';
import { postEntry } from '../ledger/post-entry';
import { adjustmentEntry } from './adjustment-rules';
import { payrollSubscriptions } from './payroll-postings';
import { postDocument, readAdvances } from './post-document';
import { ItemCopies, readClasses } from './stock-accounts';
import { costEntry, priceDifferenceEntry, reclassificationEntry } from './stock-rules';

export const postingSubscriptions: Subscription[] = [
  ahead(DocumentIssued, readAdvances),
  on(DocumentIssued, postDocument),
  on(DocumentCancelled, postDocument),
  ahead(StockCosted, (tx, all) =>
    tx.db(ItemCopies.model).expect(all.flatMap(({ lines }) => lines.map((line) => line.productId))),
  ),
  on(StockCosted, async (tx, costed, { producer, seq }) => {
    await postEntry(tx, costEntry(costed, await readClasses(tx, costed.lines)), { producer, seq });
  }),
  on(StockReclassified, async (tx, reclassified, { producer, seq }) => {
    await postEntry(tx, reclassificationEntry(reclassified), { producer, seq });
  }),
  on(StockRevalued, async (tx, revalued, { producer, seq }) => {
    const entry = priceDifferenceEntry(revalued, await readClasses(tx, revalued.lines));
    await postEntry(tx, entry, { producer, seq, origin: revalued.origin });
  }),
  on(StockAdjusted, async (tx, adjusted, { producer, seq }) => {
    await postEntry(tx, adjustmentEntry(adjusted, await readClasses(tx, adjusted.lines)), { producer, seq });
  }),
  ...payrollSubscriptions,
];

/** Lets a read see the document that its caller has just issued, and that document's cost. */
export const freshenBooks = (ctx: Context): Promise<void> => ctx.freshen('sales', 'products', 'personnel');
