import * as z from 'zod';
import { SUPER_ADMIN_ONLY as access } from '../kit/access';
import { ById, Timestamp } from '../kit/fields';
import { defineApi, SERVICE_NAMES } from '../kit/routes';
import { DemoStatus, Sector } from './demo-requests';

const Activity = z.object({
  /** Audited things that users did, sign-ins included. */
  actions: z.int(),
  activeUsers: z.int(),
  activeCompanies: z.int(),
});
export type Activity = z.infer<typeof Activity>;

/** Counts only: no amount and no name from anyone's books. */
export const Usage = z.object({
  totals: Activity,
  /** Every day of the period, oldest first. */
  days: z.array(Activity.extend({ day: z.string() })),
  byService: z.array(z.object({ service: z.enum(SERVICE_NAMES), actions: z.int() })),
  lastActiveAt: Timestamp.nullable(),
});
export type Usage = z.infer<typeof Usage>;

export const Analytics = z.object({
  usage: Usage,
  growth: z.array(z.object({ day: z.string(), signUps: z.int(), demoRequests: z.int() })),
  busiestCompanies: z.array(z.object({ id: z.string(), name: z.string(), actions: z.int() })),
  demosBySector: z.array(z.object({ sector: Sector, count: z.int() })),
  demosByStatus: z.array(z.object({ status: DemoStatus, count: z.int() })),
});
export type Analytics = z.infer<typeof Analytics>;

const Period = z.object({ days: z.coerce.number<number>().int().min(1).max(366).default(30) });

export const analyticsApi = defineApi('admin', {
  getAnalytics: {
    method: 'GET',
    path: '/analytics',
    summary: "The platform's use and growth over the last `days` days",
    access,
    query: Period,
    reply: Analytics,
  },
  getUsage: {
    method: 'GET',
    path: '/companies/:id/usage',
    summary: "One company's use over the last `days` days",
    access,
    params: ById,
    query: Period,
    reply: Usage,
  },
});
