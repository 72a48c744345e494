import { stockReportsApi, type Item } from '@ta/contracts';
import { formatDate, formatMoney, UNIT_NAMES } from '@ta/domain';
import { Card, Chart, Loaded, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';

export function CostCard({ item: { id, unit } }: { item: Item }): ReactNode {
  const history = useApiQuery(stockReportsApi.getCostHistory, { params: { id } });
  // One point draws no line, and the figure above already says it.
  if (history.data && history.data.items.length < 2) return null;
  return (
    <Card
      title="Maliyet seyri"
      description={`Her girişten sonra ${UNIT_NAMES[unit]} başına ortalama maliyet`}
    >
      <Loaded query={history}>
        {({ items }) => (
          <Chart
            kind="area"
            label="Maliyet seyri"
            className="h-40"
            categories={items.map(({ date }) => formatDate(date))}
            series={[
              { name: 'Ortalama maliyet', values: items.map(({ averageCost }) => Number(averageCost)) },
            ]}
            formatValue={(cost) => formatMoney(cost.toFixed(cost < 1 ? 4 : 2))}
          />
        )}
      </Loaded>
    </Card>
  );
}
