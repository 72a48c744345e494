import type { DocumentDetail, DocumentLine, DocumentType, LineProgress } from '@ta/contracts';
import { formatNumber, UNIT_NAMES } from '@ta/domain';
import { Blank, Card, DataTable, isZero, type Column } from '@ta/ui';
import type { ReactNode } from 'react';

type Row = DocumentLine & LineProgress;

function countColumn(header: string, name: keyof LineProgress | 'baseQuantity', from?: 'sm'): Column<Row> {
  return {
    header,
    numeric: true,
    from,
    cell: (row) =>
      isZero(row[name]) ? (
        <Blank />
      ) : (
        <span className={name === 'remaining' ? 'font-semibold' : undefined}>
          {formatNumber(row[name])} {UNIT_NAMES[row.baseUnit]}
        </span>
      ),
  };
}

const INVOICED = countColumn('Faturalanan', 'invoiced', 'sm');
const DELIVERED = countColumn('Teslim edilen', 'delivered', 'sm');

const STEPS: Record<DocumentType, Column<Row>[]> = {
  quote: [DELIVERED, INVOICED],
  order: [DELIVERED, INVOICED],
  delivery: [INVOICED],
  invoice: [countColumn('İade edilen', 'returned', 'sm')],
  return: [],
};

/** Shown once a later document has taken some of this one. */
export function RemaindersCard({ document }: { document: DocumentDetail }): ReactNode {
  const { type, progress, lines, lineProgress } = document;
  if (progress === 'none') return null;
  const rows = lineProgress.flatMap((figures, index) =>
    lines[index] ? [{ ...lines[index], ...figures }] : [],
  );
  const columns: Column<Row>[] = [
    { header: 'Ürün / hizmet', grow: true, cell: (row) => row.name },
    countColumn('Miktar', 'baseQuantity'),
    ...STEPS[type],
    countColumn('Kalan', 'remaining'),
  ];
  return (
    <Card flush title="Kalan miktarlar" className="print:hidden">
      <DataTable label="Kalan miktarlar" columns={columns} rows={rows} />
    </Card>
  );
}
