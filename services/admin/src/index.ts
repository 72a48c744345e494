import { dataRule, type ServiceDefinition } from '@ta/service-kit';
import { AnalyticsController } from './analytics/analytics.controller';
import { UsageDays } from './analytics/usage.model';
import { AuditController } from './audit/audit.controller';
import { AuditEntries, AuditTotals, PlatformLog } from './audit/audit.model';
import { auditSubscriptions } from './audit/record-audit';
import { companySubscription, KnownCompanies } from './companies/known-companies';
import { DemoRequests } from './demo-requests/demo-request.model';
import { DemoLimits, DemoRequestsController } from './demo-requests/demo-requests.controller';
import { HealthController } from './health/health.controller';
import { SettingsController, StoredSettings } from './settings/settings.controller';

export const adminService: ServiceDefinition = {
  name: 'admin',
  data: { rules: [dataRule(PlatformLog, { scope: ({ companyId }) => ({ companyId }), archived: false })] },
  controllers: [
    DemoRequestsController,
    AuditController,
    AnalyticsController,
    HealthController,
    SettingsController,
  ],
  models: [
    DemoRequests,
    AuditEntries,
    AuditTotals.model,
    PlatformLog,
    KnownCompanies,
    UsageDays,
    StoredSettings,
  ],
  subscriptions: [companySubscription, ...auditSubscriptions],
  isUnhurried: true,
  settings: [DemoLimits],
};
