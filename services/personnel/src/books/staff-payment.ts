import { moneyAccountsApi, StaffPaid, type SourceDocument, type StaffPaymentInput } from '@ta/contracts';
import { money, type BusinessDate, type Money } from '@ta/domain';
import { field, type Context, type Transaction } from '@ta/service-kit';

export interface StaffPayment {
  date: BusinessDate;
  method: StaffPaymentInput['method'];
  accountId: string | null;
}

export const paymentField = field.object({
  date: field.text(),
  method: field.text<StaffPayment['method']>(),
  accountId: field.nullable(field.text()),
});

/** Accounting may not refuse the event later, so it is asked about the account first. */
export async function checkedPayment(
  ctx: Context,
  { date, method, accountId = null }: StaffPaymentInput,
): Promise<StaffPayment> {
  if (accountId) {
    await ctx.call(moneyAccountsApi.checkMoneyAccount, {
      params: { id: accountId },
      query: { kind: method, currency: 'TRY' },
    });
  }
  return { date, method, accountId };
}

export function announcePayment(
  tx: Transaction,
  source: SourceDocument,
  payment: StaffPayment,
  amount: Money,
): void {
  tx.emit(StaffPaid, { source, ...payment, amount: money.format(amount) });
}
