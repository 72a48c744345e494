import { defineRemote } from '@ta/module-kit';
import { AdvancesPage } from './advances/advances-page';
import { CalculatorsPage } from './calculators/calculators-page';
import { AddEmployeePage } from './employees/add-employee-page';
import { EmployeeListPage } from './employees/employee-list-page';
import { EmployeePage } from './employees/employee-page';
import { AwayPanel } from './leave/away-panel';
import { LeavePage } from './leave/leave-page';
import { ParametersPage } from './parameters/parameters-page';
import { RunListPage } from './payroll/run-list-page';
import { RunPage } from './payroll/run-page';
import styles from './styles.css';

export default defineRemote({
  name: 'personnel',
  styles,
  pages: {
    '/employees': EmployeeListPage,
    '/employees/add': AddEmployeePage,
    '/employees/leave': LeavePage,
    '/employees/:id': EmployeePage,
    '/modules/payroll': RunListPage,
    '/modules/payroll/advances': AdvancesPage,
    '/modules/payroll/calculators': CalculatorsPage,
    '/modules/payroll/parameters': ParametersPage,
    '/modules/payroll/runs/:month': RunPage,
  },
  contributions: { away: AwayPanel },
});
