import { Controller } from '@nestjs/common';
import { companyApi as api, Refusal, type Company, type Input, type Reply } from '@ta/contracts';
import { compareTurkish } from '@ta/domain';
import { conflict, Handles, newId, throttle, type Context, type Exchange } from '@ta/service-kit';
import { readOwnAccount } from '../account/own-account';
import { companiesOf } from '../members/membership';
import { checkSignUpsOpen } from '../platform/policy';
import { keyIn, Roles } from '../roles/role.model';
import { signUpsFrom } from '../sign-in/limits';
import { foundCompany } from '../sign-in/register';
import { isSharedLogin } from '../users/shared-login';
import { Companies, presentCompany } from './company.model';

const MAX_OWNED_COMPANIES = 100;

@Controller()
export class OwnCompaniesController {
  @Handles(api.listOwnCompanies)
  async list(ctx: Context): Promise<Reply<typeof api.listOwnCompanies>> {
    const places = await companiesOf(ctx, ctx.user.id);
    const roles = await ctx.runtime
      .acrossCompanies(Roles)
      .mapByIds(places.map(({ company, roleId }) => keyIn(company._id, roleId)));
    const items = places.map(({ company: { _id, name, isActive }, roleId }) => ({
      id: _id,
      name,
      isActive,
      roleName: roles.get(keyIn(_id, roleId))?.name ?? '',
    }));
    return { items: items.sort((a, b) => compareTurkish(a.name, b.name)) };
  }

  /** A repeat is caught by its name: an idempotency record would live in the new company, where no repeat looks. */
  @Handles(api.foundOwnCompany)
  async found(
    ctx: Context,
    { body }: Input<typeof api.foundOwnCompany>,
    exchange: Exchange,
  ): Promise<Company> {
    if (isSharedLogin(ctx, (await readOwnAccount(ctx, exchange)).user.email)) {
      const detail =
        'Örnek hesabı herkes ortak kullandığı için bu hesapla şirket kurulamaz; çıkış yapıp kendi şirketinizi kaydedin';
      throw new Refusal(403, 'auth/operation-not-allowed', detail);
    }
    await throttle(ctx, signUpsFrom(ctx, exchange.ip));
    await checkSignUpsOpen(ctx);
    const ownerId = ctx.user.id;
    const owned = (await companiesOf(ctx, ownerId)).filter(({ company }) => company.ownerId === ownerId);
    if (owned.some(({ company }) => compareTurkish(company.name, body.name) === 0))
      throw conflict('company/name-taken', 'Bu adla bir şirketiniz zaten var', 'name');
    if (owned.length >= MAX_OWNED_COMPANIES)
      throw conflict('company/too-many', `Bir hesapla en fazla ${MAX_OWNED_COMPANIES} şirket kurulabilir`);

    return ctx.forCompany(`${newId()}-company`).write(async (tx) => {
      await foundCompany(tx, body.name, ownerId);
      return presentCompany(await tx.db(Companies).get(tx.companyId, 'Şirket'));
    });
  }
}
