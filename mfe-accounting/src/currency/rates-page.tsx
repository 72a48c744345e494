import {
  BulletinRequest,
  ExchangeRateInput,
  FOREIGN_CURRENCIES,
  RATE_SOURCE_NAMES,
  ratesApi,
} from '@ta/contracts';
import { CURRENCY_NAMES, formatDate, formatNumber } from '@ta/domain';
import {
  DateField,
  FieldGrid,
  List,
  NumberField,
  Page,
  SelectField,
  Tabs,
  useApi,
  useToday,
  type ListColumn,
} from '@ta/ui';
import { CloudDownload, Coins, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../treasury/dialog-button';
import { FormDialog } from '../treasury/form-dialog';
import { RevaluationCard } from './revaluation-card';

const CURRENCIES = FOREIGN_CURRENCIES.map((code) => ({
  value: code,
  label: `${code} · ${CURRENCY_NAMES[code]}`,
}));

const COLUMNS: ListColumn<typeof ratesApi.listRates>[] = [
  {
    header: 'Tarih',
    sort: 'date',
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
  },
  {
    header: 'Döviz',
    grow: true,
    cell: ({ currency }) => (
      <>
        {currency} <span className="ml-1 text-muted">{CURRENCY_NAMES[currency]}</span>
      </>
    ),
  },
  { header: 'Kaynak', from: 'sm', cell: ({ source }) => RATE_SOURCE_NAMES[source] },
  { header: 'Kur', numeric: true, cell: ({ rate }) => `₺${formatNumber(rate, 4)}` },
];

export function RatesPage(): ReactNode {
  const rates = (
    <List
      route={ratesApi.listRates}
      label="Döviz kurları"
      columns={COLUMNS}
      dates
      filters={[
        { name: 'currency', label: 'Döviz', all: 'Tüm dövizler', asSelect: true, choices: CURRENCIES },
      ]}
      empty={{
        icon: Coins,
        title: 'Henüz kur yok',
        description: "TCMB'den aldığınız ya da elle girdiğiniz kurlar dövizli işlemlerde hazır gelir.",
      }}
    />
  );
  return (
    <Page
      title="Döviz kurları"
      description="Dövizli işlemlerde ve dönem sonu değerlemesinde kullanılan kurlar"
      actions={<RateButtons />}
    >
      <Tabs
        label="Döviz kurları"
        tabs={[
          { id: 'rates', title: 'Kurlar', content: rates },
          { id: 'revaluation', title: 'Değerleme', content: <RevaluationCard /> },
        ]}
      />
    </Page>
  );
}

function RateButtons(): ReactNode {
  const [api, date] = [useApi(), useToday()];
  return (
    <>
      <DialogButton
        route={ratesApi.setRate}
        icon={Plus}
        dialog={(close) => (
          <FormDialog
            title="Kur gir"
            schema={ExchangeRateInput}
            defaultValues={{ currency: 'USD', rate: '', date }}
            save={(body, options) => api(ratesApi.setRate, { body }, options)}
            done="Kur kaydedildi"
            onClose={close}
          >
            <SelectField name="currency" label="Döviz" choices={CURRENCIES} />
            <FieldGrid>
              <NumberField name="rate" label="Bir birimin kuru" decimals={4} suffix="₺" autoFocus />
              <DateField name="date" label="Tarih" />
            </FieldGrid>
          </FormDialog>
        )}
      >
        Kur gir
      </DialogButton>
      <DialogButton
        route={ratesApi.importBulletin}
        variant="primary"
        icon={CloudDownload}
        dialog={(close) => (
          <FormDialog
            title="TCMB kurlarını al"
            schema={BulletinRequest}
            defaultValues={{ date }}
            save={(body, options) => api(ratesApi.importBulletin, { body }, options)}
            done="TCMB kurları alındı"
            submitLabel="Kurları al"
            onClose={close}
          >
            <p className="text-sm text-muted">
              Merkez Bankası'nın döviz alış kurları alınır. O günün bülteni yoksa önceki son bülten
              kullanılır; elle girdiğiniz kurlar değişmez.
            </p>
            <DateField name="date" label="Tarih" autoFocus />
          </FormDialog>
        )}
      >
        TCMB'den al
      </DialogButton>
    </>
  );
}
