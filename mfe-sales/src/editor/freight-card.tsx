import { documentsApi, FREIGHT_BASIS_NAMES, FreightBasis, isFreight, type DocumentRow } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Card, Combobox, Field, IconButton, queryKeyOf, SelectField, useApi, useApiQuery } from '@ta/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { FreightShares } from '../document/freight-shares';
import { TYPES } from '../kinds';
import { usePreview } from './use-preview';
import type { DocumentValues } from './values';

const OPTIONS_PER_TYPE = 5;
const BASES = FreightBasis.options.map((value) => ({ value, label: FREIGHT_BASIS_NAMES[value] }));

const titleOf = ({ type, number, supplierNumber, party }: DocumentRow): string =>
  `${party.name} · ${TYPES[type].noun} ${supplierNumber ?? number ?? ''}`;

/** Appears with an invoice's first freight line. */
export function FreightCard(): ReactNode {
  const { control } = useFormContext<DocumentValues>();
  const hasFreight = useWatch({
    control,
    name: 'lines',
    compute: (lines: DocumentValues['lines']) => lines.some(isFreight),
  });
  if (!hasFreight) return null;
  return (
    <Card
      flush
      title="Nakliye dağıtımı"
      description="KDV hariç tutar, bu faturadaki ürünlerin ve seçtiğiniz alışların maliyetine eklenir."
    >
      <div className="grid items-start gap-4 p-4 sm:grid-cols-[minmax(0,1fr)_11rem]">
        <PurchasesField />
        <SelectField name="freightBasis" label="Dağıtım" choices={BASES} />
      </div>
      <LiveShares />
    </Card>
  );
}

function PurchasesField(): ReactNode {
  const api = useApi();
  const { setFocus } = useFormContext<DocumentValues>();

  async function search(q: string, signal: AbortSignal): Promise<DocumentRow[]> {
    const query = { q, direction: 'purchase', status: 'issued', limit: OPTIONS_PER_TYPE } as const;
    const pages = await Promise.all(
      (['invoice', 'delivery'] as const).map((type) =>
        api(documentsApi.listDocuments, { query: { ...query, type } }, { signal }),
      ),
    );
    return pages.flatMap(({ items }) => items).sort((a, b) => b.date.localeCompare(a.date));
  }

  return (
    <Field<string[]> name="freightFor" label="Taşınan alışlar">
      {({ value: ids, onChange, ...box }) => (
        <div className="flex flex-col gap-1">
          <Combobox<DocumentRow>
            {...box}
            text=""
            placeholder="Tedarikçi ya da belge no yazın"
            searchKey={queryKeyOf(documentsApi.listDocuments, 'freight')}
            search={search}
            renderOption={(row) => (
              <>
                <span className="min-w-0 flex-1 truncate font-medium">{titleOf(row)}</span>
                <span className="shrink-0 text-xs text-faint tabular-nums">{formatDate(row.date)}</span>
              </>
            )}
            onPick={(row) => row && onChange([...new Set([...ids, row.id])])}
          />
          {ids.map((id) => (
            <Purchase
              key={id}
              id={id}
              onRemove={() => {
                // Its button is about to go, and the form's shortcuts need the focus to stay inside.
                setFocus('freightBasis');
                onChange(ids.filter((other) => other !== id));
              }}
            />
          ))}
        </div>
      )}
    </Field>
  );
}

function Purchase({ id, onRemove }: { id: string; onRemove: () => void }): ReactNode {
  const { data, isError } = useApiQuery(documentsApi.getDocument, { params: { id } });
  const title = data ? titleOf(data) : isError ? 'Belge yüklenemedi' : 'Yükleniyor…';
  return (
    <div className="flex items-center gap-2 rounded-lg bg-raised pl-3 text-table">
      <span className="min-w-0 flex-1 truncate font-medium">{title}</span>
      {data && <span className="text-xs text-muted tabular-nums">{formatDate(data.date)}</span>}
      <IconButton icon={X} label={`Çıkar: ${title}`} onClick={onRemove} />
    </div>
  );
}

function LiveShares(): ReactNode {
  const { control, getValues } = useFormContext<DocumentValues>();
  useWatch({ control });
  const { preview, refusal, isWaiting } = usePreview(getValues(), true);
  const waitingFor = isWaiting
    ? 'Paylar hesaplanıyor…'
    : 'Paylar, tedarikçi ve tutar girilince burada görünür.';
  return (
    <div className="border-t">
      {preview?.freight ? (
        <FreightShares shares={preview.freight.shares} />
      ) : (
        <p className="p-4 text-table text-muted">{refusal ?? waitingFor}</p>
      )}
    </div>
  );
}
