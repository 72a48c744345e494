import { RATE_SOURCE_NAMES, ratesApi, type Currency } from '@ta/contracts';
import { formatDate, formatNumber, isBusinessDate } from '@ta/domain';
import { NumberField, useApiQuery } from '@ta/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { DocumentValues } from './values';

/** Follows the company's rate for the document's date, until one is typed. */
export function RateField({ currency }: { currency: Currency }): ReactNode {
  const { control, getValues, setValue, clearErrors } = useFormContext<DocumentValues>();
  const date = useWatch({ control, name: 'date', exact: true });
  const { data, isError } = useApiQuery(
    ratesApi.getRateOn,
    { params: { currency }, query: { date } },
    { enabled: isBusinessDate(date) },
  );
  const found = data?.found;

  const wasFilled = useRef(false);
  useEffect(() => {
    if (found === undefined || getValues('isRateTyped')) return;
    // With none for the day, a source document's rate stays, but another day's stored rate must not.
    if (found ?? wasFilled.current) setValue('exchangeRate', found?.rate ?? '');
    if (found) clearErrors('exchangeRate');
    wasFilled.current = found !== null;
  }, [found, getValues, setValue, clearErrors]);

  const missing = found === null || isError ? 'Kayıtlı kur yok; belge tarihindeki kuru yazın' : undefined;
  return (
    <NumberField
      dense
      name="exchangeRate"
      label="Kur"
      hint={
        found
          ? `${formatDate(found.date)}: ${formatNumber(found.rate, 4)} · ${RATE_SOURCE_NAMES[found.source]}`
          : missing
      }
      decimals={4}
      suffix="₺"
      onInput={() => setValue('isRateTyped', true)}
      className="grid grid-cols-[auto_7.5rem_1fr] items-center gap-x-2 [&>label]:mb-0 [&>[id$=note]]:col-span-3"
    />
  );
}
