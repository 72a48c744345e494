import { allOf, type InvoicePayments, type TradeDocument } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, ButtonLink, Card, isZero, Loaded, useCan } from '@ta/ui';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { paymentDirectionOf } from '../kinds';
import { useInvoicePayments } from './use-invoice-payments';

export function PaymentsCard({ document }: { document: TradeDocument }): ReactNode {
  const payments = useInvoicePayments(document.id);
  return (
    <Card title="Ödeme durumu">
      <Loaded query={payments}>
        {(data) =>
          data ? (
            <Payments document={document} payments={data} />
          ) : (
            <p className="text-table text-muted">Belge muhasebeye işleniyor…</p>
          )
        }
      </Loaded>
    </Card>
  );
}

function Payments({ document, payments }: { document: TradeDocument; payments: InvoicePayments }): ReactNode {
  const settledBy = paymentDirectionOf(document);
  const maySettle = useCan()(allOf('customers:view', 'customers:edit'));
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-end justify-between gap-2">
        <dl>
          <dt className="text-xs text-muted">Kalan</dt>
          <dd className="text-xl font-semibold tracking-tight">
            <Amount value={(payments.foreign ?? payments).open} currency={payments.foreign?.currency} />
          </dd>
        </dl>
        {maySettle && !isZero(payments.open) && (
          <ButtonLink
            icon={HandCoins}
            to={`/modules/customers/payment?partyId=${document.partyId}&documentId=${document.id}&direction=${settledBy}`}
          >
            {settledBy === 'in' ? 'Tahsilat al' : 'Ödeme yap'}
          </ButtonLink>
        )}
      </div>
      {payments.settlements.length > 0 && (
        <ul aria-label="Ödemeler" className="flex flex-col gap-1.5 border-t pt-3 text-table">
          {payments.settlements.map(({ source, date, amount }) => (
            <li key={source.id} className="flex gap-2 tabular-nums">
              {formatDate(date)}
              <span className="min-w-0 flex-1 truncate text-muted">{source.number}</span>
              <Amount value={amount} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
