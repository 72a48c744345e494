import { isTckn, quantity } from '@ta/domain';
import * as z from 'zod';
import { NameInput, PasswordInput } from '../identity/sign-in';
import { allOf } from '../kit/access';
import {
  ById,
  CountInput,
  DateInput,
  Decimal,
  Done,
  EmailInput,
  Id,
  optional,
  PositiveMoneyInput,
  text,
  Timestamp,
  VersionInput,
} from '../kit/fields';
import { Attachment, FileBytes, UploadQuery } from '../kit/files';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';

export const MAY_SEE_EMPLOYEES = allOf('personnel:view');
export const MAY_EDIT_EMPLOYEES = allOf('personnel:view', 'personnel:edit');
export const MAY_SEE_PAY = allOf('payroll:manage');

export const EMPLOYEE_STATUS_NAMES = { active: 'Çalışıyor', left: 'Ayrıldı' } as const;
export const EmployeeStatus = z.enum(['active', 'left']);

export const WAGE_BASIS_NAMES = { gross: 'Brüt', net: 'Net' } as const;
export const WageBasis = z.enum(['gross', 'net'], 'Ücret brüt (gross) ya da net olmalıdır');
export type WageBasis = z.infer<typeof WageBasis>;

export const Employee = z
  .object({
    /** The owner's is their user id. */
    id: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    department: z.string(),
    position: z.string(),
    startDate: z.string(),
    /** The last day of work. */
    endDate: z.string().nullable(),
    status: EmployeeStatus,
    /** The company's user with this e-mail address, and their role. */
    userId: z.string().nullable(),
    roleId: z.string().nullable(),
    roleName: z.string().nullable(),
    canSignIn: z.boolean(),
    /** These six are null without `personnel:edit`. */
    permissions: z.array(z.string()).nullable(),
    nationalId: z.string().nullable(),
    birthDate: z.string().nullable(),
    notes: z.string().nullable(),
    endReason: z.string().nullable(),
    leaveUsedBefore: Decimal.nullable(),
    /** This month's wage, or the first agreed one. Both are null without `payroll:manage`. */
    salary: Decimal.nullable(),
    salaryBasis: WageBasis.nullable(),
    companyId: z.string(),
    createdBy: z.string().nullable(),
    createdAt: Timestamp,
    updatedAt: Timestamp,
    version: z.int(),
  })
  .meta({ id: 'Employee' });
export type Employee = z.infer<typeof Employee>;

/** Births and hirings go back further than any business document. */
export const LifeDateInput = z.iso
  .date({ error: ({ input }) => (input ? 'Geçerli bir tarih giriniz' : 'Tarih gereklidir'), abort: true })
  .refine((date) => date >= '1920' && date < '2100', 'Tarih 1920 ile 2099 yılları arasında olmalıdır');

export const countUpTo = (most: number, unit: string): z.ZodString =>
  CountInput.refine(
    (value) => quantity.parse(value) <= BigInt(most) * quantity.one,
    `En fazla ${most} ${unit} girilebilir`,
  );

export const NationalIdInput = text(20).refine(isTckn, 'Geçerli bir T.C. kimlik numarası giriniz');
export const LeaveUsedInput = countUpTo(2000, 'gün');

const EmployeeFields = z.strictObject({
  name: NameInput,
  email: optional(EmailInput),
  phone: optional(text(30)),
  department: text(60, 'Departman gereklidir'),
  position: text(80, 'Görev gereklidir'),
  startDate: LifeDateInput,
  nationalId: optional(NationalIdInput),
  birthDate: optional(LifeDateInput),
  notes: optional(text(2000)),
  /** Days of annual leave taken before the records here begin. */
  leaveUsedBefore: optional(LeaveUsedInput),
});

export const EmployeeInput = EmployeeFields.extend({
  /** Needs `payroll:manage`. */
  salary: optional(PositiveMoneyInput),
  salaryBasis: WageBasis.optional(),
});
export type EmployeeInput = z.infer<typeof EmployeeInput>;

