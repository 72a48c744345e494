import {
  ledgerApi,
  ENTRY_KIND_NAMES,
  MAY_SEE_BOOKS,
  openItemsApi,
  PAYMENT_DIRECTION_NAMES,
  PAYMENT_METHOD_NAMES,
  paymentsApi,
  type Payment,
  type Settlement,
} from '@ta/contracts';
import { formatDate, formatMoney } from '@ta/domain';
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
import { EntryLines } from '../journal/entry-lines';
import { ACCOUNTING, DocumentLink, entryHref, PartyLink } from '../links';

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
        >
          <div className="grid items-start gap-4 lg:grid-cols-[20rem_minmax(0,1fr)]">
            <div className="flex min-w-0 flex-col gap-4">
              <Details payment={payment} />
              {payment.cheque && <ChequeCard cheque={payment.cheque} />}
            </div>
            <div className="flex min-w-0 flex-col gap-4">
              <Allocations payment={payment} />
              {seesBooks && <Entry paymentId={id} />}
            </div>
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function Details({ payment }: { payment: Payment }): ReactNode {
  return (
    <Card>
      <Amount value={payment.amount} className="mb-3 block text-2xl font-semibold tracking-tight" />
      <Facts
        facts={[
          ['Cari', <PartyLink id={payment.partyId} name={payment.partyName} />],
          ['Tarih', formatDate(payment.date)],
          ['Ödeme şekli', PAYMENT_METHOD_NAMES[payment.method]],
          ['Açıklama', payment.note],
        ]}
      />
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

function Entry({ paymentId }: { paymentId: string }): ReactNode {
  return (
    <Loaded query={useApiQuery(ledgerApi.listJournalEntries, { query: { sourceId: paymentId } })}>
      {({ items }) =>
        items.map((entry) => (
          <Card
            key={entry.id}
            flush
            title="Yevmiye fişi"
            description={`${ENTRY_KIND_NAMES[entry.kind]} · ${formatDate(entry.date)}`}
            actions={<TextLink to={entryHref(entry.id)}>{entry.number}</TextLink>}
          >
            <EntryLines entry={entry} />
          </Card>
        ))
      }
    </Loaded>
  );
}
