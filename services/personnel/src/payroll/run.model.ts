import {
  byPayFigure,
  type PayExtras,
  type RunStatus,
  type SourceDocument,
  type WageAccount,
} from '@ta/contracts';
import { formatMonth, monthOf, type Money } from '@ta/domain';
import { conflict, defineModel, field, type Reader, type ReadStore, type RecordOf } from '@ta/service-kit';
import { paymentField } from '../books/staff-payment';

export const Runs = defineModel(
  'payrollRuns',
  {
    month: field.text(),
    status: field.text<RunStatus>(),
    extras: field.list(field.object({ employeeId: field.text(), values: field.json<PayExtras>() })),
    /** Set at approval. */
    summary: field.json<{ headcount: number; gross: string; payable: string; cost: string } | null>(),
    payment: field.nullable(paymentField),
    version: field.integer(),
  },
  [[{ month: 1, _id: 1 }]],
);

/** Stored only while their run is approved or paid, with the person as they were then. */
export const Payslips = defineModel(
  'payslips',
  {
    month: field.text(),
    employeeId: field.text(),
    name: field.text(),
    position: field.text(),
    nationalId: field.nullable(field.text()),
    startDate: field.text(),
    wageAccount: field.text<WageAccount>(),
    days: field.integer(),
    extras: field.json<PayExtras>(),
    figures: field.object(byPayFigure(() => field.scaled())),
    warnings: field.list(field.text()),
  },
  [[{ month: 1, employeeId: 1 }, { unique: true }]],
);

export type RunRecord = RecordOf<typeof Runs>;
export type PayslipRecord = RecordOf<typeof Payslips>;

export const runIdOf = (reader: Reader, month: string): string => `${reader.companyId}:${month}`;

export const getRun = (reader: Reader, month: string): Promise<RunRecord> =>
  reader.db(Runs).get(runIdOf(reader, month), `${formatMonth(month)} bordrosu`);

export const sourceOf = ({ month }: RunRecord): SourceDocument => ({
  type: 'payroll',
  id: month,
  number: `BRD-${month}`,
});

/** Refuses a change to days, or from a month on, that one of the employee's approved payslips has counted. */
export async function checkNotOnPayslip(
  reader: Reader,
  employeeId: string,
  from: string,
  to?: string,
): Promise<void> {
  const month = { $gte: monthOf(from), ...(to && { $lte: monthOf(to) }) };
  const payslip = await reader.db(Payslips).findOne({ employeeId, month }, { sort: { month: -1 } });
  if (!payslip) return;
  const detail = `Bu değişiklik onaylanmış ${formatMonth(payslip.month)} bordrosunu etkiliyor; önce bordronun onayı geri alınmalıdır`;
  throw conflict('payroll/approved', detail);
}

export async function sumByEmployee<T extends { _id: string; employeeId: string }>(
  store: ReadStore<T>,
  filter: object,
  path: string,
): Promise<Map<string, Money>> {
  const rows = await store.aggregate<{ _id: string; total: bigint | number }>([
    { $match: filter },
    { $group: { _id: '$employeeId', total: { $sum: `$${path}` } } },
  ]);
  return new Map(rows.map(({ _id, total }) => [_id, BigInt(total)]));
}
