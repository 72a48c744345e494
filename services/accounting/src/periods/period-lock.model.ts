import { formatMonth, monthOf, type BusinessDate } from '@ta/domain';
import { conflict, defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';

/** After this long, a change that never finished is taken to have died with its process. */
const CHANGE_TIMEOUT_MS = 120_000;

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

export function checkLockIsSettled({ changingSince }: RecordOf<typeof PeriodLocks>, now: Date): void {
  if (changingSince && now.getTime() - changingSince.getTime() < CHANGE_TIMEOUT_MS) {
    throw conflict('period/busy', 'Şu anda bir ay kapatılıyor ya da açılıyor; biraz sonra tekrar deneyin');
  }
}

/** For whatever is entered in accounting itself. Events are never refused: their producers hold the lock too. */
export async function checkMonthOpen(reader: Reader, date: BusinessDate): Promise<void> {
  const { through } = await readLock(reader);
  if (through === null || monthOf(date) > through) return;
  const detail = `${formatMonth(monthOf(date))} kilitli olduğu için bu tarihe kayıt girilemez. ${formatMonth(through)} sonrasından bir tarih seçin.`;
  throw conflict('period/locked', detail, 'date');
}
