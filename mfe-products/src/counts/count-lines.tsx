import { countsApi, type CountLine } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { Amount, Blank, Button, choicesOf, DataTable, isZero, List, type Column } from '@ta/ui';
import { Check, Plus, ScanBarcode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { pathOfProduct } from '../paths';
import { Change, Quantity } from '../stock/stock-figures';
import { AddLineDialog } from './add-line-dialog';
import { CountedBox } from './counted-box';

const SHOWN = { uncounted: 'Sayılmayan', counted: 'Sayılan', differing: 'Farklı' };

function Difference({ line: { difference } }: { line: CountLine }): ReactNode {
  if (difference === null) return <Blank />;
  if (isZero(difference))
    return <Check role="img" aria-label="Fark yok" className="inline size-4 text-good" />;
  return <Change value={difference} className="font-medium text-bad" />;
}

function columnsFor(countId: string, isEditable: boolean): Column<CountLine, unknown>[] {
  return [
    {
      header: 'Kod',
      from: 'md',
      cell: ({ code }) => <span className="block max-w-40 truncate text-muted tabular-nums">{code}</span>,
    },
    {
      header: 'Ürün adı',
      grow: true,
      link: true,
      cell: ({ name, book }) => (
        <span className="block py-1 font-medium break-words whitespace-normal">
          {name}
          <span className="block text-xs font-normal text-muted sm:hidden">Kayıtlı {formatNumber(book)}</span>
        </span>
      ),
    },
    {
      header: 'Kayıtlı',
      numeric: true,
      from: 'sm',
      cell: ({ book, unit }) => <Quantity value={book} unit={unit} />,
    },
    {
      header: 'Sayılan',
      numeric: true,
      cell(line) {
        if (isEditable) return <CountedBox countId={countId} line={line} />;
        return line.counted === null ? <Blank /> : <Quantity value={line.counted} unit={line.unit} />;
      },
    },
    { header: 'Fark', numeric: true, cell: (line) => <Difference line={line} /> },
    {
      header: 'Fark tutarı',
      numeric: true,
      from: 'lg',
      cell: ({ value }) => <Amount blankIfZero value={value ?? '0'} />,
    },
  ];
}

export function CountLines({ countId, isEditable }: { countId: string; isEditable: boolean }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const columns = columnsFor(countId, isEditable);
  return (
    <>
      <List
        route={countsApi.listCountLines}
        label="Sayım listesi"
        fixed={{ params: { id: countId }, query: { limit: 100 } }}
        columns={columns}
        search="Ad, kod, barkod"
        filters={[{ name: 'show', label: 'Göster', all: 'Tümü', choices: choicesOf(SHOWN) }]}
        actions={
          isEditable && (
            <Button size="sm" icon={Plus} onClick={() => setAdding(true)}>
              Ürün ekle
            </Button>
          )
        }
        // Keyed by product, so that a half-typed figure stays with its line when others come and go.
        renderRows={(rows) => (
          <DataTable
            label="Sayım listesi"
            columns={columns}
            rows={rows}
            rowKey={({ productId }) => productId}
            rowHref={isEditable ? undefined : pathOfProduct}
          />
        )}
        empty={{
          icon: ScanBarcode,
          title: 'Listede ürün yok',
          description: isEditable && 'Barkodunu okuttuğunuz ya da eklediğiniz ürünler burada görünür.',
        }}
      />
      {isAdding && <AddLineDialog countId={countId} onClose={() => setAdding(false)} />}
    </>
  );
}
