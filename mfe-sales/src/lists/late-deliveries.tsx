import { DAYS_TO_INVOICE, documentsApi, type Direction } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { Notice, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listPathOf } from '../kinds';

export function LateDeliveriesNotice({
  direction,
  className,
}: {
  direction: Direction;
  className?: string;
}): ReactNode {
  const kind = { type: 'delivery', direction } as const;
  const { data } = useApiQuery(documentsApi.listDocuments, {
    query: { ...kind, lateToInvoice: 'true', limit: 1 },
  });
  if (!data?.total) return null;
  return (
    <Notice tone="warn" className={className}>
      {formatNumber(String(data.total))} irsaliyenin faturası {DAYS_TO_INVOICE} gün içinde{' '}
      {direction === 'sale' ? 'kesilmedi' : 'gelmedi'}.{' '}
      <Link
        to={`${listPathOf(kind)}&lateToInvoice=true`}
        className="rounded-sm font-medium whitespace-nowrap underline"
      >
        Gecikenleri göster
      </Link>
    </Notice>
  );
}
