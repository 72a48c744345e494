import {
  ASSET_ACCOUNTS,
  assetsApi as api,
  DEPRECIATION_ACCOUNTS,
  FIRST_YEAR_NAMES,
  type AssetDetail,
} from '@ta/contracts';
import { formatDate, formatMoney } from '@ta/domain';
import {
  Amount,
  Button,
  Card,
  ExportableTable,
  Facts,
  Figure,
  FigureRow,
  isZero,
  Loaded,
  Notice,
  Page,
  TextLink,
  useApiQuery,
  useCan,
  type Column,
} from '@ta/ui';
import { LogOut, Pencil, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { accountHref } from '../links';
import { ConfirmedButton } from '../month-end/confirmed-button';
import { ASSETS, monthEndHref } from '../month-end/links';
import { AssetBadge } from './asset-badge';
import { AssetDialog, hasPostings } from './asset-dialog';
import { DisposalDialog } from './disposal-dialog';

const SCHEDULE: Column<AssetDetail['schedule'][number]>[] = [
  { header: 'Yıl', cell: ({ year }) => year },
  { header: 'Amortisman', numeric: true, cell: ({ amount }) => <Amount value={amount} /> },
  {
    header: 'Birikmiş',
    numeric: true,
    from: 'sm',
    cell: ({ accumulated }) => <Amount value={accumulated} />,
  },
  { header: 'Yıl sonu değeri', numeric: true, cell: ({ bookValue }) => <Amount value={bookValue} /> },
];

const CHARGES: Column<AssetDetail['charges'][number]>[] = [
  {
    header: 'Tarih',
    grow: true,
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
  },
  { header: 'Tutar', numeric: true, cell: ({ amount }) => <Amount value={amount} /> },
];

export function AssetPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(api.getAsset, { params: { id } })}>
      {(asset) => (
        <Page
          title={asset.name}
          badge={<AssetBadge state={asset.state} />}
          description={asset.number}
          back={{ to: ASSETS, label: 'Sabit kıymetler' }}
          actions={<Actions asset={asset} />}
        >
          {asset.disposal && <Notice tone="info">{disposalInWords(asset.disposal)}</Notice>}
          <FigureRow>
            <Figure label="Maliyet bedeli" value={formatMoney(asset.cost)} />
            <Figure label="Birikmiş amortisman" value={formatMoney(asset.accumulated)} />
            <Figure label="Net defter değeri" value={formatMoney(asset.bookValue)} />
          </FigureRow>
          <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
            <div className="flex min-w-0 flex-col gap-4">
              <Card flush title="Amortisman planı" description="Normal (eşit tutarlı) amortisman">
                <ExportableTable
                  label="Amortisman planı"
                  columns={SCHEDULE}
                  rows={asset.schedule}
                  rowKey={({ year }) => String(year)}
                />
              </Card>
              <Charges charges={asset.charges} />
            </div>
            <Details asset={asset} />
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function disposalInWords({ date, proceeds, result }: NonNullable<AssetDetail['disposal']>): string {
  const how = isZero(proceeds) ? 'hurdaya ayrıldı' : `${formatMoney(proceeds)} bedelle satıldı`;
  const outcome = `${formatMoney(result.replace('-', ''))} ${result.startsWith('-') ? 'zarar' : 'kâr'} yazıldı`;
  return `${formatDate(date)} tarihinde ${how}${isZero(result) ? '' : `; ${outcome}`}.`;
}

function Charges({ charges }: Pick<AssetDetail, 'charges'>): ReactNode {
  return (
    <Card flush title="Ayrılan amortismanlar">
      {charges.length > 0 ? (
        <ExportableTable
          label="Ayrılan amortismanlar"
          columns={CHARGES}
          rows={charges.toReversed()}
          rowKey={(_, index) => String(index)}
          rowHref={({ date }) => monthEndHref(date.slice(0, 7))}
        />
      ) : (
        <p className="p-4 text-table text-muted">
          Henüz ayrılmadı. <TextLink to={monthEndHref()}>Ay sonu</TextLink> ekranı her ayın payını önerir.
        </p>
      )}
    </Card>
  );
}

function Details({ asset }: { asset: AssetDetail }): ReactNode {
  const { account, expenseAccount, broughtForward } = asset;
  return (
    <Card title="Bilgiler">
      <Facts
        facts={[
          [
            'Hesap',
            <TextLink to={accountHref(account)}>{`${account} ${ASSET_ACCOUNTS[account].name}`}</TextLink>,
          ],
          ['Alış tarihi', formatDate(asset.acquiredOn)],
          ['Faydalı ömür', `${asset.years} yıl`],
          ['İlk yıl', FIRST_YEAR_NAMES[asset.firstYear]],
          ['Gider hesabı', `${expenseAccount} ${DEPRECIATION_ACCOUNTS[expenseAccount]}`],
          ['Devreden', <Amount blankIfZero value={broughtForward} />],
          ['Not', asset.note],
        ]}
      />
    </Card>
  );
}

function Actions({ asset }: { asset: AssetDetail }): ReactNode {
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'edit' | 'dispose' | null>(null);
  const close = (): void => setDialog(null);
  const args = { params: { id: asset.id } };
  if (!useCan()(api.replaceAsset)) return null;
  return (
    <>
      <Button icon={Pencil} onClick={() => setDialog('edit')}>
        Düzenle
      </Button>
      {asset.disposal ? (
        <ConfirmedButton
          route={api.reinstateAsset}
          args={args}
          look={{ icon: Undo2 }}
          label="Çıkışı geri al"
          question="Çıkış geri alınsın mı?"
          done="Çıkış geri alındı"
        >
          Çıkış fişi ters kayıtla iptal edilir ve amortisman kaldığı yerden sürer.
        </ConfirmedButton>
      ) : (
        <Button icon={LogOut} onClick={() => setDialog('dispose')}>
          Elden çıkar
        </Button>
      )}
      {!hasPostings(asset) && (
        <ConfirmedButton
          danger
          route={api.deleteAsset}
          args={args}
          look={{ icon: Trash2 }}
          label="Sil"
          question={`${asset.name} silinsin mi?`}
          done="Sabit kıymet silindi"
          onDone={() => void navigate(ASSETS)}
        >
          Yalnızca kart silinir; alış faturası ve fişi yerinde kalır.
        </ConfirmedButton>
      )}
      {dialog === 'edit' && <AssetDialog asset={asset} onSaved={close} onClose={close} />}
      {dialog === 'dispose' && <DisposalDialog asset={asset} onClose={close} />}
    </>
  );
}
