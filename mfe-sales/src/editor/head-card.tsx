import {
  DateInput,
  isIncoming,
  isPosted,
  PARTY_ROLE_OF,
  partiesApi,
  seriesApi,
  takesPostingDate,
  type DocumentKind,
  type Party,
} from '@ta/contracts';
import { addDays, formatDate, yearOf, type BusinessDate } from '@ta/domain';
import { PartyField } from '@ta/module-kit';
import { Card, DateField, TextField, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { SIDES, supplierNumberLabelOf, TYPES } from '../kinds';
import { PostingDateField } from './posting-date-field';
import { useRepriceForCustomer } from './prices';
import type { DocumentValues } from './values';
import { WarehouseField } from './warehouse-field';

const BESIDE_PARTY = 'flex-1 basis-32 md:w-44 md:flex-none md:basis-auto';

export function useParty(id: string): Party | undefined {
  return useApiQuery(partiesApi.getParty, { params: { id } }, { enabled: id !== '' }).data;
}

/** A document made from another keeps its party. */
interface Props {
  kind: DocumentKind;
  isCarriedOver: boolean;
  /** The number that it was issued under in another program. */
  keptNumber?: string | null;
}

export function HeadCard({ kind, isCarriedOver, keptNumber }: Props): ReactNode {
  const { control } = useFormContext<DocumentValues>();
  const [partyId, typedDate, dueDate] = useWatch({
    control,
    name: ['partyId', 'date', 'dueDate'],
    exact: true,
  });
  const repriceForCustomer = useRepriceForCustomer();
  const { noun, dueLabel } = TYPES[kind.type];
  const date = DateInput.safeParse(typedDate).data;
  const party = useParty(partyId);
  const term = kind.type === 'invoice' ? party?.paymentTermDays : undefined;
  const termHint = term === 0 ? 'Cari kartında: peşin' : `Cari kartında: ${term ?? ''} gün`;
  const isTheirs = isIncoming(kind);

  return (
    <Card>
      <div className="flex flex-wrap gap-x-4 gap-y-3">
        <PartyField
          quickAdd
          autoFocus={!isCarriedOver}
          disabled={isCarriedOver}
          name="partyId"
          label={SIDES[kind.direction].party}
          partyRole={PARTY_ROLE_OF[kind.direction]}
          onPick={(picked) => void repriceForCustomer(picked)}
          className="min-h-20 grow basis-full md:basis-64"
        />
        {isTheirs && (
          <TextField
            autoFocus={isCarriedOver}
            name="supplierNumber"
            label={supplierNumberLabelOf(kind)}
            maxLength={50}
            className="basis-full md:basis-48"
          />
        )}
        <DateField
          autoFocus={isCarriedOver && !isTheirs}
          name="date"
          label={`${noun} tarihi`}
          hint={keptNumber ?? (!isTheirs && date && <NextNumber kind={kind} date={date} party={party} />)}
          className={BESIDE_PARTY}
        />
        {takesPostingDate(kind) && <PostingDateField kind={kind} className={BESIDE_PARTY} />}
        {dueLabel && (
          <DateField
            name="dueDate"
            label={dueLabel}
            className={BESIDE_PARTY}
            {...(date &&
              term !== undefined && {
                placeholder: formatDate(addDays(date, term)),
                hint: dueDate ? undefined : termHint,
              })}
          />
        )}
        {isPosted(kind) && <WarehouseField className={BESIDE_PARTY} />}
      </div>
    </Card>
  );
}

function NextNumber({
  kind: { type, direction },
  date,
  party,
}: {
  kind: DocumentKind;
  date: BusinessDate;
  party: Party | undefined;
}): ReactNode {
  const { data: series } = useApiQuery(seriesApi.getSeries, {
    params: { direction },
    query: { type, year: yearOf(date), eInvoice: party?.eInvoiceProfile ? 'true' : 'false' },
  });
  if (!series) return null;
  if (series.latestDate && date < series.latestDate) {
    return <span className="text-warn">Son belge {formatDate(series.latestDate)} tarihli</span>;
  }
  return `Sıradaki: ${series.nextNumber}`;
}
