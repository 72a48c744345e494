import type { DocumentProgress, DocumentRow } from '@ta/contracts';
import { Badge, isZero, useToday, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';
import { useInvoicePayments } from '../payments/use-invoice-payments';

type Standing = [word: string, tone: Tone];

const SETTLED: Record<Exclude<DocumentRow['status'], 'issued'>, Standing> = {
  draft: ['Taslak', 'neutral'],
  accepted: ['Kabul edildi', 'good'],
  rejected: ['Reddedildi', 'neutral'],
  closed: ['Kapatıldı', 'neutral'],
  cancelled: ['İptal edildi', 'neutral'],
};

const ORDER: Record<DocumentProgress, Standing> = {
  none: ['Teslimat bekliyor', 'info'],
  part: ['Kısmen teslim edildi', 'warn'],
  all: ['Teslim edildi', 'good'],
};

const DELIVERY: Record<DocumentProgress, Standing> = {
  none: ['Fatura bekliyor', 'info'],
  part: ['Kısmen faturalandı', 'warn'],
  all: ['Faturalandı', 'good'],
};

/** Null for an invoice whose standing is how much of it is paid. */
function standingOf(
  { type, status, progress, dueDate, invoiceBy }: DocumentRow,
  today: string,
): Standing | null {
  if (status !== 'issued') return SETTLED[status];
  switch (type) {
    case 'quote':
      return dueDate < today ? ['Süresi doldu', 'warn'] : ['Yanıt bekliyor', 'info'];
    case 'order':
      return ORDER[progress];
    case 'delivery':
      return invoiceBy && invoiceBy < today ? ['Faturası gecikti', 'bad'] : DELIVERY[progress];
    case 'invoice':
      return progress === 'all' ? ['İade edildi', 'neutral'] : null;
    case 'return':
      return ['Kesinleşti', 'accent'];
  }
}

export function DocumentStatus({ document }: { document: DocumentRow }): ReactNode {
  const standing = standingOf(document, useToday());
  return standing ? <Badge tone={standing[1]}>{standing[0]}</Badge> : <PaymentStatus id={document.id} />;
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
