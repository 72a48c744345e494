import * as z from 'zod';
import { allOf } from '../kit/access';
import { Decimal } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { MAY_SEE_BOOKS } from './ledger';
import { Closure, EntryReference, ProposedLine, YearInput } from './month-end';

export const YearEnd = z
  .object({
    year: z.string(),
    closure: Closure.nullable(),
    /** Why an open year cannot be closed yet, or a closed one reopened, in Turkish. */
    obstacle: z.string().nullable(),
    /** The year's net profit, or negative its loss. */
    result: Decimal,
    /** In order: as they were posted, or for an open year as they would be now. */
    steps: z.array(
      z.object({
        description: z.string(),
        date: z.string(),
        total: Decimal,
        lines: z.array(ProposedLine),
        entry: EntryReference.nullable(),
      }),
    ),
  })
  .meta({ id: 'YearEnd' });
export type YearEnd = z.infer<typeof YearEnd>;

const ofYear = { params: z.object({ year: YearInput }), reply: YearEnd } as const;
const changeOfYear = { ...ofYear, method: 'POST', access: allOf('accounting:manage') } as const;

export const yearEndApi = defineApi('accounting', {
  getYearEnd: {
    ...ofYear,
    method: 'GET',
    path: '/years/:year',
    summary: "A year's closing entries, as posted or as they would be",
    access: MAY_SEE_BOOKS,
  },
  closeYear: {
    ...changeOfYear,
    path: '/years/:year/close',
    summary: 'Closes a year whose December is closed, and opens the next. Safe to repeat',
  },
  reopenYear: {
    ...changeOfYear,
    path: '/years/:year/reopen',
    summary: 'Reverses the closing entries of the last closed year. Safe to repeat',
  },
});
