import { recipesApi } from '@ta/contracts';
import { Badge, List, type ListColumn } from '@ta/ui';
import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { Quantity, UnitCost } from '../../stock/stock-figures';
import { pathOfRecipe } from '../paths';

const COLUMNS: ListColumn<typeof recipesApi.listRecipes>[] = [
  {
    header: 'Kod',
    sort: 'code',
    from: 'md',
    cell: ({ code }) => <span className="block max-w-40 truncate text-muted tabular-nums">{code}</span>,
  },
  { header: 'Ürün', sort: 'name', grow: true, link: true, cell: ({ name }) => name },
  {
    header: 'Parti',
    numeric: true,
    from: 'sm',
    cell: ({ batch, unit }) => <Quantity value={batch} unit={unit} />,
  },
  { header: 'Malzeme', numeric: true, from: 'sm', cell: ({ componentCount }) => componentCount },
  { header: 'Kademe', numeric: true, from: 'md', cell: ({ levels }) => levels },
  {
    header: 'Tahmini birim maliyet',
    numeric: true,
    cell: ({ unitCost, isFullyPriced }) => (
      <>
        {!isFullyPriced && <Badge tone="warn">Fiyat eksik</Badge>} <UnitCost value={unitCost} />
      </>
    ),
  },
];

export function RecipeList({ firstAction }: { firstAction: ReactNode }): ReactNode {
  return (
    <List
      route={recipesApi.listRecipes}
      label="Reçeteler"
      columns={COLUMNS}
      rowHref={({ id }) => pathOfRecipe(id)}
      search="Ürün adı, kod"
      empty={{
        icon: ListTree,
        title: 'Henüz reçete yok',
        description: 'Reçete, bir ürünün hangi malzemelerden ne kadar kullanılarak üretildiğini söyler.',
        action: firstAction,
      }}
    />
  );
}