/** A hire as the screen asks for it: with a role, it also opens a login. */
export const HireForm = EmployeeInput.extend({ roleId: z.string(), password: z.string() }).superRefine(
  ({ roleId, email, password }, context) => {
    if (!roleId) return;
    if (!email)
      context.addIssue({
        code: 'custom',
        path: ['email'],
        message: 'Giriş hesabı için e-posta adresi gereklidir',
      });
    const [fault] = PasswordInput.safeParse(password).error?.issues ?? [];
    if (fault) context.addIssue({ code: 'custom', path: ['password'], message: fault.message });
  },
);

export const EmployeeChanges = EmployeeFields.partial().extend({ version: VersionInput });
export type EmployeeChanges = z.infer<typeof EmployeeChanges>;

export const DepartureInput = z.strictObject({
  endDate: DateInput,
  reason: text(300, 'Ayrılış nedeni gereklidir'),
  version: VersionInput,
});
export type DepartureInput = z.infer<typeof DepartureInput>;

const ONE_EMPLOYEE = { access: MAY_EDIT_EMPLOYEES, params: ById, reply: Employee } as const;
const ONE_FILE = {
  path: '/employees/:id/attachments/:attachmentId',
  access: MAY_EDIT_EMPLOYEES,
  params: ById.extend({ attachmentId: Id }),
} as const;

export const employeesApi = defineApi('personnel', {
  listEmployees: {
    method: 'GET',
    path: '/employees',
    summary: 'Employees, present and former',
    access: MAY_SEE_EMPLOYEES,
    query: listQuery(['name', 'startDate'], 'name').extend({
      status: EmployeeStatus.optional(),
      department: text(60).optional(),
      userId: text(100).optional(),
    }),
    reply: pageOf(Employee),
  },
  listDepartments: {
    method: 'GET',
    path: '/departments',
    summary: 'The departments that employees name, with how many work in each',
    access: MAY_SEE_EMPLOYEES,
    reply: z.object({ items: z.array(z.object({ name: z.string(), headcount: z.int() })) }),
  },
  createEmployee: {
    method: 'POST',
    path: '/employees',
    summary: 'Hires an employee',
    access: allOf('personnel:view', 'personnel:create'),
    body: EmployeeInput,
    reply: Employee,
    status: 201,
  },
  getEmployee: {
    ...ONE_EMPLOYEE,
    method: 'GET',
    path: '/employees/:id',
    summary: 'One employee',
    access: MAY_SEE_EMPLOYEES,
  },
  updateEmployee: {
    ...ONE_EMPLOYEE,
    method: 'PATCH',
    path: '/employees/:id',
    summary: "Changes an employee's record",
    body: EmployeeChanges,
  },
  recordDeparture: {
    ...ONE_EMPLOYEE,
    method: 'POST',
    path: '/employees/:id/departure',
    summary: "Records an employee's last day",
    body: DepartureInput,
  },
  undoDeparture: {
    ...ONE_EMPLOYEE,
    method: 'DELETE',
    path: '/employees/:id/departure',
    summary: 'Takes back a departure that was recorded by mistake',
  },
  listEmployeeFiles: {
    ...ONE_EMPLOYEE,
    method: 'GET',
    path: '/employees/:id/attachments',
    summary: "The documents in an employee's file",
    reply: z.object({ items: z.array(Attachment) }),
  },
  addEmployeeFile: {
    ...ONE_EMPLOYEE,
    method: 'POST',
    path: '/employees/:id/attachments',
    summary: "Adds a document of up to 10 MB to an employee's file",
    query: UploadQuery,
    body: FileBytes,
    reply: Attachment,
    status: 201,
  },
  getEmployeeFile: { ...ONE_FILE, method: 'GET', summary: 'Downloads a document', reply: FileBytes },
  removeEmployeeFile: { ...ONE_FILE, method: 'DELETE', summary: 'Removes a document', reply: Done },
});
