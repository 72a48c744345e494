import {
  Direction,
  DOCUMENT_NAMES,
  isIncoming,
  seriesApi,
  SeriesInput,
  type DocumentKind,
  type DocumentType,
  type Series,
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
    </div>
  );
}

function SeriesCard({ type, direction }: DocumentKind): ReactNode {
  return (
    <Card
      title={DOCUMENT_NAMES[type][direction]}
      description={
        isIncoming({ type, direction })
          ? 'Gelen belgeye verilen iç kayıt numarası'
          : 'Karşı tarafa giden belgenin numarası'
      }
    >
      <Loaded query={useApiQuery(seriesApi.getSeries, { params: { direction }, query: { type } })}>
        {(series) => <SeriesForm key={series.prefix} series={series} />}
      </Loaded>
    </Card>
  );
}

function SeriesForm({ series }: { series: Series }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const { type, direction, year, issued, latestDate, nextNumber } = series;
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
        body: { type, prefix, ...(isTyped && { startAt }) },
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
