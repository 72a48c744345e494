import { invoicesApi } from '@ta/contracts';
import { endOfMonth, formatMoney, formatNumber } from '@ta/domain';
import { Card, DataTable, EmptyState, Figure, Loaded, TextLink, useApiQuery } from '@ta/ui';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfInvoice, TERMS } from '../directions';
import { DATE, partyColumn, PAYABLE, STATUS } from '../lists/columns';
import { NewInvoiceLink } from '../lists/new-invoice-link';

export function MonthSales(): ReactNode {
  const { data, isError } = useApiQuery(invoicesApi.getTradeSummary, {});
  const sales = data?.thisMonth.sale;
  const from = data && `${data.thisMonth.month}-01`;
  return (
    <Figure
      label="Bu ayın satışları"
      icon={FileText}
      failed={isError}
      value={sales && formatMoney(sales.net)}
      hint={sales && `KDV hariç · ${formatNumber(String(sales.count))} fatura`}
      to={from && `${TERMS.sale.listPath}?status=issued&from=${from}&to=${endOfMonth(from)}`}
    />
  );
}

const LATEST_COUNT = 6;
const COLUMNS = [DATE, partyColumn('Müşteri'), STATUS, PAYABLE];

export function LatestInvoices(): ReactNode {
  const latest = useApiQuery(invoicesApi.listInvoices, {
    query: { direction: 'sale', status: 'issued', limit: LATEST_COUNT },
  });
  return (
    <Card
      flush
      title="Son faturalar"
      className="h-full"
      actions={<TextLink to={TERMS.sale.listPath}>Tüm satışlar</TextLink>}
    >
      <Loaded query={latest}>
        {({ items }) =>
          items.length > 0 ? (
            <DataTable label="Son faturalar" columns={COLUMNS} rows={items} rowHref={pathOfInvoice} />
          ) : (
            <EmptyState
              icon={FileText}
              title="Henüz satış faturası yok"
              action={<NewInvoiceLink direction="sale" variant="secondary" />}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
