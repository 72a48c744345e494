import type { ProductLabel } from '@ta/contracts';
import type { Column } from '@ta/ui';

/** How every table of products begins. */
export const PRODUCT_COLUMNS: Column<Pick<ProductLabel, 'code' | 'name'>, unknown>[] = [
  {
    header: 'Kod',
    sort: 'code',
    from: 'md',
    cell: ({ code }) => <span className="block max-w-40 truncate text-muted tabular-nums">{code}</span>,
  },
  {
    header: 'Ürün adı',
    sort: 'name',
    grow: true,
    link: true,
    cell: ({ name }) => name,
    footer: () => 'Toplam',
  },
];
