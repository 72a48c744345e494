import { Controller } from '@nestjs/common';
import {
  plansApi,
  tenantsApi as api,
  type Census,
  type Input,
  type Page,
  type PlanStanding,
  type PlatformUser,
  type Tenant,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { readStanding } from './plans';
import { listPlatformUsers, setUserActive } from './platform-users';
import { getCustomer, listTenants, takeCensus, tenantPresenter } from './tenants';
import { updateTenant } from './update-tenant';

async function getTenant(ctx: Context, id: string): Promise<Tenant> {
  const company = await getCustomer(ctx, id);
  return (await tenantPresenter(ctx, [company]))(company);
}

@Controller()
export class PlatformController {
  @Handles(plansApi.getPlan)
  getPlan(ctx: Context): Promise<PlanStanding> {
    return readStanding(ctx);
  }

  @Handles(api.getCensus)
  census(ctx: Context): Promise<Census> {
    return takeCensus(ctx);
  }

  @Handles(api.listTenants)
  listCompanies(ctx: Context, { query }: Input<typeof api.listTenants>): Promise<Page<Tenant>> {
    return listTenants(ctx, query);
  }

  @Handles(api.getTenant)
  getCompany(ctx: Context, { params }: Input<typeof api.getTenant>): Promise<Tenant> {
    return getTenant(ctx, params.id);
  }

  @Handles(api.updateTenant)
  async updateCompany(ctx: Context, { params, body }: Input<typeof api.updateTenant>): Promise<Tenant> {
    await updateTenant(ctx, params.id, body);
    return getTenant(ctx, params.id);
  }

  @Handles(api.listPlatformUsers)
  listUsers(ctx: Context, { query }: Input<typeof api.listPlatformUsers>): Promise<Page<PlatformUser>> {
    return listPlatformUsers(ctx, query);
  }

  @Handles(api.updatePlatformUser)
  updateUser(ctx: Context, { params, body }: Input<typeof api.updatePlatformUser>): Promise<PlatformUser> {
    return setUserActive(ctx, params.id, body.isActive);
  }
}
