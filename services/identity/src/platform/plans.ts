import {
  PLANS,
  PlanType,
  SAMPLE_LOGIN,
  type Caller,
  type PlanStanding,
  type PlatformSettings,
  type Trial,
} from '@ta/contracts';
import { addDays, businessDateAt, daysBetween, DEFAULT_TIME_ZONE, type BusinessDate } from '@ta/domain';
import {
  conflict,
  defineGlobalModel,
  field,
  type Context,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { Companies, type CompanyRecord } from '../companies/company.model';
import { Memberships } from '../roles/role.model';
import { Users } from '../users/user.model';
import { readPolicy } from './policy';

/** Keyed by company. One without a record is not on trial, so turning trials on locks no customer out. */
export const Trials = defineGlobalModel('trials', { endsOn: field.text() }, [[{ endsOn: 1 }]]);

/** Trials run by the operator's calendar, which no company's own setting can shift. */
export const platformDay = (moment: Date): BusinessDate => businessDateAt(moment, DEFAULT_TIME_ZONE);

export function trialOf(policy: PlatformSettings, endsOn: BusinessDate | undefined, now: Date): Trial | null {
  return policy.trialsOn && endsOn ? { endsOn, daysLeft: daysBetween(platformDay(now), endsOn) } : null;
}

export function userLimitOf(policy: PlatformSettings, { planType }: CompanyRecord): number | null {
  const plan = PlanType.safeParse(planType).data;
  return policy.userLimitsOn && plan ? PLANS[plan].userLimit : null;
}

export const countUsers = (reader: Reader): Promise<number> =>
  reader.db(Memberships).count({ isActive: true });

/** The day of registering is not counted. The sample company has no trial. */
export async function startTrial(tx: Transaction, ownerId: string): Promise<void> {
  const { trialsOn, trialDays } = await readPolicy(tx);
  if (!trialsOn || (await tx.db(Users).findById(ownerId))?.email === SAMPLE_LOGIN.email) return;
  await tx.db(Trials).save({ _id: tx.companyId, endsOn: addDays(platformDay(tx.now), trialDays) });
}

/** Call before one more user joins. `promised` counts places already given away, such as open invitations. */
export async function checkUserLimit(reader: Reader, promised = 0): Promise<void> {
  const company = await reader.db(Companies).get(reader.companyId, 'Şirket');
  const limit = userLimitOf(await readPolicy(reader), company);
  if (limit === null || (await countUsers(reader)) + promised < limit) return;
  throw conflict(
    'plan/user-limit',
    `Şirketin planı, bekleyen davetlerle birlikte en fazla ${limit} kullanıcıya izin veriyor. Yer açmak için plan yükseltilmeli ya da bir kullanıcı pasife alınmalıdır.`,
  );
}

export async function readStanding(ctx: Context): Promise<PlanStanding> {
  const [policy, company, trial, userCount] = await Promise.all([
    readPolicy(ctx),
    ctx.db(Companies).get(ctx.companyId, 'Şirket'),
    ctx.db(Trials).findById(ctx.companyId),
    countUsers(ctx),
  ]);
  return {
    userCount,
    userLimit: userLimitOf(policy, company),
    trial: trialOf(policy, trial?.endsOn, ctx.now()),
  };
}

/** Marks a caller whose company's trial has expired; every service's guard then refuses their writes. */
export async function applyTrial(ctx: Context, caller: Caller): Promise<Caller> {
  const trial = await ctx.db(Trials).findById(caller.companyId);
  if (!trial || trial.endsOn >= platformDay(ctx.now()) || !(await readPolicy(ctx)).trialsOn) return caller;
  return { ...caller, user: { ...caller.user, isReadOnly: true } };
}
