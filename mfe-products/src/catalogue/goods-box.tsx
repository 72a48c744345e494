import { hasBarcode, itemsApi, type Item } from '@ta/contracts';
import { fold } from '@ta/domain';
import { Combobox, queryKeyOf, useApi, type ComboboxProps } from '@ta/ui';
import type { ReactNode } from 'react';

const OPTION_COUNT = 8;

/** Picks goods by name, code or barcode. An exact code or barcode comes first, since Enter takes the first match. */
export function GoodsBox(
  props: Omit<ComboboxProps<Item>, 'searchKey' | 'search' | 'renderOption'>,
): ReactNode {
  const api = useApi();

  async function search(q: string, signal: AbortSignal): Promise<Item[]> {
    const { items } = await api(
      itemsApi.listItems,
      { query: { q, kind: 'goods', limit: OPTION_COUNT } },
      { signal },
    );
    const rank = (item: Item): number => (hasBarcode(item, q) || fold(item.code) === fold(q) ? 0 : 1);
    return items.toSorted((a, b) => rank(a) - rank(b));
  }

  return (
    <Combobox<Item>
      placeholder="Ad, kod ya da barkod"
      {...props}
      searchKey={queryKeyOf(itemsApi.listItems, 'goods-box')}
      search={search}
      renderOption={({ name, code }) => (
        <>
          <span className="min-w-0 flex-1 truncate font-medium">{name}</span>
          <span className="max-w-32 truncate text-xs text-muted">{code}</span>
        </>
      )}
    />
  );
}
