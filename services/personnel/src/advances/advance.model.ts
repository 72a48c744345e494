import type { BusinessDate, Money } from '@ta/domain';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';
import { paymentField } from '../books/staff-payment';
import { Payslips, sumByEmployee } from '../payroll/run.model';
import { atLeastZero } from '../wages/law';

export const Advances = defineModel(
  'advances',
  {
    number: field.text(),
    employeeId: field.text(),
    amount: field.scaled(),
    payment: paymentField,
    note: field.nullable(field.text()),
    isCancelled: field.flag(),
  },
  [[{ 'payment.date': 1, _id: 1 }]],
);

export type AdvanceRecord = RecordOf<typeof Advances>;

/** What each employee has been lent, by a date if one is given, less all that payslips have taken back. */
export async function advancesOwed(
  reader: Reader,
  { until, ...whose }: { employeeId?: string; until?: BusinessDate },
): Promise<(employeeId: string) => Money> {
  const paid = { ...whose, isCancelled: false, ...(until && { 'payment.date': { $lte: until } }) };
  const lent = await sumByEmployee(reader.db(Advances), paid, 'amount');
  const repaid = await sumByEmployee(reader.db(Payslips), whose, 'figures.advance');
  return (id) => atLeastZero((lent.get(id) ?? 0n) - (repaid.get(id) ?? 0n));
}
