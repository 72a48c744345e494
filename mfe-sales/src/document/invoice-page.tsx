import { INVOICE_NAMES, invoicesApi, ledgerApi, type Invoice } from '@ta/contracts';
import { Loaded, Notice, Page, useApiQuery, useCan } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { backToList } from '../directions';
import { NewInvoiceLink } from '../lists/new-invoice-link';
import { InvoiceStatus } from '../payments/invoice-status';
import { PaymentsCard } from '../payments/payments-card';
import { DraftActions } from './draft-actions';
import { EntriesCard } from './entries-card';
import { InvoiceSheet } from './invoice-sheet';

export default function InvoicePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery(invoicesApi.getInvoice, { params: { id } });
  return <Loaded query={query}>{(invoice) => <InvoiceView invoice={invoice} />}</Loaded>;
}

function InvoiceView({ invoice }: { invoice: Invoice }): ReactNode {
  const { direction } = invoice;
  const can = useCan();
  const isDraft = invoice.status === 'draft';
  return (
    <Page
      title={invoice.number ? `${INVOICE_NAMES[direction]} ${invoice.number}` : INVOICE_NAMES[direction]}
      badge={<InvoiceStatus invoice={invoice} />}
      back={backToList(direction)}
      actions={
        isDraft ? (
          <DraftActions draft={invoice} />
        ) : (
          <NewInvoiceLink direction={direction} variant="secondary" />
        )
      }
    >
      {isDraft ? (
        <>
          <Notice tone="info">Taslağın numarası yoktur; stoğu, cari hesabı ve muhasebeyi etkilemez.</Notice>
          <InvoiceSheet invoice={invoice} />
        </>
      ) : (
        <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_23rem]">
          <InvoiceSheet invoice={invoice} />
          <div className="flex min-w-0 flex-col gap-4">
            <PaymentsCard invoice={invoice} />
            {can(ledgerApi.listJournalEntries) && <EntriesCard invoiceId={invoice.id} />}
          </div>
        </div>
      )}
    </Page>
  );
}
