import { PLANS, type TenantChanges } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { applyChanges, type Context } from '@ta/service-kit';
import { saveCompany } from '../companies/save-company';
import { Trials } from './plans';
import { getCustomer } from './tenants';

/** Written on the company's own stream, so that its screens hear at once and its own log shows who did it. */
export async function updateTenant(ctx: Context, id: string, changes: TenantChanges): Promise<void> {
  const { isActive, planType, trialEndsOn } = changes;
  await getCustomer(ctx, id);
  await ctx.forCompany(id).write(async (tx) => {
    const company = await getCustomer(tx, id);
    const audit = (action: string, what: string): void => {
      tx.audit({ action: `platform.${action}`, recordId: id, summary: `${company.name} ${what}` });
    };

    if (isActive !== undefined && isActive !== company.isActive) {
      if (isActive) audit('company-restored', 'yeniden etkinleştirildi');
      else audit('company-suspended', 'askıya alındı');
    }
    if (planType && planType !== company.planType)
      audit('plan-changed', `${PLANS[planType].name} plana geçirildi`);
    await saveCompany(tx, applyChanges(company, { isActive, planType, updatedAt: tx.now }));

    const endedOn = (await tx.db(Trials).findById(id))?.endsOn ?? null;
    if (trialEndsOn === undefined || trialEndsOn === endedOn) return;
    if (trialEndsOn) await tx.db(Trials).save({ _id: id, endsOn: trialEndsOn });
    else await tx.db(Trials).delete({ _id: id });
    audit(
      'trial-changed',
      trialEndsOn
        ? `için denemenin son günü ${formatDate(trialEndsOn)} oldu`
        : 'denemeden aboneliğe geçirildi',
    );
  });
}
