import { workOrdersApi, type WorkOrder, type WorkOrderMaterial, type WorkOrderOutput } from '@ta/contracts';
import { formatDate, formatMoney, formatNumber } from '@ta/domain';
import {
  Amount,
  Badge,
  Blank,
  Card,
  ExportableTable,
  Figure,
  FigureRow,
  IconButton,
  isZero,
  Loaded,
  Notice,
  Page,
  useApiQuery,
  useCan,
  type Column,
} from '@ta/ui';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { Quantity, UnitCost } from '../../stock/stock-figures';
import { WORK_ORDERS } from '../paths';
import { ReversalDialog } from './reversal-dialog';
import { StatusBadge } from './status-badge';
import { WorkOrderActions } from './work-order-actions';

const MAX_NAMED_SHORTAGES = 3;

const MATERIAL_COLUMNS: Column<WorkOrderMaterial>[] = [
  { header: 'Malzeme', grow: true, cell: ({ name }) => name },
  {
    header: 'Planlanan',
    numeric: true,
    cell: ({ planned, unit }) => <Quantity value={planned} unit={unit} />,
  },
  {
    header: 'Harcanan',
    numeric: true,
    from: 'sm',
    cell: ({ used }) => (isZero(used) ? <Blank /> : formatNumber(used)),
  },
  { header: 'Maliyet', numeric: true, from: 'md', cell: ({ cost }) => <Amount value={cost} blankIfZero /> },
  {
    header: 'Depoda',
    numeric: true,
    cell: ({ inStock, missing }) => (
      <>
        {!isZero(missing) && <Badge tone="warn">{formatNumber(missing)} eksik</Badge>} {formatNumber(inStock)}
      </>
    ),
  },
];

export function WorkOrderPage(): ReactNode {
  const { id = '' } = useParams();
  const mayChange = useCan()(workOrdersApi.recordOutput);
  return (
    <Loaded query={useApiQuery(workOrdersApi.getWorkOrder, { params: { id } })}>
      {(order) => (
        <Page
          title={order.name}
          badge={<StatusBadge status={order.status} />}
          description={describe(order)}
          back={WORK_ORDERS}
          actions={mayChange && <WorkOrderActions order={order} />}
        >
          {order.cancellationReason && <Notice tone="info">İptal nedeni: {order.cancellationReason}</Notice>}
          <Shortages order={order} />
          <Figures order={order} />
          <Card flush title="Malzemeler" description="Fire dahil. Üretim kaydedildikçe stoktan düşer.">
            <ExportableTable
              label="Malzemeler"
              columns={MATERIAL_COLUMNS}
              rows={order.materials}
              rowKey={({ productId }) => productId}
              rowHref={({ productId }) => `/products/${productId}`}
            />
          </Card>
          {order.outputs.length > 0 && <Outputs order={order} mayChange={mayChange} />}
        </Page>
      )}
    </Loaded>
  );
}

function describe({ number, warehouseName, dueDate, note }: WorkOrder): string {
  return [number, warehouseName, dueDate && `Termin ${formatDate(dueDate)}`, note]
    .filter(Boolean)
    .join(' · ');
}

function Shortages({ order }: { order: WorkOrder }): ReactNode {
  const names = order.materials.filter(({ missing }) => !isZero(missing)).map(({ name }) => name);
  const unnamed = names.splice(MAX_NAMED_SHORTAGES).length;
  if (names.length === 0) return null;
  return (
    <Notice tone="warn">
      Kalan üretim için depoda yeterli malzeme yok: {names.join(', ')}
      {unnamed > 0 && ` ve ${unnamed} malzeme daha`}.
    </Notice>
  );
}

function Figures({ order }: { order: WorkOrder }): ReactNode {
  const { produced, quantity, unit, costs } = order;
  return (
    <FigureRow>
      <Figure
        label="Üretilen"
        value={<Quantity value={produced} unit={unit} />}
        hint={`Planlanan ${formatNumber(quantity)}`}
      />
      <Figure
        label="Birim maliyet"
        value={isZero(produced) ? <Blank /> : <UnitCost value={costs.unitCost} />}
        hint={isZero(produced) ? 'Üretimle birlikte oluşur' : `Toplam ${formatMoney(costs.total)}`}
      />
      <Figure label="Malzeme" value={<Amount value={costs.materials} />} hint="Stoktaki maliyetiyle" />
      <Figure
        label="İşçilik"
        value={<Amount value={costs.labour} />}
        hint={`Planlanan ${formatMoney(order.plannedLabour)}`}
      />
      <Figure
        label="Genel üretim gideri"
        value={<Amount value={costs.overhead} />}
        hint={`Planlanan ${formatMoney(order.plannedOverhead)}`}
      />
    </FigureRow>
  );
}

function Outputs({ order, mayChange }: { order: WorkOrder; mayChange: boolean }): ReactNode {
  const [undoing, setUndoing] = useState<string | null>(null);
  const costColumn = (
    header: string,
    part: 'materials' | 'labour' | 'overhead',
  ): Column<WorkOrderOutput> => ({
    header,
    numeric: true,
    from: 'lg',
    cell: ({ costs }) => <Amount value={costs[part]} blankIfZero />,
  });
  const columns: Column<WorkOrderOutput>[] = [
    {
      header: 'Tarih',
      grow: true,
      cell: ({ date, reversal }) => (
        <>
          <span className="mr-2 tabular-nums">{formatDate(date)}</span>
          {reversal && <span className="text-muted">{reversal.reason}</span>}
        </>
      ),
    },
    { header: 'Miktar', numeric: true, cell: ({ quantity }) => formatNumber(quantity) },
    costColumn('Malzeme', 'materials'),
    costColumn('İşçilik', 'labour'),
    costColumn('Genel gider', 'overhead'),
    {
      header: 'Birim maliyet',
      numeric: true,
      from: 'sm',
      cell: ({ costs }) => <UnitCost value={costs.unitCost} />,
    },
    { header: 'Toplam', numeric: true, cell: ({ costs }) => <Amount value={costs.total} /> },
    {
      header: 'İşlem',
      exported: [],
      numeric: true,
      cell: ({ id, date, reversal }) =>
        reversal ? (
          <Badge tone="bad">Geri alındı</Badge>
        ) : (
          mayChange && (
            <IconButton
              icon={Undo2}
              label={`${formatDate(date)} tarihli kaydı geri al`}
              onClick={() => setUndoing(id)}
            />
          )
        ),
    },
  ];
  return (
    <Card flush title="Üretim kayıtları">
      <ExportableTable label="Üretim kayıtları" columns={columns} rows={order.outputs} />
      {undoing && <ReversalDialog order={order} outputId={undoing} onClose={() => setUndoing(null)} />}
    </Card>
  );
}
