import {
  itemsApi,
  MAY_SEE_CUSTOMERS,
  partiesApi,
  priceExportApi,
  priceListsApi,
  pricesImport,
  type ListPrice,
  type PriceList,
} from '@ta/contracts';
import { divideHalfUp, formatPercent, HUNDRED_PERCENT, percent, unitPrice, UNIT_NAMES } from '@ta/domain';
import {
  Amount,
  Blank,
  Button,
  ButtonLink,
  ConfirmDialog,
  IconButton,
  List,
  Loaded,
  Page,
  useApiQuery,
  useCan,
  useCommand,
  useImportWizard,
  useUrlState,
  type ListColumn,
} from '@ta/ui';
import { Pencil, Percent, Plus, Tags, Trash2, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { PRICE_LISTS_PATH } from './paths';
import { PriceDialog } from './price-dialog';
import { PriceListDialog } from './price-list-dialog';
import { describeRise } from './price-lists-page';
import { RiseDialog } from './rise-dialog';

function differenceOf({ unitPrice: listed, cataloguePrice }: ListPrice): ReactNode {
  const base = unitPrice.parse(cataloguePrice ?? '0');
  const rate = base === 0n ? 0n : divideHalfUp((unitPrice.parse(listed) - base) * HUNDRED_PERCENT, base);
  if (rate === 0n) return <Blank />;
  return (
    <span className="text-muted">
      {(rate < 0n ? '−' : '+') + formatPercent(percent.format(rate).replace('-', ''))}
    </span>
  );
}

const columnsOf = (
  edit: ((price: ListPrice) => void) | null,
): ListColumn<typeof priceListsApi.listPrices>[] => [
  { header: 'Kod', from: 'md', cell: ({ code }) => <span className="text-muted">{code}</span> },
  { header: 'Ürün', sort: 'name', grow: true, cell: ({ name }) => name },
  { header: 'Birim', from: 'lg', cell: ({ unit }) => UNIT_NAMES[unit] },
  {
    header: 'Ürün kartında',
    numeric: true,
    from: 'sm',
    cell: ({ cataloguePrice }) =>
      cataloguePrice ? <Amount value={cataloguePrice} className="text-muted" /> : <Blank />,
  },
  { header: 'Fark', numeric: true, from: 'md', cell: differenceOf },
  {
    header: 'Liste fiyatı',
    numeric: true,
    sort: 'price',
    cell: (price) => (
      <span className="inline-flex items-center gap-1 align-middle">
        <Amount value={price.unitPrice} className="font-medium" />
        {edit && (
          <IconButton
            icon={Pencil}
            label={`Fiyatı değiştir: ${price.name}`}
            className="-mr-2"
            onClick={() => edit(price)}
          />
        )}
      </span>
    ),
  },
];

export default function PriceListPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(priceListsApi.getPriceList, { params: { id } })}>
      {(list) => <PriceListView list={list} />}
    </Loaded>
  );
}

function PriceListView({ list }: { list: PriceList }): ReactNode {
  const { id, name, note, lastRise, priceCount } = list;
  const can = useCan();
  const navigate = useNavigate();
  const [{ q = '' }] = useUrlState();
  const [open, setOpen] = useState<'rename' | 'delete' | 'rise' | 'add' | ListPrice | null>(null);
  const close = (): void => setOpen(null);
  const remove = useCommand(
    priceListsApi.deletePriceList,
    () => void navigate(PRICE_LISTS_PATH, { replace: true }),
  );
  const wizard = useImportWizard({ spec: pricesImport, options: { priceListId: id } });
  const mayEdit = can(priceListsApi.setPrices);

  return (
    <Page
      title={name}
      description={[note, 'Fiyatlar KDV hariç', lastRise && `Son toplu değişiklik ${describeRise(lastRise)}`]
        .filter(Boolean)
        .join(' · ')}
      back={{ to: PRICE_LISTS_PATH, label: 'Fiyat listeleri' }}
      actions={
        <>
          {can(MAY_SEE_CUSTOMERS) && <UsersLink listId={id} />}
          {mayEdit && (
            <>
              <IconButton icon={Pencil} label="Listeyi düzenle" onClick={() => setOpen('rename')} />
              <IconButton icon={Trash2} label="Listeyi sil" onClick={() => setOpen('delete')} />
              {wizard.button}
              <Button
                variant="primary"
                icon={Percent}
                disabled={priceCount === 0}
                onClick={() => setOpen('rise')}
              >
                Toplu zam / indirim
              </Button>
            </>
          )}
        </>
      }
    >
      <List
        route={priceListsApi.listPrices}
        label="Fiyatlar"
        fullExport={priceExportApi.exportPrices}
        fixed={{ params: { id } }}
        columns={columnsOf(mayEdit ? setOpen : null)}
        search="Ürün adı ya da kodu"
        actions={
          mayEdit &&
          can(itemsApi.listItems) && (
            <Button size="sm" icon={Plus} onClick={() => setOpen('add')}>
              Ürün ekle
            </Button>
          )
        }
        empty={{
          icon: Tags,
          title: 'Bu listede henüz ürün yok',
          description: 'Listede olmayan ürünler, ürün kartındaki fiyatla satılır.',
          action: wizard.button,
        }}
      />
      {wizard.dialog}
      {open === 'rename' && <PriceListDialog editing={list} onClose={close} />}
      {open === 'rise' && <RiseDialog list={list} q={q} onClose={close} />}
      {open === 'add' && <PriceDialog listId={id} onClose={close} />}
      {open && typeof open === 'object' && <PriceDialog listId={id} editing={open} onClose={close} />}
      {open === 'delete' && (
        <ConfirmDialog
          danger
          title="Fiyat listesi silinsin mi?"
          confirmLabel="Sil"
          busy={remove.isPending}
          onConfirm={() => remove.mutate({ params: { id } })}
          onClose={close}
        >
          {name} ve içindeki fiyatlar kalıcı olarak silinir. Kesilmiş belgeler etkilenmez.
        </ConfirmDialog>
      )}
    </Page>
  );
}

function UsersLink({ listId }: { listId: string }): ReactNode {
  const { data } = useApiQuery(partiesApi.listParties, { query: { priceListId: listId, limit: 1 } });
  return (
    <ButtonLink variant="ghost" icon={Users} to={`/modules/customers?priceListId=${listId}`}>
      {data ? `${data.total} cari` : 'Cariler'}
    </ButtonLink>
  );
}
