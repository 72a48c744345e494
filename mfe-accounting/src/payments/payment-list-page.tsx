import {
  PAYMENT_DIRECTION_NAMES,
  PAYMENT_METHOD_NAMES,
  paymentsApi,
  type PaymentDirection,
} from '@ta/contracts';
import { formatMoneyIn } from '@ta/domain';
import { Amount, Blank, choicesOf, List, Page, type ListColumn } from '@ta/ui';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { paymentHref } from '../links';
import { DATE_COLUMN, NUMBER_COLUMN } from '../treasury/columns';
import { RowTitle } from '../treasury/reversal';
import { PaymentButtons } from './payment-buttons';

type PaymentColumn = ListColumn<typeof paymentsApi.listPayments>;

const amountIn = (direction: PaymentDirection): PaymentColumn => ({
  header: PAYMENT_DIRECTION_NAMES[direction],
  numeric: true,
  cell: (payment) =>
    payment.direction === direction ? (
      <Amount value={payment.amount} className={payment.reversal ? 'text-muted line-through' : ''} />
    ) : (
      <Blank />
    ),
  footer: ({ totals }) => <Amount value={totals[direction]} />,
});

const COLUMNS: PaymentColumn[] = [
  DATE_COLUMN,
  NUMBER_COLUMN,
  {
    header: 'Cari',
    exported: [
      { header: 'Cari', cell: ({ partyName }) => partyName },
      { header: 'Açıklama', cell: ({ note }) => note },
      { header: 'Durum', cell: ({ reversal }) => reversal && 'İptal' },
    ],
    grow: true,
    link: true,
    cell: (payment) => (
      <RowTitle record={payment}>
        {payment.partyName}
        {payment.note && <span className="ml-2 font-normal text-muted">{payment.note}</span>}
      </RowTitle>
    ),
    footer: () => 'Toplam',
  },
  {
    header: 'Ödeme şekli',
    from: 'md',
    cell: ({ method, foreign }) =>
      PAYMENT_METHOD_NAMES[method] + (foreign ? ` · ${formatMoneyIn(foreign.currency, foreign.amount)}` : ''),
  },
  amountIn('in'),
  amountIn('out'),
];

export function PaymentListPage(): ReactNode {
  return (
    <Page
      title="Tahsilat ve ödemeler"
      description="Nakit, banka, kart, çek ve senetle alınan ve ödenen para"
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
