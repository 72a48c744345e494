import { fold } from '@ta/domain';
import * as z from 'zod';

const keyOf = (word: string): string => fold(word).replace(/[^\p{L}\p{N}]+/gu, '');

/** A cell that names one of some values: by its Turkish name, by the value itself or by another word for it. */
export function choiceCell<Value extends string>(
  names: Record<Value, string>,
  otherWords: Partial<Record<NoInfer<Value>, readonly string[]>> = {},
): z.ZodType<Value, string> {
  const values = new Map<string, Value>();
  for (const [value, name] of Object.entries(names) as [Value, string][]) {
    for (const word of [value, name, ...(otherWords[value] ?? [])]) values.set(keyOf(word), value);
  }
  const expected = Object.values(names).join(', ');
  return z.string().transform((cell, context) => {
    const value = values.get(keyOf(cell));
    if (value === undefined)
      context.addIssue(`"${cell.slice(0, 40)}" tanınmadı. Şunlardan biri olmalıdır: ${expected}`);
    return value ?? z.NEVER;
  });
}

const FORMATTED_DIGITS = /^(\d{1,3}(?:[ .,]\d{3}){3,}|\d{7,})(?:[.,]0{1,2})?$/;

/** A long identifier, without the thousands marks and the `.0` that a spreadsheet gives it as a number. */
export const digitsCell = <Value>(schema: z.ZodType<Value, string>): z.ZodType<Value, string> =>
  z.preprocess((cell: string) => FORMATTED_DIGITS.exec(cell)?.[1]?.replace(/\D/g, '') ?? cell, schema);

export const joinList = (values: readonly string[]): string => values.join(', ');
export const splitList = (cell: string): string[] => cell.split(/[,;|]/).flatMap((part) => part.trim() || []);

/** A cell with several values, parted by commas or semicolons. */
export const listCell = <Values>(
  values: z.ZodType<Values, string[] | undefined>,
): z.ZodType<Values, string> => z.preprocess(splitList, values);

/** A currency column beside amounts that can only be in lira, so that dollars are never taken for lira. */
export const LIRA_ONLY_FIELD = {
  label: 'Para birimi',
  headers: ['Döviz', 'Döviz cinsi', 'Döviz türü', 'Döviz kodu', 'Satış para birimi', 'PB', 'Currency'],
  schema: z
    .string()
    .refine(
      (cell) => ['', 'tl', 'try', 'trl', 'turklirasi'].includes(keyOf(cell)) && !/[$€£]/.test(cell),
      'Tutarlar yalnızca Türk lirası olarak aktarılabilir',
    ),
  hint: 'Boş bırakın ya da TL yazın.',
} as const;
