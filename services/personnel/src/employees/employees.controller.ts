import { Controller } from '@nestjs/common';
import {
  employeeExportApi,
  employeesApi as api,
  type Attachment,
  type Done,
  type Employee,
  type FileBytes,
  type Input,
  type Page,
  type Reply,
} from '@ta/contracts';
import {
  addAttachment,
  Handles,
  listAttachments,
  listPage,
  readAttachment,
  removeAttachment,
  searchFilter,
  sendFile,
  sendTable,
  wholeList,
  type Context,
  type Exchange,
} from '@ta/service-kit';
import { employeesTable } from '../imports/export-employees';
import { listDepartments } from './departments';
import { Employees, getEmployee, notLeftBefore, type EmployeeRecord } from './employee.model';
import { loginsOf } from './logins';
import { presentEmployee } from './present-employee';
import { hire, recordDeparture, undoDeparture, updateEmployee } from './save-employee';

async function findEmployees(
  ctx: Context,
  query: Input<typeof api.listEmployees>['query'],
): Promise<Page<EmployeeRecord>> {
  await ctx.freshen('identity');
  const { q, status, department, userId } = query;
  const filter = {
    ...searchFilter(q),
    ...(department && { department }),
    ...(userId && { userId }),
    ...(status === 'active' && notLeftBefore(ctx.today())),
    ...(status === 'left' && { endDate: { $lt: ctx.today() } }),
  };
  const sorts = { name: 'nameKey', startDate: 'startDate' };
  return listPage(ctx.db(Employees), { query, filter, sorts }, (record) => record);
}

@Controller()
export class EmployeesController {
  @Handles(api.listEmployees)
  async list(ctx: Context, { query }: Input<typeof api.listEmployees>): Promise<Page<Employee>> {
    const page = await findEmployees(ctx, query);
    const logins = await loginsOf(ctx, page.items);
    return { ...page, items: page.items.map((employee) => presentEmployee(ctx, employee, logins)) };
  }

  @Handles(api.listDepartments)
  async departments(ctx: Context): Promise<Reply<typeof api.listDepartments>> {
    await ctx.freshen('identity');
    return { items: await listDepartments(ctx, ctx.today()) };
  }

  @Handles(api.createEmployee)
  create(ctx: Context, { body }: Input<typeof api.createEmployee>): Promise<Employee> {
    return hire(ctx, body);
  }

  @Handles(api.getEmployee)
  async get(ctx: Context, { params }: Input<typeof api.getEmployee>): Promise<Employee> {
    await ctx.freshen('identity');
    const employee = await getEmployee(ctx, params.id);
    return presentEmployee(ctx, employee, await loginsOf(ctx, [employee]));
  }

  @Handles(api.updateEmployee)
  update(ctx: Context, { params, body }: Input<typeof api.updateEmployee>): Promise<Employee> {
    return updateEmployee(ctx, params.id, body);
  }

  @Handles(api.recordDeparture)
  depart(ctx: Context, { params, body }: Input<typeof api.recordDeparture>): Promise<Employee> {
    return recordDeparture(ctx, params.id, body);
  }

  @Handles(api.undoDeparture)
  stay(ctx: Context, { params }: Input<typeof api.undoDeparture>): Promise<Employee> {
    return undoDeparture(ctx, params.id);
  }

  @Handles(api.listEmployeeFiles)
  async files(
    ctx: Context,
    { params }: Input<typeof api.listEmployeeFiles>,
  ): Promise<{ items: Attachment[] }> {
    await getEmployee(ctx, params.id);
    return { items: await listAttachments(ctx, params.id) };
  }

  @Handles(api.addEmployeeFile)
  addFile(ctx: Context, { params, query, body }: Input<typeof api.addEmployeeFile>): Promise<Attachment> {
    return ctx.command(async (tx) => {
      await getEmployee(tx, params.id);
      return addAttachment(tx, params.id, query.name, body);
    });
  }

  @Handles(api.getEmployeeFile)
  async file(
    ctx: Context,
    { params }: Input<typeof api.getEmployeeFile>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const { name, bytes } = await readAttachment(ctx, params.id, params.attachmentId);
    return sendFile(exchange, name, bytes);
  }

  @Handles(api.removeEmployeeFile)
  async removeFile(ctx: Context, { params }: Input<typeof api.removeEmployeeFile>): Promise<Done> {
    await ctx.command((tx) => removeAttachment(tx, params.id, params.attachmentId));
    return { ok: true };
  }

  @Handles(employeeExportApi.exportEmployees)
  async export(
    ctx: Context,
    { query }: Input<typeof employeeExportApi.exportEmployees>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const employees = await wholeList((page) => findEmployees(ctx, { ...query, ...page }));
    return sendTable(ctx, exchange, query.format, employeesTable(ctx, employees));
  }
}
