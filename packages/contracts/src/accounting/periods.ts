import * as z from 'zod';
import { allOf } from '../kit/access';
import { MonthInput } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS } from './ledger';

export const PeriodLock = z
  .object({
    /** The last locked month, as `2026-11`. Every earlier month is locked too. */
    lockedThrough: z.string().nullable(),
  })
  .meta({ id: 'PeriodLock' });
export type PeriodLock = z.infer<typeof PeriodLock>;

const changeOfLock = {
  method: 'POST',
  access: allOf('accounting:manage'),
  params: z.object({ month: MonthInput }),
  reply: PeriodLock,
} as const;

export const periodsApi = defineApi('accounting', {
  getPeriodLock: {
    method: 'GET',
    path: '/periods',
    summary: 'How far the months are locked',
    access: MAY_SEE_BOOKS,
    reply: PeriodLock,
  },
  closePeriod: {
    ...changeOfLock,
    path: '/periods/:month/close',
    summary:
      'Closes a month, and first those before it, in every service; refused unless every invariant holds',
  },
  reopenPeriod: {
    ...changeOfLock,
    path: '/periods/:month/reopen',
    summary: 'Unlocks the last locked month; an earlier one is refused until those after it are open',
  },
});
