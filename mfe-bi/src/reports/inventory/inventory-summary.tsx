import { type AbcClass, type InventoryReport } from '@ta/contracts';
import { formatDate, formatMoney, formatNumber } from '@ta/domain';
import { Amount, Blank, Card, Chart, Donut, Figure, FigureRow } from '@ta/ui';
import { Boxes, CalendarClock, Hourglass, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountOf, formatPlotted, labelOfSpan } from '../figures';
import { inventoryReportPath } from '../paths';

const CLASS_MEANINGS: Record<AbcClass, string> = { A: 'ilk %80', B: 'sonraki %15', C: 'kalanı' };
const EMPTY = 'Stokta ürün yok.';

interface Props {
  report: InventoryReport;
}

export function InventoryFigures({ report }: Props): ReactNode {
  const { period, value, usedValue, turnover, coverDays, idle } = report;
  return (
    <FigureRow>
      <Figure
        label="Stok değeri"
        icon={Boxes}
        value={<Amount value={value} />}
        hint={`${formatDate(period.to)} itibarıyla`}
      />
      <Figure
        label="Devir hızı"
        icon={RefreshCw}
        value={turnover ? `${formatNumber(turnover)} kez` : <Blank />}
        hint={`Dönemde çıkan: ${formatMoney(usedValue)}`}
      />
      <Figure
        label="Stok yeterliliği"
        icon={CalendarClock}
        value={coverDays === null ? <Blank /> : formatCountOf(coverDays, 'gün')}
        hint="Dönemin çıkış hızıyla"
      />
      <Figure
        label="Hareketsiz stok"
        icon={Hourglass}
        to={inventoryReportPath({ ...period, pace: 'idle' })}
        value={<Amount value={idle.value} />}
        hint={idle.count > 0 ? `${formatCountOf(idle.count, 'üründe')} çıkış yok` : 'Çıkışı olmayan ürün yok'}
      />
    </FigureRow>
  );
}

export function StockValueChart({ report: { series, grain } }: Props): ReactNode {
  return (
    <Card title="Stok değerinin seyri" description="Ortalama maliyetle">
      <Chart
        kind="area"
        label="Stok değerinin seyri"
        className="h-48"
        categories={series.map(({ to }) => labelOfSpan({ from: to, to }, grain))}
        series={[{ name: 'Stok değeri', values: series.map(({ value }) => Number(value)) }]}
        formatValue={formatPlotted}
      />
    </Card>
  );
}

export function AbcCard({ report: { classes, period } }: Props): ReactNode {
  const slices = classes.map(({ abc, count, value }) => ({
    name: `${abc} sınıfı · ${formatCountOf(count, 'ürün')}`,
    value: Number(value),
    to: inventoryReportPath({ ...period, abc }),
  }));
  return (
    <Card title="ABC analizi" description="Her sınıfta bağlı stok değeri">
      <Donut keepOrder label="ABC analizi" slices={slices} formatValue={formatPlotted} empty={EMPTY} />
      <p className="mt-4 text-xs text-muted">
        Ürünler dönemdeki çıkış maliyetine göre sıralanır:{' '}
        {classes.map(({ abc }) => `${CLASS_MEANINGS[abc]} ${abc}`).join(', ')} sınıfıdır.
      </p>
    </Card>
  );
}

export function StockByCategoryCard({ report: { categories, period } }: Props): ReactNode {
  const slices = categories.map(({ id, name, value }) => ({
    name,
    value: Number(value),
    to: inventoryReportPath({ ...period, category: id }),
  }));
  return (
    <Card title="Kategorilere göre stok değeri">
      <Donut
        label="Kategorilere göre stok değeri"
        slices={slices}
        formatValue={formatPlotted}
        empty={EMPTY}
      />
    </Card>
  );
}
