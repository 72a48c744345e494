import * as z from 'zod';
import { ById, DateInput, Decimal, Id, optional, text } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS, PeriodQuery } from './ledger';
import { MAY_CORRECT_MONEY } from './money-accounts';
import { PaymentDirection } from './open-items';

/** A promissory note (senet) lives the same life as a cheque, so "cheque" in names covers both. */
export const ChequeKind = z.enum(['cheque', 'note']);
export type ChequeKind = z.infer<typeof ChequeKind>;

export const CHEQUE_KIND_NAMES: Record<ChequeKind, string> = { cheque: 'Çek', note: 'Senet' };

export const CHEQUE_STATE_NAMES = {
  portfolio: 'Portföyde',
  'at-bank': 'Bankada tahsilde',
  endorsed: 'Ciro edildi',
  collected: 'Tahsil edildi',
  issued: 'Ödenecek',
  paid: 'Ödendi',
  bounced: 'Karşılıksız',
  returned: 'İade edildi',
  cancelled: 'İptal edildi',
} as const;
export type ChequeState = keyof typeof CHEQUE_STATE_NAMES;
export const ChequeState = z.enum(Object.keys(CHEQUE_STATE_NAMES) as ChequeState[]);

/** An unpaid note is protested; only a cheque bounces. */
export const chequeStateName = (kind: ChequeKind, state: ChequeState): string =>
  kind === 'note' && state === 'bounced' ? 'Protestolu' : CHEQUE_STATE_NAMES[state];

const ACTIONS = [
  'collect',
  'deposit',
  'endorse',
  'clear',
  'pay',
  'recall',
  'bounce',
  'return',
  'undo',
] as const;
export const ChequeAction = z.enum(ACTIONS, `İşlem şunlardan biri olmalıdır: ${ACTIONS.join(', ')}`);
export type ChequeAction = z.infer<typeof ChequeAction>;

const AT_PRESENTATION: readonly ChequeAction[] = ['collect', 'clear', 'pay', 'bounce'];

/** A bank takes no cheque before its date (Law 5941, temporary article 3). A note may be paid early. */
export const waitsForDueDate = (kind: ChequeKind, action: ChequeAction): boolean =>
  kind === 'cheque' ? AT_PRESENTATION.includes(action) : action === 'bounce';

export const ChequeInput = z.strictObject({
  number: text(30, 'Çek ya da senet numarası gereklidir'),
  /** Required for a cheque. */
  bank: optional(text(100)),
  dueDate: DateInput,
});
export type ChequeInput = z.infer<typeof ChequeInput>;

/** It shares its id with the payment that brought it in or gave it out. Always in lira. */
export const Cheque = z
  .object({
    id: z.string(),
    kind: ChequeKind,
    /** `in` was received; `out` is the company's own. */
    direction: PaymentDirection,
    number: z.string(),
    bank: z.string().nullable(),
    dueDate: z.string(),
    amount: Decimal,
    partyId: z.string(),
    partyName: z.string(),
    state: ChequeState,
    /** The bank account that holds it for collection. */
    depositedAt: z.string().nullable(),
    /** Each state it has been in and from when, oldest first, with the party or account that it went to. */
    history: z.array(z.object({ state: ChequeState, date: z.string(), to: z.string().nullable() })),
    /** What its state allows next. */
    actions: z.array(ChequeAction),
  })
  .meta({ id: 'Cheque' });
export type Cheque = z.infer<typeof Cheque>;

export const ChequeMoveInput = z.strictObject({
  action: ChequeAction,
  date: DateInput,
  /** For `collect`, `deposit` and `pay`. Unless given, the bank that holds it, or else the default bank account. */
  accountId: optional(Id),
  /** Whom `endorse` pays. */
  partyId: optional(Id),
});
export type ChequeMoveInput = z.infer<typeof ChequeMoveInput>;

export const chequesApi = defineApi('accounting', {
  listCheques: {
    method: 'GET',
    path: '/cheques',
    summary:
      'Lists cheques and notes; `q` searches number, bank and party, and `from` and `to` bound the due date',
    access: MAY_SEE_BOOKS,
    query: listQuery(['dueDate', 'amount'], 'dueDate').extend({
      ...PeriodQuery.shape,
      kind: ChequeKind.optional(),
      direction: PaymentDirection.optional(),
      state: ChequeState.optional(),
      partyId: Id.optional(),
    }),
    reply: pageOf(Cheque).extend({ totals: z.object({ amount: Decimal }) }),
  },
  moveCheque: {
    method: 'POST',
    path: '/cheques/:id/moves',
    summary: 'Takes a cheque or a note to its next state, and posts what follows',
    access: MAY_CORRECT_MONEY,
    params: ById,
    body: ChequeMoveInput,
    reply: Cheque,
  },
});
