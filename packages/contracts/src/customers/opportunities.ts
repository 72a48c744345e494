import * as z from 'zod';
import { allOf } from '../kit/access';
import {
  ById,
  DateInput,
  Decimal,
  EmailInput,
  Id,
  MoneyInput,
  optional,
  text,
  Timestamp,
  VersionInput,
} from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { PartyPhoneInput } from './parties';
import { MAY_ADD_CUSTOMERS, MAY_EDIT_CUSTOMERS, MAY_SEE_CUSTOMERS } from './party-upkeep';

export const Stage = z.enum(['new', 'contacted', 'quoted', 'negotiating', 'won', 'lost']);
export type Stage = z.infer<typeof Stage>;

export const STAGE_NAMES: Record<Stage, string> = {
  new: 'Yeni',
  contacted: 'Görüşülüyor',
  quoted: 'Teklif verildi',
  negotiating: 'Pazarlık',
  won: 'Kazanıldı',
  lost: 'Kaybedildi',
};

export const isClosedStage = (stage: Stage): boolean => stage === 'won' || stage === 'lost';

export const BOARD_CARDS_PER_STAGE = 50;
/** For how long a won or lost opportunity stays on the board. */
export const BOARD_CLOSED_DAYS = 90;
export const MAX_OPPORTUNITY_QUOTES = 50;

const LeadInput = z.strictObject({
  name: text(200, 'Adayın unvanı ya da adı gereklidir'),
  phone: optional(PartyPhoneInput),
  email: optional(EmailInput),
});

export const OpportunityContent = z.strictObject({
  title: text(200, 'Konu gereklidir'),
  /** What it is expected to bring, in lira and without KDV. */
  amount: optional(MoneyInput),
  note: optional(text(2000)),
  /** Someone who has no party yet. */
  lead: LeadInput.optional(),
});

export const OpportunityInput = OpportunityContent.extend({
  partyId: text(100, 'Cari seçin').optional(),
  /** Records a first follow-up with it. */
  followUpDate: optional(DateInput),
}).refine(({ partyId, lead }) => (partyId === undefined) !== (lead === undefined), {
  path: ['partyId'],
  error: 'Ya bir cari seçin ya da adayın bilgilerini girin',
});
export type OpportunityInput = z.infer<typeof OpportunityInput>;

export const OpportunityChanges = OpportunityContent.partial().extend({ version: VersionInput });
export type OpportunityChanges = z.infer<typeof OpportunityChanges>;

export const StageMove = z
  .strictObject({ stage: Stage, lostReason: optional(text(300)) })
  .refine(({ stage, lostReason }) => stage !== 'lost' || Boolean(lostReason), {
    path: ['lostReason'],
    error: 'Kaybetme nedeni gereklidir',
  });
export type StageMove = z.infer<typeof StageMove>;

/** A possible sale, to a party or to a lead. */
export const Opportunity = z
  .object({
    id: z.string(),
    title: z.string(),
    stage: Stage,
    amount: Decimal,
    note: z.string().nullable(),
    /** Null while it is a lead. */
    partyId: z.string().nullable(),
    /** These three are the party's, or the lead's. */
    name: z.string(),
    phone: z.string().nullable(),
    email: z.string().nullable(),
    /** The earliest follow-up of its activities that is still to be made. */
    followUpDate: z.string().nullable(),
    closedOn: z.string().nullable(),
    lostReason: z.string().nullable(),
    /** Documents of the sales service. */
    quoteIds: z.array(z.string()),
    version: z.int(),
    createdAt: Timestamp,
  })
  .meta({ id: 'Opportunity' });
export type Opportunity = z.infer<typeof Opportunity>;

export const Pipeline = z.object({
  /** `count` and `amount` cover the whole stage, and `items` only its latest cards. */
  stages: z.array(z.object({ stage: Stage, count: z.int(), amount: Decimal, items: z.array(Opportunity) })),
});
export type Pipeline = z.infer<typeof Pipeline>;

const change = { method: 'POST', access: MAY_EDIT_CUSTOMERS, params: ById, reply: Opportunity } as const;

export const opportunitiesApi = defineApi('customers', {
  getPipeline: {
    method: 'GET',
    path: '/pipeline',
    summary: `Every stage with its totals; won and lost cover the last ${BOARD_CLOSED_DAYS} days`,
    access: MAY_SEE_CUSTOMERS,
    query: z.object({ q: text(200).optional() }),
    reply: Pipeline,
  },
  listOpportunities: {
    method: 'GET',
    path: '/opportunities',
    summary: "Lists opportunities; `q` searches the title and the party's or lead's name",
    access: MAY_SEE_CUSTOMERS,
    query: listQuery(['createdAt', 'amount'], '-createdAt').extend({
      stage: Stage.optional(),
      partyId: Id.optional(),
      quoteId: Id.optional(),
    }),
    reply: pageOf(Opportunity).extend({ totals: z.object({ amount: Decimal }) }),
  },
  getOpportunity: {
    method: 'GET',
    path: '/opportunities/:id',
    summary: 'One opportunity',
    access: MAY_SEE_CUSTOMERS,
    params: ById,
    reply: Opportunity,
  },
  createOpportunity: {
    method: 'POST',
    path: '/opportunities',
    summary: 'Adds an opportunity for a party, or for a lead',
    access: MAY_ADD_CUSTOMERS,
    body: OpportunityInput,
    reply: Opportunity,
    status: 201,
  },
  updateOpportunity: {
    ...change,
    method: 'PATCH',
    path: '/opportunities/:id',
    summary: 'Changes the given fields; `lead` only while it has no party',
    body: OpportunityChanges,
  },
  moveOpportunity: {
    ...change,
    path: '/opportunities/:id/move',
    summary: 'Moves it to any stage; losing needs a reason',
    body: StageMove,
  },
  convertLead: {
    ...change,
    path: '/opportunities/:id/convert',
    summary: 'Makes a customer of its lead, or with `partyId` joins it to an existing party',
    access: allOf('customers:view', 'customers:create', 'customers:edit'),
    body: z.strictObject({ partyId: Id.optional() }),
  },
  linkQuote: {
    ...change,
    path: '/opportunities/:id/quotes',
    summary: "Links one of its party's sales quotes, and moves it on to `quoted` from an earlier stage",
    access: allOf('customers:view', 'customers:edit', 'sales:view'),
    body: z.strictObject({ quoteId: text(100, 'Teklif seçin') }),
  },
  unlinkQuote: {
    ...change,
    method: 'DELETE',
    path: '/opportunities/:id/quotes/:quoteId',
    summary: 'Removes the link; the quote itself stays',
    params: ById.extend({ quoteId: Id }),
  },
});
