import { defineRemote, lazyExport } from '@ta/module-kit';
import { AwayPanel } from './leave/away-panel';
import styles from './styles.css';

export default defineRemote({
  name: 'personnel',
  styles,
  pages: {
    '/employees': lazyExport(() => import('./employees/employee-list-page'), 'EmployeeListPage'),
    '/employees/add': lazyExport(() => import('./employees/add-employee-page'), 'AddEmployeePage'),
    '/employees/leave': lazyExport(() => import('./leave/leave-page'), 'LeavePage'),
    '/employees/:id': lazyExport(() => import('./employees/employee-page'), 'EmployeePage'),
    '/modules/payroll': lazyExport(() => import('./payroll/run-list-page'), 'RunListPage'),
    '/modules/payroll/advances': lazyExport(() => import('./advances/advances-page'), 'AdvancesPage'),
    '/modules/payroll/calculators': lazyExport(
      () => import('./calculators/calculators-page'),
      'CalculatorsPage',
    ),
    '/modules/payroll/parameters': lazyExport(() => import('./parameters/parameters-page'), 'ParametersPage'),
    '/modules/payroll/runs/:month': lazyExport(() => import('./payroll/run-page'), 'RunPage'),
  },
  contributions: { away: AwayPanel },
});
