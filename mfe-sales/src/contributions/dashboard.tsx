import { documentsApi } from '@ta/contracts';
import { Card, DataTable, EmptyState, Loaded, TextLink, useApiQuery } from '@ta/ui';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfDocument, SIDES } from '../kinds';
import { DATE, partyColumn, PAYABLE, STATUS } from '../lists/columns';
import { LateDeliveriesNotice } from '../lists/late-deliveries';
import { NewDocumentLink } from '../lists/new-document-link';

const SALES_INVOICE = { type: 'invoice', direction: 'sale' } as const;
const LATEST_COUNT = 6;
const COLUMNS = [DATE, partyColumn('Müşteri'), STATUS, PAYABLE];

export function LatestInvoices(): ReactNode {
  const latest = useApiQuery(documentsApi.listDocuments, {
    query: { ...SALES_INVOICE, status: 'issued', limit: LATEST_COUNT },
  });
  return (
    <Card
      flush
      title="Son faturalar"
      className="h-full"
      actions={<TextLink to={SIDES.sale.listPath}>Tüm satışlar</TextLink>}
    >
      <LateDeliveriesNotice direction="sale" className="m-3" />
      <Loaded query={latest}>
        {({ items }) =>
          items.length > 0 ? (
            <DataTable label="Son faturalar" columns={COLUMNS} rows={items} rowHref={pathOfDocument} />
          ) : (
            <EmptyState
              icon={FileText}
              title="Henüz satış faturası yok"
              action={<NewDocumentLink kind={SALES_INVOICE} variant="secondary" />}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
