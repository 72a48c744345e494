import { Controller } from '@nestjs/common';
import { companyApi as api, type Company, type Input } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { Companies, presentCompany } from './company.model';
import { updateCompany } from './save-company';

@Controller()
export class CompanyController {
  @Handles(api.getCompany)
  async get(ctx: Context): Promise<Company> {
    return presentCompany(await ctx.db(Companies).get(ctx.companyId, 'Şirket'));
  }

  @Handles(api.updateCompany)
  update(ctx: Context, { body }: Input<typeof api.updateCompany>): Promise<Company> {
    return updateCompany(ctx, body);
  }

  @Handles(api.markSample)
  markSample(ctx: Context): Promise<Company> {
    return updateCompany(ctx, { isSample: true });
  }
}
