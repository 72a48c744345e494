import { formatMonth, monthOf, type BusinessDate } from '@ta/domain';
import { conflict, defineModel, field, type Reader } from '@ta/service-kit';

/** Accounting's lock, held here so that it is enforced in the write that would post. */
export const MonthLocks = defineModel('monthLocks', { through: field.nullable(field.text()) });

/** `cannot` ends the sentence: "avans girilemez". */
export async function checkMonthIsOpen(
  reader: Reader,
  date: BusinessDate,
  cannot: string,
  path?: string,
): Promise<void> {
  const lock = await reader.db(MonthLocks).findById(reader.companyId);
  if (lock?.through && monthOf(date) <= lock.through)
    throw conflict('period/locked', `${formatMonth(date)} dönemi kapalı olduğu için ${cannot}`, path);
}
