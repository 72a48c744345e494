import * as z from 'zod';
import { ById, DateInput, Done, Id, optional, text } from '../kit/fields';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_EDIT_CUSTOMERS, MAY_SEE_CUSTOMERS } from './party-upkeep';

export const ActivityKind = z.enum(['call', 'visit', 'email', 'note']);
export type ActivityKind = z.infer<typeof ActivityKind>;

export const ACTIVITY_KIND_NAMES: Record<ActivityKind, string> = {
  call: 'Telefon',
  visit: 'Ziyaret',
  email: 'E-posta',
  note: 'Not',
};

export const ActivityContent = z.strictObject({
  kind: ActivityKind,
  text: text(2000, 'Ne konuşulduğunu ya da notunuzu yazın'),
  /** Today unless given. */
  date: DateInput.optional(),
  followUpDate: optional(DateInput),
});
export type ActivityContent = z.infer<typeof ActivityContent>;

export const ActivityInput = ActivityContent.extend({
  partyId: Id.optional(),
  opportunityId: Id.optional(),
}).refine(({ partyId, opportunityId }) => (partyId === undefined) !== (opportunityId === undefined), {
  path: ['partyId'],
  error: 'Kayıt ya bir cariye ya da bir fırsata bağlanmalıdır',
});
export type ActivityInput = z.infer<typeof ActivityInput>;

export const ActivityChanges = ActivityContent.partial().extend({ done: z.boolean().optional() });
export type ActivityChanges = z.infer<typeof ActivityChanges>;

/** A call, visit, e-mail or note. One on an opportunity is also on that opportunity's party. */
export const CrmActivity = z
  .object({
    id: z.string(),
    kind: ActivityKind,
    text: z.string(),
    date: z.string(),
    followUpDate: z.string().nullable(),
    /** Whether the follow-up has been made. */
    done: z.boolean(),
    author: z.string().nullable(),
    partyId: z.string().nullable(),
    /** The party's name, or the lead's. */
    name: z.string(),
    opportunity: z.object({ id: z.string(), title: z.string() }).nullable(),
  })
  .meta({ id: 'CrmActivity' });
export type CrmActivity = z.infer<typeof CrmActivity>;

export const activitiesApi = defineApi('customers', {
  listActivities: {
    method: 'GET',
    path: '/activities',
    summary: 'Lists notes and activities; `q` searches their text',
    access: MAY_SEE_CUSTOMERS,
    query: listQuery(['date'], '-date').extend({
      partyId: Id.optional(),
      opportunityId: Id.optional(),
      kind: ActivityKind.optional(),
    }),
    reply: pageOf(CrmActivity),
  },
  listFollowUps: {
    method: 'GET',
    path: '/follow-ups',
    summary:
      'Activities whose follow-up is still to be made; `due` keeps those up to today, or the later ones',
    access: MAY_SEE_CUSTOMERS,
    query: listQuery(['followUpDate'], 'followUpDate').extend({ due: QueryFlag.optional() }),
    reply: pageOf(CrmActivity),
  },
  createActivity: {
    method: 'POST',
    path: '/activities',
    summary: 'Records an activity on a party or on an opportunity',
    access: MAY_EDIT_CUSTOMERS,
    body: ActivityInput,
    reply: CrmActivity,
    status: 201,
  },
  updateActivity: {
    method: 'PATCH',
    path: '/activities/:id',
    summary: 'Changes the given fields. A new follow-up date opens the follow-up again',
    access: MAY_EDIT_CUSTOMERS,
    params: ById,
    body: ActivityChanges,
    reply: CrmActivity,
  },
  deleteActivity: {
    method: 'DELETE',
    path: '/activities/:id',
    summary: 'Deletes an activity',
    access: MAY_EDIT_CUSTOMERS,
    params: ById,
    reply: Done,
  },
});
