import { fold } from '@ta/domain';
import { invalidField } from '@ta/service-kit';
import type { EmployeeRecord } from '../employees/employee.model';

type Person = Partial<Pick<EmployeeRecord, 'nationalId' | 'email' | 'startDate'>> & { name: string };

/** Finds the employment that a row is about. Someone who left and is hired again gets a new one. */
export function employeeMatcher(
  employees: readonly EmployeeRecord[],
): (row: Person) => EmployeeRecord | undefined {
  const byNationalId = Map.groupBy(employees, ({ nationalId }) => nationalId);
  const byEmail = Map.groupBy(employees, ({ email }) => email);
  const byName = Map.groupBy(employees, ({ name }) => fold(name).replace(/\s+/g, ' '));

  return ({ name, nationalId, email, startDate }) => {
    const mayBe = (each: EmployeeRecord): boolean =>
      !nationalId || !each.nationalId || each.nationalId === nationalId;
    const startsAlike = (each: EmployeeRecord): boolean => each.startDate === startDate;
    const records =
      [
        nationalId ? byNationalId.get(nationalId) : [],
        email ? byEmail.get(email)?.filter(mayBe) : [],
        // Namesakes are common, so a name counts only with the first day.
        byName.get(fold(name))?.filter((each) => mayBe(each) && (!startDate || startsAlike(each))),
      ].find((found) => found?.length) ?? [];
    const candidates = records.some(startsAlike)
      ? records.filter(startsAlike)
      : records.filter(({ endDate }) => !endDate || !startDate || startDate <= endDate);
    if (candidates.length > 1)
      throw invalidField(
        'name',
        'Bu satır birden çok çalışana uyuyor; kimlik numarasını ve işe giriş tarihini de yazın',
      );
    return candidates[0];
  };
}
