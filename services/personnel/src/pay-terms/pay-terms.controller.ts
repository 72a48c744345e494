import { Controller } from '@nestjs/common';
import { payTermsApi as api, type Input, type PayTerms } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { getEmployee } from '../employees/employee.model';
import { changeTerms, presentTerms, removeSalary, setSalary } from './pay-terms';

@Controller()
export class PayTermsController {
  @Handles(api.getPayTerms)
  async get(ctx: Context, { params }: Input<typeof api.getPayTerms>): Promise<PayTerms> {
    return presentTerms(ctx, await getEmployee(ctx, params.id));
  }

  @Handles(api.changePayTerms)
  change(ctx: Context, { params, body }: Input<typeof api.changePayTerms>): Promise<PayTerms> {
    return changeTerms(ctx, params.id, body);
  }

  @Handles(api.setSalary)
  set(ctx: Context, { params, body }: Input<typeof api.setSalary>): Promise<PayTerms> {
    return setSalary(ctx, params.id, body);
  }

  @Handles(api.removeSalary)
  remove(ctx: Context, { params }: Input<typeof api.removeSalary>): Promise<PayTerms> {
    return removeSalary(ctx, params.id, params.from);
  }
}
