import { stockApi } from '@ta/contracts';
import { Notice, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';

/** Warns that costs on the page are still catching up with a backdated move: one product's, or any. */
export function RecostNotice({ productId }: { productId?: string }): ReactNode {
  const { data } = useApiQuery(stockApi.listRecosts, {});
  const isWaiting = data?.items.some((item) => !productId || item.productId === productId);
  if (!data || !isWaiting) return null;
  return (
    <Notice tone="info">
      Geçmiş tarihli bir hareket nedeniyle {productId ? 'bu' : data.total} ürünün maliyeti yeniden
      hesaplanıyor. Miktarlar günceldir; tutarlar hesaplama bitince kendiliğinden yenilenir.
    </Notice>
  );
}
