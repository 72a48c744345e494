import { isAgainstInvoice, MAX_DOCUMENT_LINES } from '@ta/contracts';
import { useToast } from '@ta/ui';
import { useCallback } from 'react';
import { flushSync } from 'react-dom';
import { useFieldArray, type UseFormReturn } from 'react-hook-form';
import { focusLine } from './line-keys';
import { blankLine, isBlankLine, type DocumentValues, type LineKind } from './values';

export interface Lines {
  ids: string[];
  /**
   * These three render at once, so that the caller can move the focus or validate straight after.
   * A new line is of the last one's kind unless told. A return against an invoice has only that one's lines.
   */
  add: (kind?: LineKind) => void;
  remove: (index: number) => void;
  dropBlanks: () => void;
}

export function useLines<Output>({
  control,
  getValues,
}: UseFormReturn<DocumentValues, unknown, Output>): Lines {
  const { fields, append, remove: removeAt } = useFieldArray({ control, name: 'lines' });
  const toast = useToast();

  const add = useCallback(
    (kind?: LineKind) => {
      const { type, date, lines } = getValues();
      if (isAgainstInvoice({ type, lines })) return;
      if (lines.length >= MAX_DOCUMENT_LINES)
        return toast('Bir belgede en fazla 1.000 satır olabilir', 'warn');
      flushSync(() =>
        append(blankLine(date, kind ?? (lines.at(-1)?.account ? 'expense' : 'product')), {
          shouldFocus: false,
        }),
      );
    },
    [append, getValues, toast],
  );

  const remove = useCallback(
    (index: number) => {
      if (getValues('lines').length === 1) add();
      if (getValues('lines').length === 1) return toast('İadede en az bir satır kalmalıdır', 'warn');
      flushSync(() => removeAt(index));
      focusLine(Math.min(index, getValues('lines').length - 1));
    },
    [add, getValues, removeAt, toast],
  );

  function dropBlanks(): void {
    const lines = getValues('lines');
    const blanks = lines.flatMap((line, index) => (isBlankLine(line) ? [index] : []));
    // One line stays, to carry the error that says what is needed.
    const dropped = blanks.length === lines.length ? blanks.slice(1) : blanks;
    if (dropped.length === 0) return;
    flushSync(() => removeAt(dropped));
    if (document.activeElement === document.body) focusLine(getValues('lines').length - 1);
  }

  return { ids: fields.map((field) => field.id), add, remove, dropBlanks };
}
