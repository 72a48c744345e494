import { formatMonth, monthOf, type BusinessDate } from '@ta/domain';
import { conflict, defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';

/** One per company. */
export const PeriodLocks = defineModel('periodLocks', {
  through: field.nullable(field.text()),
  /** Set while a change is on its way to the other services, so that two cannot cross. */
  changingSince: field.nullable(field.moment()),
});

export async function readLock(reader: Reader): Promise<RecordOf<typeof PeriodLocks>> {
  const { companyId: _id } = reader;
  return (await reader.db(PeriodLocks).findById(_id)) ?? { _id, through: null, changingSince: null };
}

/** For whatever is entered in accounting itself. Events are never refused: their producers hold the lock too. */
export async function checkMonthOpen(reader: Reader, date: BusinessDate): Promise<void> {
  const { through } = await readLock(reader);
  if (through === null || monthOf(date) > through) return;
  const detail = `${formatMonth(monthOf(date))} kilitli olduğu için bu tarihe kayıt girilemez. ${formatMonth(through)} sonrasından bir tarih seçin.`;
  throw conflict('period/locked', detail, 'date');
}
