import { InvoiceIssued, StockCosted } from '@ta/contracts';
import { on, type Context, type Subscription } from '@ta/service-kit';
import { postEntry } from '../ledger/post-entry';
import { costEntry, invoiceEntry } from './posting-rules';

export const postingSubscriptions: Subscription[] = [
  on(InvoiceIssued, (tx, invoice, { producer, seq }) =>
    postEntry(tx, invoiceEntry(invoice), { producer, seq }),
  ),
  on(StockCosted, (tx, costed, { producer, seq }) => postEntry(tx, costEntry(costed), { producer, seq })),
];

/** Lets a read see the invoice that its caller has just issued, and that invoice's cost. */
export const freshenBooks = (ctx: Context): Promise<void> => ctx.freshen('sales', 'products');
