import type { SalesReport } from '@ta/contracts';
import { formatMoney } from '@ta/domain';
import { Amount, Figure, FigureRow } from '@ta/ui';
import { BadgePercent, Coins, TrendingUp, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Change, Percent } from '../figures';

function Comparison({ change = null, prior }: { change?: string | null; prior: ReactNode }): ReactNode {
  return (
    <>
      {change !== null && <Change value={change} className="mr-1.5" />}
      <span className="inline-block">Önceki: {prior}</span>
    </>
  );
}

export function SalesFigures({ report }: { report: SalesReport }): ReactNode {
  const { totals, priorTotals: prior, change } = report;
  return (
    <FigureRow>
      <Figure
        label="Net satış"
        icon={TrendingUp}
        value={<Amount value={totals.net} />}
        hint={<Comparison change={change.net} prior={formatMoney(prior.net)} />}
      />
      <Figure
        label="Brüt kâr"
        icon={Coins}
        value={<Amount value={totals.profit} />}
        hint={<Comparison change={change.profit} prior={formatMoney(prior.profit)} />}
      />
      <Figure
        label="Brüt kâr marjı"
        icon={BadgePercent}
        value={<Percent value={totals.margin} />}
        hint={<Comparison prior={<Percent value={prior.margin} />} />}
      />
      <Figure
        label="İadeler"
        icon={Undo2}
        value={<Amount value={totals.returned} />}
        hint={<Comparison prior={formatMoney(prior.returned)} />}
      />
    </FigureRow>
  );
}
