import { DateInput, RATE_SOURCE_NAMES, ratesApi } from '@ta/contracts';
import { formatDate, type CurrencyCode } from '@ta/domain';
import { NumberField, useApiQuery } from '@ta/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';

/** The form's `exchangeRate`, filled in with the stored rate of its `date` until the user types another. */
export function StoredRateField({ currency }: { currency: CurrencyCode }): ReactNode {
  const { control, getValues, setValue } = useFormContext<{ date: string; exchangeRate: string }>();
  const date = useWatch({ control, name: 'date' });
  const { data } = useApiQuery(
    ratesApi.getRateOn,
    { params: { currency }, query: { date } },
    { enabled: DateInput.safeParse(date).success },
  );
  const found = data?.found;
  const offered = useRef('');

  // A rate belongs to its currency, and goes with it.
  useEffect(() => () => setValue('exchangeRate', ''), [currency, setValue]);
  useEffect(() => {
    const rate = found?.rate ?? '';
    if (['', offered.current].includes(getValues('exchangeRate'))) setValue('exchangeRate', rate);
    offered.current = rate;
  }, [found, getValues, setValue]);

  const hint = found
    ? `Kayıtlı kur: ${formatDate(found.date)}, ${RATE_SOURCE_NAMES[found.source]}`
    : data && 'Bu tarih için kayıtlı kur yok';
  return (
    <NumberField name="exchangeRate" label={`Kur (1 ${currency})`} decimals={4} suffix="₺" hint={hint} />
  );
}
