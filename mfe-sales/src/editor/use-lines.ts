import { MAX_DOCUMENT_LINES } from '@ta/contracts';
import { useToast } from '@ta/ui';
import { useCallback } from 'react';
import { flushSync } from 'react-dom';
import { useFieldArray, type UseFormReturn } from 'react-hook-form';
import { blankLine, isBlankLine, type InvoiceValues } from './values';

export interface Lines {
  ids: string[];
  /** These three render at once, so that the caller can move the focus or validate straight after. */
  add: () => void;
  remove: (index: number) => void;
  dropBlanks: () => void;
}

export function useLines<Output>({
  control,
  getValues,
}: UseFormReturn<InvoiceValues, unknown, Output>): Lines {
  const { fields, append, remove: removeAt } = useFieldArray({ control, name: 'lines' });
  const toast = useToast();

  const add = useCallback(() => {
    if (getValues('lines').length >= MAX_DOCUMENT_LINES)
      return toast('Bir faturada en fazla 1.000 satır olabilir', 'warn');
    flushSync(() => append(blankLine(getValues('date')), { shouldFocus: false }));
  }, [append, getValues, toast]);

  const remove = useCallback(
    (index: number) => {
      flushSync(() => removeAt(index));
      if (getValues('lines').length === 0) add();
      focusLine(Math.min(index, getValues('lines').length - 1));
    },
    [add, getValues, removeAt],
  );

  function dropBlanks(): void {
    const lines = getValues('lines');
    const blanks = lines.flatMap((line, index) => (isBlankLine(line) ? [index] : []));
    // One line stays, to carry the error that says a product is needed.
    const dropped = blanks.length === lines.length ? blanks.slice(1) : blanks;
    if (dropped.length === 0) return;
    flushSync(() => removeAt(dropped));
    if (document.activeElement === document.body) focusLine(getValues('lines').length - 1);
  }

  return { ids: fields.map((field) => field.id), add, remove, dropBlanks };
}

export function focusLine(index: number): void {
  document.getElementsByName(`lines.${index}.productId`)[0]?.focus();
}
