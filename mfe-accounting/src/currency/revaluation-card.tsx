import { DateInput, revaluationApi, type Revaluation, type RevaluationRow } from '@ta/contracts';
import { endOfMonth, formatDate, formatMoney, formatNumber, startOfMonth } from '@ta/domain';
import {
  Amount,
  Button,
  Card,
  ConfirmDialog,
  ExportableTable,
  DateBox,
  EmptyState,
  isZero,
  Loaded,
  Notice,
  useApiQuery,
  useCan,
  useCommand,
  useToast,
  useToday,
  useUrlState,
  type Column,
} from '@ta/ui';
import { Coins } from 'lucide-react';
import { useState, type ReactNode } from 'react';

const COLUMNS: Column<RevaluationRow>[] = [
  {
    header: 'Hesap',
    grow: true,
    cell: ({ account, name }) => (
      <>
        <span className="mr-2 text-muted tabular-nums">{account}</span>
        {name}
      </>
    ),
  },
  {
    header: 'Döviz bakiyesi',
    numeric: true,
    from: 'sm',
    cell: ({ amount, currency }) => <Amount value={amount} currency={currency} />,
  },
  { header: 'Kur', numeric: true, from: 'lg', cell: ({ rate }) => formatNumber(rate, 4) },
  { header: 'Defterde', numeric: true, from: 'md', cell: ({ booked }) => <Amount value={booked} /> },
  { header: 'Değeri', numeric: true, from: 'md', cell: ({ valued }) => <Amount value={valued} /> },
  {
    header: 'Kur farkı',
    numeric: true,
    cell: ({ difference }) => (
      <Amount
        blankIfZero
        value={difference}
        className={difference.startsWith('-') ? 'text-bad' : 'text-good'}
      />
    ),
  },
];

export function RevaluationCard(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const lastMonthEnd = endOfMonth(startOfMonth(useToday(), -1));
  const date = DateInput.safeParse(url.date).data ?? lastMonthEnd;
  return (
    <Card
      flush
      title="Kur değerlemesi"
      description="Dövizli alacaklar, borçlar ve hesaplar seçtiğiniz günün kuruyla değerlenir"
      actions={
        <DateBox
          dense
          aria-label="Değerleme tarihi"
          className="w-36"
          value={date}
          onChange={(typed) => DateInput.safeParse(typed).success && updateUrl({ date: typed })}
        />
      }
    >
      <Loaded query={useApiQuery(revaluationApi.previewRevaluation, { query: { date } })}>
        {(preview) => <Preview {...preview} />}
      </Loaded>
    </Card>
  );
}

function Preview(preview: Revaluation): ReactNode {
  const { date, rows, missingRates } = preview;
  if (rows.length + missingRates.length === 0) {
    return <EmptyState icon={Coins} title={`${formatDate(date)} tarihinde dövizli bakiye yok`} />;
  }
  return (
    <>
      {rows.length > 0 && (
        <ExportableTable
          label="Değerlenen bakiyeler"
          columns={COLUMNS}
          rows={rows}
          rowKey={(_, index) => String(index)}
        />
      )}
      {missingRates.length > 0 ? (
        <Notice tone="warn" className="m-3">
          {formatDate(date)} için {missingRates.join(', ')} kuru yok. Değerlemeden önce kuru girin ya da
          TCMB'den alın.
        </Notice>
      ) : (
        <Posting {...preview} />
      )}
    </>
  );
}

function Posting({ date, gain, loss }: Revaluation): ReactNode {
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);
  const mayPost = useCan()(revaluationApi.postRevaluation);
  const post = useCommand(revaluationApi.postRevaluation, () => {
    toast('Değerleme kaydedildi');
    setAsking(false);
  });
  if (isZero(gain) && isZero(loss)) {
    return (
      <Notice tone="good" className="m-3">
        Bakiyeler bu günün kuruyla aynı; kaydedilecek fark yok.
      </Notice>
    );
  }
  const result = `Kambiyo kârı ${formatMoney(gain)}, kambiyo zararı ${formatMoney(loss)}`;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 border-t px-4 py-3 text-sm">
      {result}
      {mayPost && (
        <Button variant="primary" onClick={() => setAsking(true)}>
          Değerlemeyi kaydet
        </Button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={`${formatDate(date)} değerlemesi kaydedilsin mi?`}
          confirmLabel="Kaydet"
          busy={post.isPending}
          onConfirm={() => post.mutate({ body: { date } })}
          onClose={() => setAsking(false)}
        >
          {result} olarak yazılır. Carilerin farkı ertesi gün ters kayıtla geri alınır; böylece tahsilat ya da
          ödemede ikinci kez sayılmaz.
        </ConfirmDialog>
      )}
    </div>
  );
}
