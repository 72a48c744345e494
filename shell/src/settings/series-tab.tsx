import {
  Direction,
  DOCUMENT_NAMES,
  hasEInvoiceSeries,
  isIncoming,
  seriesApi,
  SeriesInput,
  type DocumentType,
  type Series,
  type SeriesKind,
} from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import {
  Button,
  Card,
  choicesOf,
  Facts,
  Field,
  FieldGrid,
  Form,
  IntegerField,
  Loaded,
  Segmented,
  TextBox,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';

const SEQUENCE_DIGITS = 9;

const TYPES = {
  invoice: 'Fatura',
  quote: 'Teklif',
  order: 'Sipariş',
  delivery: 'İrsaliye',
  return: 'İade',
} satisfies Record<DocumentType, string>;

export function SeriesTab(): ReactNode {
  const [type, setType] = useState<DocumentType>('invoice');
  return (
    <div className="grid max-w-6xl items-start gap-4 lg:grid-cols-2">
      <div className="min-w-0 lg:col-span-2">
        <Segmented label="Belge türü" choices={choicesOf(TYPES)} value={type} onChange={setType} />
      </div>
      {Direction.options.map((direction) => (
        <SeriesCard key={`${type}:${direction}`} type={type} direction={direction} />
      ))}
      {Direction.options
        .filter((direction) => hasEInvoiceSeries({ type, direction }))
        .map((direction) => (
          <SeriesCard key={`${type}:${direction}`} type={type} direction={direction} eInvoice />
        ))}
    </div>
  );
}

function purposeOf(kind: SeriesKind): string {
  if (kind.eInvoice) return 'e-Fatura mükelleflerine giden belgenin numarası';
  if (hasEInvoiceSeries(kind)) return 'e-Fatura mükellefi olmayanlara giden belgenin numarası (e-Arşiv)';
  return isIncoming(kind)
    ? 'Gelen belgeye verilen iç kayıt numarası'
    : 'Karşı tarafa giden belgenin numarası';
}

function SeriesCard(kind: SeriesKind): ReactNode {
  const { type, direction, eInvoice } = kind;
  const query = { type, eInvoice: eInvoice ? 'true' : 'false' } as const;
  return (
    <Card title={eInvoice ? 'e-Fatura' : DOCUMENT_NAMES[type][direction]} description={purposeOf(kind)}>
      <Loaded query={useApiQuery(seriesApi.getSeries, { params: { direction }, query })}>
        {(series) => <SeriesForm key={series.prefix} series={series} />}
      </Loaded>
    </Card>
  );
}

function SeriesForm({ series }: { series: Series }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const { type, direction, eInvoice, year, issued, latestDate, nextNumber } = series;
  const next = Number(nextNumber.slice(-SEQUENCE_DIGITS));
  const suggestedStart = (prefix: string): number => (prefix === series.prefix ? next : 1);
  const form = useApiForm({
    schema: SeriesInput,
    defaultValues: { prefix: series.prefix, startAt: next },
    save: ({ prefix, startAt }) => {
      // Left as suggested, a prefix that was used before goes on from where it stands.
      const isTyped = startAt !== suggestedStart(prefix);
      return api(seriesApi.changeSeries, {
        params: { direction },
        body: { type, eInvoice, prefix, ...(isTyped && { startAt }) },
      });
    },
    onSaved: (saved) => toast(`Sıradaki numara ${saved.nextNumber} olacak`),
  });
  const isInUse = issued > 0 && form.fields.watch('prefix') === series.prefix;

  return (
    <Form form={form} enter="submit">
      <Facts
        facts={[
          ['Sıradaki numara', <strong key="next">{nextNumber}</strong>],
          [`${year} yılında verilen`, `${formatNumber(String(issued))} numara`],
          ['Son belge tarihi', latestDate && formatDate(latestDate)],
        ]}
      />
      <FieldGrid>
        <Field name="prefix" label="Seri öneki" hint="Üç harf ya da rakam">
          {(control) => (
            <TextBox
              {...control}
              maxLength={3}
              onChange={({ target }) => {
                const prefix = target.value.toUpperCase();
                control.onChange(prefix);
                form.fields.setValue('startAt', suggestedStart(prefix));
              }}
            />
          )}
        </Field>
        {!isInUse && (
          <IntegerField name="startAt" label="İlk sıra numarası" hint="Eski programda kaldığınız yerden" />
        )}
      </FieldGrid>
      <Button type="submit" className="self-end" busy={form.isSaving}>
        Seriyi kaydet
      </Button>
    </Form>
  );
}
