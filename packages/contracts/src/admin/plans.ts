import * as z from 'zod';
import { defineApi } from '../kit/routes';

export const PlanType = z.enum(['basic', 'professional', 'enterprise']);
export type PlanType = z.infer<typeof PlanType>;

export const PLANS: Record<PlanType, { name: string; userLimit: number | null }> = {
  basic: { name: 'Başlangıç', userLimit: 5 },
  professional: { name: 'Profesyonel', userLimit: 25 },
  enterprise: { name: 'Kurumsal', userLimit: null },
};

/** The `planType` of a super admin's own company, which is no customer: it is never listed, counted or limited. */
export const OPERATOR_PLAN = 'operator';

/** A trial with this many days left, or fewer, is called to attention. */
export const TRIAL_WARNING_DAYS = 3;

export const TRIAL_EXPIRED =
  'Deneme süreniz doldu. Kayıtlarınızı görüntüleyebilir ve dışa aktarabilirsiniz; değişiklik yapmak için planınızı etkinleştirin.';

export const Trial = z.object({
  /** Its last day. */
  endsOn: z.string(),
  /** Zero on the last day, and negative once it has expired. */
  daysLeft: z.int(),
});
export type Trial = z.infer<typeof Trial>;

/** A company's plan as it applies now: what the operator has not turned on is null. */
export const PlanStanding = z.object({
  userCount: z.int(),
  userLimit: z.int().nullable(),
  trial: Trial.nullable(),
});
export type PlanStanding = z.infer<typeof PlanStanding>;

export const plansApi = defineApi('identity', {
  getPlan: {
    method: 'GET',
    path: '/plan',
    summary: "The company's user limit and trial, where they apply",
    access: 'signed-in',
    reply: PlanStanding,
  },
});
