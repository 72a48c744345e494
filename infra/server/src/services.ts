import { accountingService } from '@ta/accounting';
import { adminService } from '@ta/admin';
import { biService } from '@ta/bi';
import type { ServiceName } from '@ta/contracts';
import { customersService } from '@ta/customers';
import { identityService } from '@ta/identity';
import { mailService } from '@ta/mail';
import { personnelService } from '@ta/personnel';
import { productsService } from '@ta/products';
import { salesService } from '@ta/sales';
import type { ServiceDefinition } from '@ta/service-kit';
import { supportService } from '@ta/support';

export const SERVICES: Record<ServiceName, ServiceDefinition> = {
  identity: identityService,
  mail: mailService,
  customers: customersService,
  products: productsService,
  sales: salesService,
  personnel: personnelService,
  accounting: accountingService,
  support: supportService,
  bi: biService,
  admin: adminService,
};
