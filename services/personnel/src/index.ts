import { Attachments, importController, ImportRuns, type ServiceDefinition } from '@ta/service-kit';
import { Advances } from './advances/advance.model';
import { AdvancesController } from './advances/advances.controller';
import { BooksController } from './books/books.controller';
import { MonthLocks } from './books/month-lock';
import { Employees } from './employees/employee.model';
import { EmployeesController } from './employees/employees.controller';
import { loginSubscriptions } from './employees/logins';
import { employeesImporter } from './imports/import-employees';
import { LeaveController } from './leave/leave.controller';
import { Leaves } from './leave/leave.model';
import { WorkCalendars } from './leave/work-calendar';
import { PayTermsController } from './pay-terms/pay-terms.controller';
import { PayrollController } from './payroll/payroll.controller';
import { Payslips, Runs } from './payroll/run.model';
import { Settings } from './wages/settings';
import { WagesController } from './wages/wages.controller';
import { dataPolicy } from './data-policy';

export const personnelService: ServiceDefinition = {
  name: 'personnel',
  data: dataPolicy,
  controllers: [
    EmployeesController,
    PayTermsController,
    LeaveController,
    AdvancesController,
    WagesController,
    PayrollController,
    BooksController,
    importController(employeesImporter),
  ],
  models: [
    Employees,
    Attachments,
    Leaves,
    WorkCalendars,
    Advances,
    Settings,
    Runs,
    Payslips,
    MonthLocks,
    ImportRuns,
  ],
  subscriptions: loginSubscriptions,
};
