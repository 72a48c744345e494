import {
  MAY_SEE_BOOKS,
  openItemsApi,
  PAYMENT_DIRECTION_NAMES,
  PAYMENT_METHOD_NAMES,
  paymentsApi,
  type Payment,
  type Settlement,
} from '@ta/contracts';
import { formatDate, formatMoney, formatNumber } from '@ta/domain';
import {
  Amount,
  Button,
  Card,
  DataTable,
  Facts,
  isZero,
  Loaded,
  Notice,
  Page,
  TextLink,
  useApiQuery,
  useCan,
  useCommand,
  useToast,
  type Column,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { ChequeCard } from '../cheques/cheque-card';
import { ACCOUNTING, DocumentLink, PartyLink } from '../links';
import { moneyAccountHref } from '../treasury/paths';
import { RecordLayout } from '../treasury/record-layout';
import { ReversalNotice, ReverseButton } from '../treasury/reversal';
import { ExchangeVatCard } from './exchange-vat-card';

const ALLOCATION_COLUMNS: Column<Settlement>[] = [
  { header: 'Belge', grow: true, cell: ({ source }) => <DocumentLink source={source} /> },
  { header: 'Kapanış tarihi', from: 'sm', cell: ({ date }) => formatDate(date) },
  { header: 'Düşülen tutar', numeric: true, cell: ({ amount }) => <Amount value={amount} /> },
];

export function PaymentPage(): ReactNode {
  const { id = '' } = useParams();
  const seesBooks = useCan()(MAY_SEE_BOOKS);
  return (
    <Loaded query={useApiQuery(paymentsApi.getPayment, { params: { id } })}>
      {(payment) => (
        <Page
          title={`${PAYMENT_DIRECTION_NAMES[payment.direction]} ${payment.number}`}
          back={
            seesBooks
              ? { to: `${ACCOUNTING}/payments`, label: 'Tahsilat ve ödemeler' }
              : { to: `/modules/customers/${payment.partyId}`, label: payment.partyName }
          }
          actions={
            isReversible(payment) && (
              <ReverseButton
                route={paymentsApi.reversePayment}
                record={payment}
                effect="Kapattığı belgeler yeniden açılır."
              />
            )
          }
        >
          <ReversalNotice reversal={payment.reversal} />
          <RecordLayout
            id={id}
            side={
              <>
                <Details payment={payment} />
                {payment.cheque && <ChequeCard cheque={payment.cheque} />}
              </>
            }
          >
            <Allocations payment={payment} />
            <ExchangeVatCard rows={payment.exchangeVat} />
          </RecordLayout>
        </Page>
      )}
    </Loaded>
  );
}

/** A paper that has moved on is dealt with by its own actions. */
const isReversible = ({ id, cheque }: Payment): boolean =>
  !cheque || (cheque.id === id ? ['portfolio', 'issued'] : ['endorsed']).includes(cheque.state);

function Details({ payment }: { payment: Payment }): ReactNode {
  const { foreign, accountId, accountName } = payment;
  const seesBooks = useCan()(MAY_SEE_BOOKS);
  const facts: [string, ReactNode][] = [
    ['Cari', <PartyLink id={payment.partyId} name={payment.partyName} />],
    ['Tarih', formatDate(payment.date)],
    ['Ödeme şekli', PAYMENT_METHOD_NAMES[payment.method]],
  ];
  if (accountId)
    facts.push([
      'Hesap',
      seesBooks ? <TextLink to={moneyAccountHref(accountId)}>{accountName}</TextLink> : accountName,
    ]);
  if (foreign)
    facts.push(['Kur', formatNumber(foreign.exchangeRate, 4)], ['TL karşılığı', formatMoney(payment.amount)]);
  return (
    <Card>
      <Amount
        value={(foreign ?? payment).amount}
        currency={foreign?.currency}
        className="mb-3 block text-2xl font-semibold tracking-tight"
      />
      <Facts facts={[...facts, ['Açıklama', payment.note]]} />
    </Card>
  );
}

function Credit({ payment: { id, partyId, direction, unallocated } }: { payment: Payment }): ReactNode {
  const toast = useToast();
  const enabled = useCan()(paymentsApi.allocatePayment);
  const waiting = useApiQuery(
    openItemsApi.listOpenItems,
    { params: { id: partyId }, query: { direction } },
    { enabled },
  );
  const allocate = useCommand(paymentsApi.allocatePayment, () => toast('Tutar açık belgelerden düşüldü'));
  return (
    <Notice tone="info">
      <div className="flex flex-wrap items-center justify-between gap-2">
        {formatMoney(unallocated)} henüz bir belgeden düşülmedi; carinin bakiyesinde duruyor.
        {Boolean(waiting.data?.total) && (
          <Button size="sm" busy={allocate.isPending} onClick={() => allocate.mutate({ params: { id } })}>
            Açık belgelerden düş
          </Button>
        )}
      </div>
    </Notice>
  );
}

function Allocations({ payment }: { payment: Payment }): ReactNode {
  const { allocations, unallocated } = payment;
  return (
    <>
      {!isZero(unallocated) && <Credit payment={payment} />}
      {allocations.length > 0 && (
        <Card flush title="Düşüldüğü belgeler">
          <DataTable label="Düşüldüğü belgeler" columns={ALLOCATION_COLUMNS} rows={allocations} />
        </Card>
      )}
    </>
  );
}
