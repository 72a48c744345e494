import type { MoneyReversal, MoneyTransfer } from '@ta/contracts';
import { money, type CurrencyCode } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

const end = field.object({
  accountId: field.text(),
  name: field.text(),
  currency: field.text<CurrencyCode>(),
  amount: field.scaled(),
});

export const Transfers = defineModel(
  'transfers',
  {
    number: field.text(),
    date: field.text(),
    from: end,
    to: end,
    commission: field.scaled(),
    note: field.nullable(field.text()),
    reversal: field.json<MoneyReversal | null>(),
    words: field.list(field.text()),
  },
  [[{ date: 1, _id: 1 }], [{ words: 1 }]],
);

export type TransferRecord = RecordOf<typeof Transfers>;

export function presentTransfer({
  _id: id,
  number,
  date,
  from,
  to,
  commission,
  note,
  reversal,
}: TransferRecord): MoneyTransfer {
  return {
    id,
    number,
    date,
    from: { ...from, amount: money.format(from.amount) },
    to: { ...to, amount: money.format(to.amount) },
    commission: money.format(commission),
    note,
    reversal,
  };
}
