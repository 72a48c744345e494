import type { Invoice } from '@ta/contracts';
import { formatPercent } from '@ta/domain';
import { Amount, cx, isZero } from '@ta/ui';
import type { ReactNode } from 'react';

export interface ShownTotals extends Pick<Invoice, 'discount' | 'vatByRate' | 'totals' | 'pricesIncludeVat'> {
  subtotal: string;
}

/** The foot of an invoice, the same while it is typed and after it is issued. */
export function TotalsList({
  subtotal,
  discount,
  pricesIncludeVat,
  vatByRate,
  totals,
}: ShownTotals): ReactNode {
  return (
    <dl aria-label="Fatura toplamları" className="flex flex-col gap-1.5 text-table">
      {!isZero(discount) && (
        <>
          <Row label={pricesIncludeVat ? 'Ara toplam (KDV dahil)' : 'Ara toplam'} value={subtotal} />
          <Row label="Genel iskonto" value={`-${discount}`} />
        </>
      )}
      <Row label="Matrah" value={totals.net} />
      {vatByRate.map(({ rate, vat }) => (
        <Row key={rate} label={`KDV ${formatPercent(rate)}`} value={vat} />
      ))}
      {!isZero(totals.withheld) && <Row label="KDV tevkifatı" value={`-${totals.withheld}`} />}
      <Row isFinal label="Ödenecek tutar" value={totals.payable} />
    </dl>
  );
}

function Row({
  label,
  value,
  isFinal = false,
}: {
  label: string;
  value: string;
  isFinal?: boolean;
}): ReactNode {
  return (
    <div
      className={cx(
        'flex items-baseline justify-between gap-4',
        isFinal && 'mt-1 border-t pt-2.5 font-semibold',
      )}
    >
      <dt className={isFinal ? 'text-sm' : 'text-muted'}>{label}</dt>
      <dd className={cx(isFinal && 'text-xl tracking-tight')}>
        <Amount value={value} />
      </dd>
    </div>
  );
}
