import { MAY_PAY_WHILE_ISSUING, meets, moneyAccountsApi, type IssueOptions } from '@ta/contracts';
import { money, portionOf } from '@ta/domain';
import { forbidden, invalidField, nullIfUnreachable, type Actor, type Context } from '@ta/service-kit';
import type { DocumentFacts } from '../documents/document.model';
import { formatAmount } from '../documents/pricing';

/** The money that changes hands as a document is issued. Accounting records it from the event. */
export function readPayment(
  document: DocumentFacts,
  payment: IssueOptions['payment'],
  actor: Actor | null,
): DocumentFacts['payment'] {
  if (!payment) return null;
  if (!actor || !meets(actor, MAY_PAY_WHILE_ISSUING)) {
    throw forbidden('Tahsilat ya da ödeme kaydetme yetkiniz bulunmamaktadır');
  }
  const { type, totals, inLira } = document;
  if (type !== 'invoice' && type !== 'return') {
    throw invalidField('payment', 'Ödeme yalnızca fatura ya da iadeyle birlikte kaydedilir');
  }
  const amount = money.parse(payment.amount);
  if (amount > totals.payable) {
    throw invalidField(
      'payment.amount',
      `Ödeme, belge toplamını (${formatAmount(totals.payable, document)}) aşamaz`,
    );
  }
  return {
    method: payment.method,
    ...(payment.accountId && { accountId: payment.accountId }),
    amount: money.format(amount),
    inLira: money.format(portionOf(inLira.payable, amount, totals.payable)),
  };
}

/** Selling goes on while accounting is down; it then puts the money of an unusable account into the default one. */
export async function checkPaymentAccount(ctx: Context, { payment, currency }: DocumentFacts): Promise<void> {
  if (!payment?.accountId) return;
  const args = { params: { id: payment.accountId }, query: { kind: payment.method, currency } };
  await nullIfUnreachable(ctx.call(moneyAccountsApi.checkMoneyAccount, args));
}
