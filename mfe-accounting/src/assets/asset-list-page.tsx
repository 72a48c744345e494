import { ASSET_ACCOUNTS, ASSET_STATE_NAMES, assetsApi as api } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Button, choicesOf, List, Page, useCan, useLinkedDialog, type ListColumn } from '@ta/ui';
import { Armchair, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ASSETS } from '../month-end/links';
import { AssetBadge } from './asset-badge';
import { AssetDialog } from './asset-dialog';

type AssetColumn = ListColumn<typeof api.listAssets>;

const figure = (header: string, name: 'cost' | 'accumulated' | 'bookValue'): AssetColumn => ({
  header,
  numeric: true,
  cell: (asset) => <Amount value={asset[name]} />,
  footer: ({ totals }) => <Amount value={totals[name]} />,
});

const COLUMNS: AssetColumn[] = [
  {
    header: 'No',
    sort: 'number',
    from: 'md',
    cell: ({ number }) => <span className="text-muted tabular-nums">{number}</span>,
  },
  {
    header: 'Sabit kıymet',
    grow: true,
    link: true,
    cell: ({ name }) => name,
    footer: () => 'Eldekilerin toplamı',
  },
  { header: 'Tür', from: 'xl', cell: ({ account }) => ASSET_ACCOUNTS[account].name },
  {
    header: 'Alış tarihi',
    sort: 'acquiredOn',
    from: 'lg',
    cell: ({ acquiredOn }) => <span className="tabular-nums">{formatDate(acquiredOn)}</span>,
  },
  { header: 'Durum', from: 'sm', cell: ({ state }) => <AssetBadge state={state} /> },
  { ...figure('Maliyet', 'cost'), sort: 'cost', from: 'md' },
  { ...figure('Birikmiş amortisman', 'accumulated'), from: 'xl' },
  figure('Net değer', 'bookValue'),
];

export function AssetListPage(): ReactNode {
  const navigate = useNavigate();
  const [isAdding, setAdding] = useLinkedDialog('add');
  const add = useCan()(api.createAsset) && (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      Yeni sabit kıymet
    </Button>
  );
  return (
    <Page
      title="Sabit kıymetler"
      description="Demirbaş, taşıt ve makineleriniz; amortismanları ay sonunda ayrılır"
      actions={add}
    >
      <List
        route={api.listAssets}
        label="Sabit kıymetler"
        columns={COLUMNS}
        rowHref={({ id }) => `${ASSETS}/${id}`}
        search="Ad ya da numara"
        filters={[
          {
            name: 'state',
            label: 'Durum',
            all: 'Tümü',
            choices: choicesOf(ASSET_STATE_NAMES),
            asSelect: true,
          },
        ]}
        empty={{
          icon: Armchair,
          title: 'Henüz sabit kıymet yok',
          description:
            'Bir yıldan uzun kullanacağınız varlıkları ekleyin; amortismanlarını biz hesaplayalım.',
          action: add,
        }}
      />
      {isAdding && (
        <AssetDialog
          onSaved={({ id }) => void navigate(`${ASSETS}/${id}`)}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}
