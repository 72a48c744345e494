import * as z from 'zod';
import { allOf } from '../kit/access';
import { ById, DateInput, Decimal, Id, text } from '../kit/fields';
import { listQuery, pageOf } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS, PeriodQuery } from './ledger';

export const ChequeState = z.enum(['portfolio', 'collected', 'bounced']);
export type ChequeState = z.infer<typeof ChequeState>;

export const CHEQUE_STATE_NAMES: Record<ChequeState, string> = {
  portfolio: 'Portföyde',
  collected: 'Tahsil edildi',
  bounced: 'Karşılıksız',
};

export const ChequeAction = z.enum(
  ['collect', 'bounce'],
  'İşlem tahsil (collect) ya da karşılıksız (bounce) olmalıdır',
);
export type ChequeAction = z.infer<typeof ChequeAction>;

export const ChequeInput = z.strictObject({
  number: text(30, 'Çek numarası gereklidir'),
  bank: text(100, 'Banka adı gereklidir'),
  dueDate: DateInput,
});
export type ChequeInput = z.infer<typeof ChequeInput>;

/** A cheque taken from a party. It shares its id with the collection that brought it in. */
export const Cheque = z
  .object({
    id: z.string(),
    number: z.string(),
    bank: z.string(),
    dueDate: z.string(),
    amount: Decimal,
    partyId: z.string(),
    partyName: z.string(),
    state: ChequeState,
    /** Each state it has been in and from when, oldest first. */
    history: z.array(z.object({ state: ChequeState, date: z.string() })),
    /** What its state allows next. */
    actions: z.array(ChequeAction),
  })
  .meta({ id: 'Cheque' });
export type Cheque = z.infer<typeof Cheque>;

export const ChequeMoveInput = z.strictObject({ action: ChequeAction, date: DateInput });
export type ChequeMoveInput = z.infer<typeof ChequeMoveInput>;

export const chequesApi = defineApi('accounting', {
  listCheques: {
    method: 'GET',
    path: '/cheques',
    summary:
      'Lists cheques received; `q` searches number, bank and party, and `from` and `to` bound the due date',
    access: MAY_SEE_BOOKS,
    query: listQuery(['dueDate', 'amount'], 'dueDate').extend({
      ...PeriodQuery.shape,
      state: ChequeState.optional(),
      partyId: Id.optional(),
    }),
    reply: pageOf(Cheque).extend({ totals: z.object({ amount: Decimal }) }),
  },
  moveCheque: {
    method: 'POST',
    path: '/cheques/:id/moves',
    summary: 'Marks a cheque as collected into the bank, or as bounced, which reopens what it had settled',
    access: allOf('accounting:view', 'accounting:edit'),
    params: ById,
    body: ChequeMoveInput,
    reply: Cheque,
  },
});
