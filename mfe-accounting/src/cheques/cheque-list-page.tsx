import {
  allOf,
  CHEQUE_KIND_NAMES,
  CHEQUE_STATE_NAMES,
  chequesApi,
  type ChequeState,
  type PaymentDirection,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Blank, ButtonLink, choicesOf, List, Page, Tabs, useCan, type ListColumn } from '@ta/ui';
import { ArrowDownLeft, ArrowUpRight, Banknote } from 'lucide-react';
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
  { header: 'Tür', from: 'lg', cell: ({ kind }) => CHEQUE_KIND_NAMES[kind] },
  { header: 'Banka', from: 'xl', cell: ({ bank }) => bank ?? <Blank /> },
  {
    header: 'No',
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
  { header: 'İşlem', exported: [], from: 'md', cell: (cheque) => <ChequeActions folded cheque={cheque} /> },
];

const SIDES: Record<PaymentDirection, { title: string; states: ChequeState[]; empty: string }> = {
  in: {
    title: 'Alınan',
    states: ['portfolio', 'at-bank', 'endorsed', 'collected', 'paid', 'bounced', 'returned', 'cancelled'],
    empty: 'Müşteriden aldığınız çek ve senetler, tahsil ya da ciro edilene kadar portföyünüzde durur.',
  },
  out: {
    title: 'Verilen',
    states: ['issued', 'paid', 'bounced', 'returned', 'cancelled'],
    empty: 'Kendi çek ve senetleriniz, ödenene kadar vade sırasıyla burada izlenir.',
  },
};

export function ChequeListPage(): ReactNode {
  const buttons = useCan()(allOf('customers:view', 'customers:edit')) && (
    <>
      <ButtonLink icon={ArrowUpRight} to="/modules/customers/payment?direction=out&method=cheque">
        Çek / senet ver
      </ButtonLink>
      <ButtonLink
        variant="primary"
        icon={ArrowDownLeft}
        to="/modules/customers/payment?direction=in&method=cheque"
      >
        Çek / senet al
      </ButtonLink>
    </>
  );
  const tabs = (['in', 'out'] as const).map((id) => ({
    id,
    title: SIDES[id].title,
    content: <ChequeList direction={id} />,
  }));
  return (
    <Page
      title="Çek ve senetler"
      description="Aldığınız ve verdiğiniz çek ve senetler, vade sırasıyla"
      actions={buttons}
    >
      <Tabs label="Çek ve senetler" tabs={tabs} />
    </Page>
  );
}

function ChequeList({ direction }: { direction: PaymentDirection }): ReactNode {
  const { title, states, empty } = SIDES[direction];
  const stateChoices = states.map((value) => ({ value, label: CHEQUE_STATE_NAMES[value] }));
  return (
    <List
      route={chequesApi.listCheques}
      fixed={{ query: { direction } }}
      label={`${title} çek ve senetler`}
      columns={COLUMNS}
      rowHref={({ id }) => paymentHref(id)}
      search="Cari, banka ya da numara"
      dates
      filters={[
        { name: 'kind', label: 'Tür', all: 'Tümü', choices: choicesOf(CHEQUE_KIND_NAMES) },
        { name: 'state', label: 'Durum', all: 'Tüm durumlar', asSelect: true, choices: stateChoices },
      ]}
      empty={{ icon: Banknote, title: 'Henüz çek ya da senet yok', description: empty }}
    />
  );
}
