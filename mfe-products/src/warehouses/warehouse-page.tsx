import { MAY_MOVE_STOCK, warehousesApi, type StockedWarehouse } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import {
  Amount,
  Button,
  Figure,
  FigureRow,
  List,
  Loaded,
  Menu,
  MenuItem,
  MenuSeparator,
  Page,
  useApiQuery,
  useCan,
  useCommand,
  useToast,
  type ListColumn,
} from '@ta/ui';
import {
  Archive,
  ArchiveRestore,
  ArrowLeftRight,
  ChevronDown,
  ClipboardCheck,
  Package,
  Pencil,
  Star,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { NewCountDialog } from '../counts/new-count-dialog';
import { NewDocumentMenu } from '../documents/new-document-menu';
import { LEDGER, pathOfProduct, WAREHOUSES } from '../paths';
import { PRODUCT_COLUMNS } from '../stock/product-columns';
import { Quantity } from '../stock/stock-figures';
import { WarehouseBadge } from './warehouse-badge';

const COLUMNS: ListColumn<typeof warehousesApi.listWarehouseStock>[] = [
  ...PRODUCT_COLUMNS.map((column) => ({ ...column, footer: undefined })),
  {
    header: 'Eldeki',
    numeric: true,
    cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit} />,
  },
  {
    header: 'Ayrılan',
    numeric: true,
    from: 'lg',
    cell: ({ held, unit }) => <Quantity blankIfZero value={held} unit={unit} />,
  },
  { header: 'Değer', numeric: true, from: 'sm', cell: ({ value }) => <Amount value={value} /> },
];

export function WarehousePage(): ReactNode {
  const { id = '' } = useParams();
  const mayMove = useCan()(MAY_MOVE_STOCK);
  return (
    <Loaded query={useApiQuery(warehousesApi.getWarehouse, { params: { id } })}>
      {(warehouse) => (
        <Page
          title={warehouse.name}
          badge={<WarehouseBadge warehouse={warehouse} />}
          description={[warehouse.address, warehouse.note].filter(Boolean).join(' · ')}
          back={{ to: WAREHOUSES, label: 'Depolar' }}
          actions={mayMove && <Actions warehouse={warehouse} />}
        >
          <FigureRow>
            <Figure
              label="Ürün çeşidi"
              value={formatNumber(String(warehouse.productCount))}
              hint="Bu depoda stoğu olanlar"
            />
            <Figure
              label="Stok değeri"
              value={<Amount value={warehouse.value} />}
              hint="Ortalama maliyetle"
            />
          </FigureRow>
          <List
            route={warehousesApi.listWarehouseStock}
            label="Depodaki ürünler"
            fixed={{ params: { id } }}
            columns={COLUMNS}
            rowHref={pathOfProduct}
            search="Ad, kod, barkod"
            empty={{
              icon: Package,
              title: 'Bu depo boş',
              description: warehouse.isArchived
                ? 'Ürün girmek için önce arşivden çıkarın.'
                : 'Transfer, açılış stoğu ya da alışla ürün girebilirsiniz.',
            }}
          />
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ warehouse: { id, isArchived, isDefault } }: { warehouse: StockedWarehouse }): ReactNode {
  const toast = useToast();
  const navigate = useNavigate();
  const [isCounting, setCounting] = useState(false);
  const makeDefault = useCommand(warehousesApi.makeDefaultWarehouse, ({ name }) =>
    toast(`${name} varsayılan depo oldu`),
  );
  const archive = useCommand(warehousesApi.archiveWarehouse, ({ name }) => toast(`${name} arşivlendi`));
  const restore = useCommand(warehousesApi.restoreWarehouse, ({ name }) =>
    toast(`${name} arşivden çıkarıldı`),
  );
  const args = { params: { id } };

  return (
    <>
      <Menu trigger={<Button icon={ChevronDown}>Diğer</Button>}>
        <MenuItem icon={Pencil} onSelect={() => void navigate(`${WAREHOUSES}/${id}/edit`)}>
          Düzenle
        </MenuItem>
        <MenuItem icon={ArrowLeftRight} onSelect={() => void navigate(`${LEDGER}?warehouseId=${id}`)}>
          Hareketleri göster
        </MenuItem>
        {!isDefault && <MenuSeparator />}
        {isArchived && (
          <MenuItem icon={ArchiveRestore} onSelect={() => restore.mutate(args)}>
            Arşivden çıkar
          </MenuItem>
        )}
        {!isDefault && !isArchived && (
          <>
            <MenuItem icon={Star} onSelect={() => makeDefault.mutate(args)}>
              Varsayılan depo yap
            </MenuItem>
            <MenuItem icon={Archive} onSelect={() => archive.mutate(args)}>
              Arşivle
            </MenuItem>
          </>
        )}
      </Menu>
      {!isArchived && (
        <>
          <Button icon={ClipboardCheck} onClick={() => setCounting(true)}>
            Sayım başlat
          </Button>
          <NewDocumentMenu known={{ warehouseId: id }} />
        </>
      )}
      {isCounting && <NewCountDialog warehouseId={id} onClose={() => setCounting(false)} />}
    </>
  );
}
