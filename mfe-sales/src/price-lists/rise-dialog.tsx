import { priceListsApi, RiseTerms, ROUNDING_STEPS, type PriceList, type RisePreview } from '@ta/contracts';
import { formatMoney, formatNumber } from '@ta/domain';
import {
  Amount,
  Button,
  choicesOf,
  DataTable,
  Dialog,
  Form,
  Loaded,
  Notice,
  NumberField,
  SelectField,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useDebounced,
  useToast,
  type Column,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

const DIRECTIONS = choicesOf<RiseTerms['direction']>({ rise: 'Zam', cut: 'İndirim' });
const ROUNDINGS = choicesOf<RiseTerms['rounding']>({ nearest: 'En yakına', up: 'Yukarı', down: 'Aşağı' });
const STEPS = ROUNDING_STEPS.map((step, index) => ({
  value: step,
  label: index === 0 ? 'Yuvarlama yok' : formatMoney(step),
}));

const COLUMNS: Column<RisePreview['items'][number]>[] = [
  { header: 'Ürün', grow: true, cell: ({ name }) => name },
  {
    header: 'Şimdiki',
    numeric: true,
    cell: ({ before }) => <Amount value={before} className="text-muted" />,
  },
  {
    header: 'Yeni',
    numeric: true,
    cell: ({ before, after }) =>
      after === before ? (
        <span className="text-muted">Değişmez</span>
      ) : (
        <Amount value={after} className="font-semibold" />
      ),
  },
];

const count = (value: number): string => formatNumber(String(value));

export function RiseDialog({
  list: { id, name },
  q,
  onClose,
}: {
  list: PriceList;
  q: string;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: RiseTerms,
    defaultValues: { percent: '', direction: 'rise', step: '0.01', rounding: 'nearest', q },
    // Only what is on the screen is ever applied.
    save: async (terms, options) =>
      shown
        ? api(
            priceListsApi.applyRise,
            { params: { id }, body: { ...terms, version: shown.version } },
            options,
          )
        : null,
    onSaved(saved) {
      if (!saved) return;
      toast(`${name} listesinin fiyatları güncellendi`);
      onClose();
    },
    warnOnLeave: false,
  });

  const typed = JSON.stringify(useWatch({ control: form.fields.control }));
  const settled = useDebounced(typed, 250);
  const terms = RiseTerms.safeParse(JSON.parse(settled));
  const preview = useApiQuery(
    priceListsApi.previewRise,
    { params: { id }, query: terms.data },
    { enabled: terms.success && !form.isSaving, keepPrevious: true },
  );
  const shown: RisePreview | undefined =
    terms.success && typed === settled && !preview.isPlaceholderData ? preview.data : undefined;

  return (
    <Dialog title="Toplu zam / indirim" width="lg" onClose={onClose}>
      <Form form={form}>
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
          <NumberField name="percent" label="Oran" suffix="%" />
          <SelectField name="direction" label="İşlem" choices={DIRECTIONS} />
          <SelectField name="step" label="Yuvarlama adımı" choices={STEPS} />
          <SelectField name="rounding" label="Yuvarlama yönü" choices={ROUNDINGS} />
          <TextField
            className="col-span-full"
            name="q"
            label="Yalnızca şu ürünler"
            placeholder="Ad ya da kod; boş bırakılırsa tüm liste"
          />
        </div>
        {terms.success ? (
          <Loaded query={preview}>{(data) => <Preview preview={data} />}</Loaded>
        ) : (
          <Notice tone="info">
            Sıfırdan büyük, en fazla %100 bir oran yazın; yeni fiyatlar uygulanmadan önce burada görünür.
          </Notice>
        )}
        <div className="flex justify-end gap-2">
          <Button variant="ghost" onClick={onClose}>
            Vazgeç
          </Button>
          <Button type="submit" variant="primary" busy={form.isSaving} disabled={!shown?.changed}>
            {shown?.changed ? `${count(shown.changed)} fiyatı değiştir` : 'Uygula'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

function Preview({ preview: { matched, changed, items } }: { preview: RisePreview }): ReactNode {
  if (matched === 0) return <Notice tone="warn">Listede bu aramayla eşleşen ürün yok.</Notice>;
  return (
    <div>
      <div tabIndex={0} className="max-h-[32dvh] overflow-y-auto rounded-lg border">
        <DataTable label="Önizleme" columns={COLUMNS} rows={items} rowKey={({ productId }) => productId} />
      </div>
      <p role="status" className="mt-2 text-xs text-muted">
        {count(matched)} üründen {count(changed)} tanesinin fiyatı değişecek
        {matched > items.length && `; ilk ${items.length} ürün gösteriliyor`}. Kesilmiş belgeler ve taslaklar
        etkilenmez.
      </p>
    </div>
  );
}
