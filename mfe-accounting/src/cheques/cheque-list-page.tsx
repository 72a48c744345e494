import { allOf, CHEQUE_STATE_NAMES, chequesApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, ButtonLink, choicesOf, List, Page, useCan, type ListColumn } from '@ta/ui';
import { Banknote, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { paymentHref } from '../links';
import { ChequeActions } from './cheque-actions';
import { ChequeBadge } from './cheque-card';

const COLUMNS: ListColumn<typeof chequesApi.listCheques>[] = [
  {
    header: 'Vade',
    sort: 'dueDate',
    from: 'sm',
    cell: ({ dueDate }) => <span className="tabular-nums">{formatDate(dueDate)}</span>,
  },
  {
    header: 'Cari',
    grow: true,
    link: true,
    cell: (cheque) => (
      <>
        {cheque.partyName}
        <span className="flex items-center gap-2 pb-1 text-xs font-normal text-muted sm:hidden">
          {formatDate(cheque.dueDate)} <ChequeBadge cheque={cheque} />
        </span>
      </>
    ),
    footer: () => 'Toplam',
  },
  { header: 'Banka', from: 'xl', cell: ({ bank }) => bank },
  {
    header: 'Çek no',
    from: 'lg',
    cell: ({ number }) => <span className="text-muted tabular-nums">{number}</span>,
  },
  { header: 'Durum', from: 'sm', cell: (cheque) => <ChequeBadge cheque={cheque} /> },
  {
    header: 'Tutar',
    numeric: true,
    sort: 'amount',
    cell: ({ amount }) => <Amount value={amount} />,
    footer: ({ totals }) => <Amount value={totals.amount} />,
  },
  { header: 'İşlem', from: 'md', cell: (cheque) => <ChequeActions cheque={cheque} /> },
];

export function ChequeListPage(): ReactNode {
  const add = useCan()(allOf('customers:view', 'customers:edit')) && (
    <ButtonLink variant="primary" icon={Plus} to="/modules/customers/payment?direction=in&method=cheque">
      Çek al
    </ButtonLink>
  );
  return (
    <Page title="Çekler" description="Müşterilerden aldığınız çekler, vade sırasıyla" actions={add}>
      <List
        route={chequesApi.listCheques}
        label="Çekler"
        columns={COLUMNS}
        rowHref={({ id }) => paymentHref(id)}
        search="Cari, banka ya da çek numarası"
        dates
        filters={[{ name: 'state', label: 'Durum', all: 'Tümü', choices: choicesOf(CHEQUE_STATE_NAMES) }]}
        empty={{
          icon: Banknote,
          title: 'Henüz çek yok',
          description: 'Çekle aldığınız tahsilatlar, çek tahsil edilene kadar portföyünüzde durur.',
          action: add,
        }}
      />
    </Page>
  );
}
