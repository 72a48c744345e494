import { stockApi } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { Amount, Figure, useApiQuery } from '@ta/ui';
import { Boxes } from 'lucide-react';
import type { ReactNode } from 'react';

export function StockValueFigure(): ReactNode {
  const { data, isError } = useApiQuery(stockApi.getStockSummary, {});
  const counts: [count: number | undefined, what: string][] = [
    [data?.inStock, 'ürün stokta'],
    [data?.outOfStock, 'üründe stok yok'],
  ];
  const hint = counts
    .flatMap(([count, what]) => (count ? `${formatNumber(String(count))} ${what}` : []))
    .join(', ');
  return (
    <Figure
      label="Stok değeri"
      icon={Boxes}
      to="/modules/products?sort=-value"
      failed={isError}
      value={data && <Amount value={data.value} />}
      hint={data && (hint || 'Henüz stoklu ürün yok')}
    />
  );
}
