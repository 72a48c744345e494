import type { ExchangeVat } from '@ta/contracts';
import { formatPercent } from '@ta/domain';
import { Amount, Card, DataTable, type Column } from '@ta/ui';
import type { ReactNode } from 'react';
import { DocumentLink } from '../links';

const COLUMNS: Column<ExchangeVat>[] = [
  { header: 'Belge', grow: true, cell: ({ source }) => <DocumentLink source={source} /> },
  { header: 'Düzenleyecek', from: 'sm', cell: ({ isGain }) => (isGain ? 'Siz' : 'Karşı taraf') },
  { header: 'Oran', from: 'sm', numeric: true, cell: ({ rate }) => formatPercent(rate) },
  { header: 'Matrah', numeric: true, cell: ({ base }) => <Amount value={base} /> },
  { header: 'KDV', numeric: true, cell: ({ vat }) => <Amount value={vat} /> },
];

export function ExchangeVatCard({ rows }: { rows: ExchangeVat[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Card flush title="Kur farkı faturası gerekiyor">
      <DataTable label="Kur farkı faturası" columns={COLUMNS} rows={rows} />
      <p className="border-t px-4 py-3 text-xs text-muted">
        KDV’li bir faturadan doğan kur farkı da KDV’ye tabidir; faturasını, fark lehine olan taraf düzenler.
        Farkın tamamı 646 ya da 656 hesabına yazıldı; KDV’sini mahsup fişiyle 391 ya da 191 hesabına aktarın.
        Tutarları mali müşavirinizle teyit edin.
      </p>
    </Card>
  );
}
