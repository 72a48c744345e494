import { DateInput, PARTY_ROLE_OF, partiesApi, seriesApi, type Direction, type Party } from '@ta/contracts';
import { addDays, formatDate, yearOf, type BusinessDate } from '@ta/domain';
import { PartyField } from '@ta/module-kit';
import { Card, cx, DateField, TextField, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { TERMS } from '../directions';
import type { InvoiceValues } from './values';

export function useParty(id: string): Party | undefined {
  return useApiQuery(partiesApi.getParty, { params: { id } }, { enabled: id !== '' }).data;
}

export function HeadCard({ direction }: { direction: Direction }): ReactNode {
  const { control } = useFormContext<InvoiceValues>();
  const [partyId, typedDate, dueDate] = useWatch({
    control,
    name: ['partyId', 'date', 'dueDate'],
    exact: true,
  });
  const date = DateInput.safeParse(typedDate).data;
  const term = useParty(partyId)?.paymentTermDays;
  const isSale = direction === 'sale';
  const termHint = term === 0 ? 'Cari kartında: peşin' : `Cari kartında: ${term ?? ''} gün`;

  return (
    <Card>
      <div
        className={cx(
          'grid grid-cols-2 gap-x-4 gap-y-3',
          isSale
            ? 'md:grid-cols-[minmax(0,1fr)_11rem_11rem]'
            : 'lg:grid-cols-[minmax(0,1fr)_12rem_9.5rem_9.5rem]',
        )}
      >
        <PartyField
          autoFocus
          name="partyId"
          label={TERMS[direction].party}
          partyRole={PARTY_ROLE_OF[direction]}
          className={cx('col-span-2 min-h-20', isSale ? 'md:col-span-1' : 'lg:col-span-1')}
        />
        {!isSale && (
          <TextField
            name="supplierNumber"
            label="Tedarikçi fatura no"
            maxLength={50}
            className="col-span-2 lg:col-span-1"
          />
        )}
        <DateField name="date" label="Fatura tarihi" hint={isSale && date && <NextNumber date={date} />} />
        <DateField
          name="dueDate"
          label="Vade"
          {...(date &&
            term !== undefined && {
              placeholder: formatDate(addDays(date, term)),
              hint: dueDate ? undefined : termHint,
            })}
        />
      </div>
    </Card>
  );
}

function NextNumber({ date }: { date: BusinessDate }): ReactNode {
  const { data: series } = useApiQuery(seriesApi.getSeries, {
    params: { direction: 'sale' },
    query: { year: yearOf(date) },
  });
  if (!series) return null;
  if (series.latestDate && date < series.latestDate) {
    return <span className="text-warn">Son fatura {formatDate(series.latestDate)} tarihli</span>;
  }
  return `Sıradaki: ${series.nextNumber}`;
}
