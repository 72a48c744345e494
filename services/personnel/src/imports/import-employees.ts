import {
  EmployeeInput,
  employeesImport,
  loginsApi,
  MAX_EMPLOYEES,
  UNNAMED_JOB,
  type ImportRow,
} from '@ta/contracts';
import { fold, formatDate, money, monthOf, normaliseEmail, quantity } from '@ta/domain';
import {
  applyChanges,
  defineImporter,
  differences,
  forbidden,
  invalidField,
  newId,
  newValues,
  type Comparison,
  type Context,
  type Reader,
  type Verdict,
} from '@ta/service-kit';
import { Employees, newEmployee, shownSalary, type EmployeeRecord } from '../employees/employee.model';
import { checkDatesMayMove, checkIsSound, saveEmployee, tooManyEmployees } from '../employees/save-employee';
import { checkNotOnPayslip } from '../payroll/run.model';
import { employeeMatcher } from './match-employee';

type Row = ImportRow<typeof employeesImport.fields>;

const CHUNK_ROWS = 100;

const COMPARED: Comparison<EmployeeRecord> = {
  name: ['Ad soyad', String],
  nationalId: 'T.C. kimlik no',
  startDate: ['İşe giriş', formatDate],
  endDate: ['İşten ayrılış', formatDate],
  department: ['Departman', String],
  position: ['Görev', String],
  email: ['E-posta', String],
  phone: ['Telefon', String],
  birthDate: ['Doğum tarihi', formatDate],
  leaveUsedBefore: 'Kullanılan izin',
  notes: 'Not',
  pay: 'Bordro bilgileri',
};

function fullNameOf({ name, surname }: Row): string {
  const isWhole = !surname || fold(name).endsWith(` ${fold(surname)}`);
  const { data, error } = EmployeeInput.shape.name.safeParse(isWhole ? name : `${name} ${surname}`);
  if (error) throw invalidField('name', error.issues[0]?.message ?? '');
  return data;
}

/** A file may bring a first wage. A rise needs its month, which only the employee's page asks for. */
async function payOf(
  ctx: Context,
  reader: Reader,
  employee: EmployeeRecord,
  row: Row,
): Promise<EmployeeRecord['pay']> {
  const [wage, other] = (['gross', 'net'] as const)
    .map((basis) => ({ basis, amount: money.parse(row[basis] ?? '0') }))
    .filter(({ amount }) => amount > 0n);
  if ((wage ?? row.iban) && !ctx.can('payroll:manage'))
    throw forbidden('Ücret ve IBAN girmek için bordro yetkisi gerekir');
  if (other)
    throw invalidField(
      'net',
      'Brüt ve net ücretten yalnızca anlaşılanı yazın ya da sütunlardan birini aktarmayın',
    );

  const changes: Partial<EmployeeRecord['pay']> = newValues(employee.pay, { iban: row.iban });
  const current = shownSalary(employee, ctx.today());
  if (wage && !current) {
    await checkNotOnPayslip(reader, employee._id, employee.startDate);
    changes.salaries = [{ ...wage, from: monthOf(employee.startDate) }];
  } else if (wage && (wage.amount !== current?.amount || wage.basis !== current.basis))
    throw invalidField(
      wage.basis,
      'Kayıtlı ücretten farklı. Ücret değişikliğini, geçerli olduğu ayla birlikte çalışanın sayfasından girin',
    );
  if (Object.keys(changes).length === 0) return employee.pay;
  return { ...employee.pay, ...changes, version: employee.pay.version + 1 };
}

function blankOf(ctx: Context, name: string, { startDate }: Row): EmployeeRecord {
  if (!startDate) throw invalidField('startDate', 'Yeni bir çalışan için işe giriş tarihi gereklidir');
  return newEmployee({
    ...UNNAMED_JOB,
    _id: newId(),
    name,
    startDate,
    createdBy: ctx.user.id,
    createdAt: ctx.now(),
  });
}

function withRow(base: EmployeeRecord, row: Row): EmployeeRecord {
  const {
    name,
    email,
    nationalId,
    startDate,
    endDate,
    birthDate,
    position,
    phone,
    notes,
    department,
    leaveUsedBefore,
  } = row;
  const isSameLeave = quantity.parse(leaveUsedBefore ?? '0') === quantity.parse(base.leaveUsedBefore ?? '0');
  return applyChanges(base, {
    ...newValues(base, { name, email, nationalId, startDate, endDate, birthDate, position, phone, notes }),
    ...(fold(department ?? '') !== fold(base.department) && newValues(base, { department })),
    ...(!isSameLeave && { leaveUsedBefore }),
    ...(endDate && !base.endReason && { endReason: 'Dosyadan aktarıldı' }),
  });
}

export const employeesImporter = defineImporter(employeesImport, async (ctx) => {
  await ctx.freshen('identity');
  const userIds = new Map<string | null, string>();

  return {
    chunkRows: CHUNK_ROWS,

    async prepare(rows) {
      const emails = rows.flatMap(({ email }) => email ?? []).map(normaliseEmail);
      const { items } = await ctx.call(loginsApi.findLogins, { body: { emails } });
      for (const { email, id } of items) userIds.set(email, id);
    },

    async plan(reader) {
      const employees = await reader.db(Employees).find();
      const match = employeeMatcher(employees);
      let room = MAX_EMPLOYEES - employees.length;

      return async (cells): Promise<Verdict<EmployeeRecord>> => {
        const row = { ...cells, name: fullNameOf(cells), email: cells.email && normaliseEmail(cells.email) };
        const before = match(row);
        const after = withRow(before ?? blankOf(ctx, row.name, row), row);
        after.pay = await payOf(ctx, reader, after, row);
        if (after.email !== before?.email) after.userId = userIds.get(after.email) ?? null;

        const { _id, name: label, email, nationalId, startDate } = after;
        const detail = before
          ? differences(before, after, COMPARED)
          : `${after.position} · ${formatDate(startDate)}`;
        if (!detail) return { label, outcome: 'unchanged', claims: { name: _id } };
        await checkIsSound(reader, after);
        if (before) await checkDatesMayMove(reader, before, after);
        else if (room-- <= 0) throw tooManyEmployees();
        const claims = { nationalId, email, name: nationalId ? _id : [_id, `${fold(label)} ${startDate}`] };
        return { label, outcome: before ? 'updated' : 'created', change: after, detail, claims };
      };
    },

    async write(tx, employees: EmployeeRecord[]) {
      for (const employee of employees) {
        if (employee.version === 0) await saveEmployee(tx, employee, 'employee.hired', 'dosyadan eklendi');
        else
          await saveEmployee(tx, employee, 'employee.updated', 'adlı çalışanın kaydı dosyadan güncellendi');
      }
    },
  };
});
