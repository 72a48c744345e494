import type { ServiceDefinition } from '@ta/service-kit';
import { AuditController } from './audit/audit.controller';
import { AuditEntries, PlatformLog } from './audit/audit.model';
import { auditSubscriptions } from './audit/record-audit';
import { CompanyNames, companyNameSubscription } from './audit/company-names';
import { DemoRequests } from './demo-requests/demo-request.model';
import { DemoRequestsController } from './demo-requests/demo-requests.controller';

export const adminService: ServiceDefinition = {
  name: 'admin',
  controllers: [DemoRequestsController, AuditController],
  models: [DemoRequests, AuditEntries, PlatformLog, CompanyNames],
  subscriptions: [companyNameSubscription, ...auditSubscriptions],
};
