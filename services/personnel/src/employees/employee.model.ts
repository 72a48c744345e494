import type { Disability, WageAccount, WageBasis } from '@ta/contracts';
import { monthOf, searchWords, sortKey, type BusinessDate } from '@ta/domain';
import {
  defineModel,
  field,
  type Filter,
  type Reader,
  type RecordOf,
  type Transaction,
} from '@ta/service-kit';

const optionalText = field.nullable(field.text());

export const Employees = defineModel(
  'employees',
  {
    name: field.text(),
    email: optionalText,
    phone: optionalText,
    department: field.text(),
    position: field.text(),
    startDate: field.text(),
    endDate: optionalText,
    endReason: optionalText,
    userId: optionalText,
    nationalId: optionalText,
    birthDate: optionalText,
    notes: optionalText,
    leaveUsedBefore: optionalText,
    /** Only for those with `payroll:manage`. It has its own version, as it has its own forms. */
    pay: field.object({
      /** The latest first. */
      salaries: field.list(
        field.object({ from: field.text(), amount: field.scaled(), basis: field.text<WageBasis>() }),
      ),
      iban: optionalText,
      wageAccount: field.text<WageAccount>(),
      isRetired: field.flag(),
      disability: field.text<Disability>(),
      hasBes: field.flag(),
      openingBase: optionalText,
      openingYear: field.nullable(field.integer()),
      version: field.integer(),
    }),
    nameKey: field.text(),
    words: field.list(field.text()),
    createdBy: optionalText,
    createdAt: field.moment(),
    updatedAt: field.moment(),
    version: field.integer(),
  },
  [[{ nameKey: 1, _id: 1 }]],
);

export type EmployeeRecord = RecordOf<typeof Employees>;
export type Salary = EmployeeRecord['pay']['salaries'][number];
type Essentials = Pick<
  EmployeeRecord,
  '_id' | 'name' | 'department' | 'position' | 'startDate' | 'createdBy' | 'createdAt'
>;

export function newEmployee(essentials: Essentials): EmployeeRecord {
  return {
    ...essentials,
    email: null,
    phone: null,
    endDate: null,
    endReason: null,
    userId: null,
    nationalId: null,
    birthDate: null,
    notes: null,
    leaveUsedBefore: null,
    pay: {
      salaries: [],
      iban: null,
      wageAccount: '770',
      isRetired: false,
      disability: 'none',
      hasBes: false,
      openingBase: null,
      openingYear: null,
      version: 1,
    },
    nameKey: '',
    words: [],
    updatedAt: essentials.createdAt,
    version: 0,
  };
}

export async function storeEmployee(tx: Transaction, employee: EmployeeRecord): Promise<EmployeeRecord> {
  const { name, department, position, email, version } = employee;
  const stored = {
    ...employee,
    nameKey: sortKey(name),
    words: searchWords(name, department, position, email),
    updatedAt: tx.now,
    version: version + 1,
  };
  await tx.db(Employees).save(stored);
  return stored;
}

export const getEmployee = (reader: Reader, id: string): Promise<EmployeeRecord> =>
  reader.db(Employees).get(id, 'Çalışan');

export const salaryIn = ({ pay }: EmployeeRecord, month: string): Salary | undefined =>
  pay.salaries.find(({ from }) => from <= month);

/** This month's wage, or the first agreed one. */
export const shownSalary = (employee: EmployeeRecord, today: BusinessDate): Salary | undefined =>
  salaryIn(employee, monthOf(today)) ?? employee.pay.salaries.at(-1);

export const notLeftBefore = (date: BusinessDate): Filter<EmployeeRecord> => ({
  $or: [{ endDate: null }, { endDate: { $gte: date } }],
});

/** Looks up the present names of the employees that some records belong to. */
export async function namesFor(
  reader: Reader,
  records: { employeeId: string }[],
): Promise<(id: string) => string> {
  const employees = await reader.db(Employees).mapByIds(records.map(({ employeeId }) => employeeId));
  return (id) => employees.get(id)?.name ?? '';
}
