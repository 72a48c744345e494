import type { FreightSpread } from '@ta/contracts';
import { Amount, DataTable, type Column } from '@ta/ui';
import type { ReactNode } from 'react';

const COLUMNS: Column<FreightSpread['shares'][number]>[] = [
  { header: 'Ürün', grow: true, cell: ({ name }) => name },
  { header: 'Nakliye payı', numeric: true, cell: ({ amount }) => <Amount value={amount} /> },
];

export function FreightShares({ shares }: Pick<FreightSpread, 'shares'>): ReactNode {
  return <DataTable label="Nakliye payları" columns={COLUMNS} rows={shares} />;
}
