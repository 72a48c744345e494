import { seriesApi, SeriesInput, type Direction, type Series } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import {
  Button,
  Card,
  Facts,
  Field,
  FieldGrid,
  Form,
  IntegerField,
  Loaded,
  TextBox,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';

const SEQUENCE_DIGITS = 9;

export function SeriesTab(): ReactNode {
  return (
    <div className="grid max-w-6xl items-start gap-4 lg:grid-cols-2">
      <SeriesCard direction="sale" title="Satış faturaları" description="Müşterinize giden fatura numarası" />
      <SeriesCard
        direction="purchase"
        title="Alış faturaları"
        description="Alışlara verilen iç kayıt numarası"
      />
    </div>
  );
}

function SeriesCard({
  direction,
  ...card
}: {
  direction: Direction;
  title: string;
  description: string;
}): ReactNode {
  return (
    <Card {...card}>
      <Loaded query={useApiQuery(seriesApi.getSeries, { params: { direction } })}>
        {(series) => <SeriesForm key={series.prefix} series={series} />}
      </Loaded>
    </Card>
  );
}

function SeriesForm({ series }: { series: Series }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const { direction, year, issued, latestDate, nextNumber } = series;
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
        body: { prefix, ...(isTyped && { startAt }) },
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
          ['Son fatura tarihi', latestDate && formatDate(latestDate)],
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
