import { seriesApi, type DocumentKind } from '@ta/contracts';
import { formatMonth, isBusinessDate, monthOf } from '@ta/domain';
import { DateField, useApiQuery, useToday } from '@ta/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import type { DocumentValues } from './values';

/** Appears only when the document cannot be posted on its own date. For a locked month it starts at today. */
export function PostingDateField({
  kind: { type, direction },
  className,
}: {
  kind: DocumentKind;
  className: string;
}): ReactNode {
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  const date = useWatch({ control, name: 'date', exact: true });
  const { errors } = useFormState({ control, name: 'postingDate', exact: true });
  const today = useToday();
  const { data: series } = useApiQuery(seriesApi.getSeries, { params: { direction }, query: { type } });
  const through = series?.lockedThrough;
  const isLocked = Boolean(through && isBusinessDate(date) && monthOf(date) <= through);

  const [isAskedFor, setAskedFor] = useState(getValues('postingDate') !== '');
  if (errors.postingDate && !isAskedFor) setAskedFor(true);

  const wasLocked = useRef(false);
  useEffect(() => {
    if (isLocked && getValues('postingDate') === '') setValue('postingDate', today);
    if (!isLocked && wasLocked.current) setValue('postingDate', '');
    wasLocked.current = isLocked;
  }, [isLocked, today, getValues, setValue]);

  if (!isLocked && !isAskedFor) return null;
  return (
    <DateField
      name="postingDate"
      label="Kayıt tarihi"
      hint={isLocked ? `${formatMonth(date)} kapalı` : 'Deftere işleneceği gün'}
      className={className}
    />
  );
}
