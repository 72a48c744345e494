import {
  PAYMENT_DIRECTION_NAMES,
  PAYMENT_METHOD_NAMES,
  paymentsApi,
  type PaymentDirection,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Blank, choicesOf, List, Page, type ListColumn } from '@ta/ui';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { paymentHref } from '../links';
import { PaymentButtons } from './payment-buttons';

type PaymentColumn = ListColumn<typeof paymentsApi.listPayments>;

const amountIn = (direction: PaymentDirection): PaymentColumn => ({
  header: PAYMENT_DIRECTION_NAMES[direction],
  numeric: true,
  cell: (payment) => (payment.direction === direction ? <Amount value={payment.amount} /> : <Blank />),
  footer: ({ totals }) => <Amount value={totals[direction]} />,
});

const COLUMNS: PaymentColumn[] = [
  {
    header: 'Tarih',
    sort: 'date',
    from: 'sm',
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
  },
  {
    header: 'No',
    from: 'lg',
    cell: ({ number }) => <span className="text-muted tabular-nums">{number}</span>,
  },
  {
    header: 'Cari',
    grow: true,
    link: true,
    cell: ({ partyName, note, date }) => (
      <>
        {partyName}
        {note && <span className="ml-2 font-normal text-muted">{note}</span>}
        <span className="block pb-1 text-xs font-normal text-muted sm:hidden">{formatDate(date)}</span>
      </>
    ),
    footer: () => 'Toplam',
  },
  { header: 'Ödeme şekli', from: 'md', cell: ({ method }) => PAYMENT_METHOD_NAMES[method] },
  amountIn('in'),
  amountIn('out'),
];

export function PaymentListPage(): ReactNode {
  return (
    <Page
      title="Tahsilat ve ödemeler"
      description="Nakit, banka ve çekle alınan ve ödenen para"
      actions={<PaymentButtons />}
    >
      <List
        route={paymentsApi.listPayments}
        label="Tahsilat ve ödemeler"
        columns={COLUMNS}
        rowHref={({ id }) => paymentHref(id)}
        search="Cari, numara ya da açıklama"
        dates
        filters={[
          { name: 'direction', label: 'İşlem', all: 'Tümü', choices: choicesOf(PAYMENT_DIRECTION_NAMES) },
          {
            name: 'method',
            label: 'Ödeme şekli',
            all: 'Tüm ödeme şekilleri',
            asSelect: true,
            choices: choicesOf(PAYMENT_METHOD_NAMES),
          },
        ]}
        empty={{
          icon: Wallet,
          title: 'Henüz tahsilat ya da ödeme yok',
          description: 'Aldığınız ve ödediğiniz para, vadesi en eski faturadan başlayarak düşülür.',
          action: <PaymentButtons />,
        }}
      />
    </Page>
  );
}
