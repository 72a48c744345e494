import type { DocumentType, TradeDocument } from '@ta/contracts';
import { formatPercent, money, sumBy } from '@ta/domain';
import { Amount, cx, isZero } from '@ta/ui';
import type { ReactNode } from 'react';
import { TYPES } from '../kinds';

export interface ShownTotals extends Pick<
  TradeDocument,
  'type' | 'currency' | 'discount' | 'totals' | 'pricesIncludeVat'
> {
  subtotal: string;
  vatByRate: { rate: string; vat: string }[];
  /** Null in lira, and until there is a rate. */
  payableInLira: string | null;
}

export function shownTotalsOf(document: TradeDocument): ShownTotals {
  return {
    ...document,
    subtotal: money.format(sumBy(document.lines, (line) => money.parse(line.amount))),
    payableInLira: document.currency === 'TRY' ? null : document.inLira.payable,
  };
}

const FINAL_LABELS: Partial<Record<DocumentType, string>> = {
  invoice: 'Ödenecek tutar',
  return: 'İade tutarı',
};

/** The foot of a document, the same while it is typed and after it is issued. */
export function TotalsList(shown: ShownTotals): ReactNode {
  const { type, currency, subtotal, discount, pricesIncludeVat, vatByRate, totals, payableInLira } = shown;
  const row = (label: string, value: string): ReactNode => (
    <Row key={label} label={label}>
      <Amount currency={currency} value={value} />
    </Row>
  );
  return (
    <dl aria-label={`${TYPES[type].noun} toplamları`} className="flex flex-col gap-1.5 text-table">
      {!isZero(discount) && [
        row(pricesIncludeVat ? 'Ara toplam (KDV dahil)' : 'Ara toplam', subtotal),
        row('Genel iskonto', `-${discount}`),
      ]}
      {row('Matrah', totals.net)}
      {vatByRate.map(({ rate, vat }) => row(`KDV ${formatPercent(rate)}`, vat))}
      {!isZero(totals.withheld) && row('KDV tevkifatı', `-${totals.withheld}`)}
      <Row isFinal label={FINAL_LABELS[type] ?? 'Genel toplam'}>
        <Amount currency={currency} value={totals.payable} />
      </Row>
      {payableInLira && (
        <Row label="TL karşılığı">
          <Amount value={payableInLira} />
        </Row>
      )}
    </dl>
  );
}

function Row({
  label,
  isFinal = false,
  children,
}: {
  label: string;
  isFinal?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={cx(
        'flex items-baseline justify-between gap-4',
        isFinal && 'mt-1 border-t pt-2.5 font-semibold',
      )}
    >
      <dt className={isFinal ? 'text-sm' : 'text-muted'}>{label}</dt>
      <dd className={cx(isFinal && 'text-xl tracking-tight')}>{children}</dd>
    </div>
  );
}
