import * as z from 'zod';
import { anyOf } from '../kit/access';
import { ById, Decimal } from '../kit/fields';
import { IdsQuery } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { SourceDocument } from '../products/stock';
import { MoneyCurrency } from './money-accounts';

export const PaymentDirection = z.enum(['in', 'out'], 'Tahsilat (in) ya da ödeme (out) seçilmelidir');
export type PaymentDirection = z.infer<typeof PaymentDirection>;

/** What is open of a foreign-currency document, in that currency. */
const ForeignOpen = z.object({ currency: MoneyCurrency, open: Decimal }).nullable();

/** An unpaid invoice, or a payment or a return that no invoice has used yet. */
export const OpenItem = z
  .object({
    id: z.string(),
    account: z.string(),
    source: SourceDocument,
    date: z.string(),
    dueDate: z.string(),
    /** The direction of the money that would close it. */
    settledBy: PaymentDirection,
    /** These two are in the currency that was asked for. */
    amount: Decimal,
    open: Decimal,
    foreign: ForeignOpen,
  })
  .meta({ id: 'OpenItem' });
export type OpenItem = z.infer<typeof OpenItem>;

/** A part of one document that another has settled. `source` is the other one. */
export const Settlement = z.object({ source: SourceDocument, date: z.string(), amount: Decimal });
export type Settlement = z.infer<typeof Settlement>;

export const InvoicePayments = z
  .object({
    invoiceId: z.string(),
    partyId: z.string(),
    /** The direction of the money that would close it. */
    settledBy: PaymentDirection,
    payable: Decimal,
    /** By payments and returns. A cancelled document has nothing paid and nothing open. */
    paid: Decimal,
    open: Decimal,
    foreign: ForeignOpen,
    isOverdue: z.boolean(),
    settlements: z.array(Settlement),
  })
  .meta({ id: 'InvoicePayments' });
export type InvoicePayments = z.infer<typeof InvoicePayments>;

const MAY_SEE_INVOICES = anyOf('accounting:view', 'sales:view');

export const openItemsApi = defineApi('accounting', {
  listOpenItems: {
    method: 'GET',
    path: '/parties/:id/open-items',
    summary:
      'The first 200 open items that money in a direction would settle, in the order it would. With a foreign `currency`, only those in it',
    access: anyOf('accounting:view', 'accounting:create', 'customers:view'),
    params: ById,
    query: z.object({ direction: PaymentDirection.default('in'), currency: MoneyCurrency.default('TRY') }),
    /** `total` and `open` cover all of them. */
    reply: z.object({ items: z.array(OpenItem), total: z.int(), open: Decimal }),
  },
  getInvoicePayments: {
    method: 'GET',
    path: '/invoices/:id/payments',
    summary: 'How much of an issued invoice or return is paid, and by which payments',
    access: MAY_SEE_INVOICES,
    params: ById,
    reply: InvoicePayments,
  },
  listInvoicePayments: {
    method: 'GET',
    path: '/invoice-payments',
    summary: 'The same for several invoices, named by comma-separated `ids`; drafts are left out',
    access: MAY_SEE_INVOICES,
    query: IdsQuery,
    reply: z.object({ items: z.array(InvoicePayments) }),
  },
});
