import { isAgainstInvoice, MAX_DOCUMENT_LINES } from '@ta/contracts';
import { useToast } from '@ta/ui';
import { useCallback, useState } from 'react';
import { flushSync } from 'react-dom';
import { useFieldArray, type UseFormReturn } from 'react-hook-form';
import { focusLine } from './line-keys';
import { blankLine, isBlankLine, type DocumentValues, type LineKind } from './values';

export interface Lines {
  ids: number[];
  /**
   * These three render at once, so that the caller can move the focus or validate straight after.
   * A new line is of the last one's kind unless told. A return against an invoice has only that one's lines.
   */
  add: (kind?: LineKind) => void;
  remove: (index: number) => void;
  dropBlanks: () => void;
}

let lastId = 0;
const newId = (): number => ++lastId;

export function useLines<Output>({
  control,
  getValues,
  setValue,
}: UseFormReturn<DocumentValues, unknown, Output>): Lines {
  // Its `append` renders every box of every line again, so lines are added without it, and their ids kept here.
  const { remove: removeValues } = useFieldArray({ control, name: 'lines' });
  const [ids, setIds] = useState(() => getValues('lines').map(newId));
  // The form was reset.
  if (ids.length !== getValues('lines').length) setIds(getValues('lines').map(newId));
  const toast = useToast();

  const removeAt = useCallback(
    (indexes: number[]) =>
      flushSync(() => {
        removeValues(indexes);
        setIds((held) => held.filter((_, index) => !indexes.includes(index)));
      }),
    [removeValues],
  );

  const add = useCallback(
    (kind?: LineKind) => {
      const { type, date, lines } = getValues();
      if (isAgainstInvoice({ type, lines })) return;
      if (lines.length >= MAX_DOCUMENT_LINES)
        return toast('Bir belgede en fazla 1.000 satır olabilir', 'warn');
      const line = blankLine(date, kind ?? (lines.at(-1)?.account ? 'expense' : 'product'));
      const id = newId();
      flushSync(() => {
        setValue(`lines.${lines.length}`, line);
        setIds((held) => [...held, id]);
      });
    },
    [getValues, setValue, toast],
  );

  const remove = useCallback(
    (index: number) => {
      if (getValues('lines').length === 1) add();
      if (getValues('lines').length === 1) return toast('İadede en az bir satır kalmalıdır', 'warn');
      removeAt([index]);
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
    removeAt(dropped);
    if (document.activeElement === document.body) focusLine(getValues('lines').length - 1);
  }

  return { ids, add, remove, dropBlanks };
}
