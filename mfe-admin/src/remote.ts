import { defineRemote } from '@ta/module-kit';
import { AnalyticsPage } from './analytics/analytics-page';
import { CompanyListPage } from './companies/company-list-page';
import { CompanyPage } from './companies/company-page';
import { DashboardPage, ToDashboard } from './dashboard/dashboard-page';
import { DemoRequestsPage } from './demo-requests/demo-requests-page';
import { AdminFrame } from './frame/admin-frame';
import { HealthPage } from './health/health-page';
import { LogsPage } from './logs/logs-page';
import { SettingsPage } from './settings/settings-page';
import styles from './styles.css';
import { UsersPage } from './users/users-page';

export default defineRemote({
  name: 'admin',
  styles,
  frame: AdminFrame,
  pages: {
    '/admin': ToDashboard,
    '/admin/dashboard': DashboardPage,
    '/admin/companies': CompanyListPage,
    '/admin/companies/:id': CompanyPage,
    '/admin/users': UsersPage,
    '/admin/demo-requests': DemoRequestsPage,
    '/admin/analytics': AnalyticsPage,
    '/admin/logs': LogsPage,
    '/admin/settings': SettingsPage,
    '/admin/health': HealthPage,
  },
});
