import { defineRemote } from '@ta/module-kit';
import { AddEmployeePage, EmployeeListPage, EmployeePage } from './employees';
import { AwayPanel, LeavePage } from './leave';
import { AdvancesPage, RunListPage, RunPage } from './payroll';
import styles from './styles.css';
import { CalculatorsPage, ParametersPage } from './wages';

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
