import type { InvoiceRow } from '@ta/contracts';
import { Badge, isZero } from '@ta/ui';
import type { ReactNode } from 'react';
import { useInvoicePayments } from './use-invoice-payments';

export function InvoiceStatus({ invoice }: { invoice: Pick<InvoiceRow, 'id' | 'status'> }): ReactNode {
  return invoice.status === 'draft' ? <Badge>Taslak</Badge> : <PaymentStatus id={invoice.id} />;
}

function PaymentStatus({ id }: { id: string }): ReactNode {
  const { data: payments, isPending } = useInvoicePayments(id);
  if (isPending)
    return <span className="inline-block h-4 w-16 animate-pulse rounded-md bg-hover align-middle" />;
  // Without an answer from the books, say only what is known.
  if (!payments) return <Badge tone="accent">Kesinleşti</Badge>;
  if (isZero(payments.open)) return <Badge tone="good">Ödendi</Badge>;
  if (payments.isOverdue) return <Badge tone="bad">Vadesi geçti</Badge>;
  return isZero(payments.paid) ? <Badge tone="info">Açık</Badge> : <Badge tone="warn">Kısmen ödendi</Badge>;
}
