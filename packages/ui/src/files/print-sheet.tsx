import { formatCells, isFigure, type PrintableTable } from '@ta/contracts';
import { useEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** Opens the print dialog with a table in place of the page. Its styles are in `base.css`. */
export function PrintSheet({ table, onDone }: { table: PrintableTable; onDone: () => void }): ReactNode {
  useEffect(() => {
    window.addEventListener('afterprint', onDone);
    return () => window.removeEventListener('afterprint', onDone);
  }, [onDone]);
  useEffect(() => window.print(), [table]);

  const figures = table.columns.map(({ type }) => isFigure(type) || undefined);
  return createPortal(
    <article className="print-sheet">
      <p>{[table.companyName, table.stamp].filter(Boolean).join(' · ')}</p>
      <h1>{table.title}</h1>
      <p>{table.subtitle}</p>
      <table>
        <thead>
          <tr>
            {table.columns.map(({ header }, column) => (
              <th key={column} data-figure={figures[column]}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row, index) => (
            <tr key={index} data-look={row.look}>
              {formatCells(table, row).map((cell, column) => (
                <td key={column} data-figure={figures[column]}>
                  {column === 0 && '\u2003'.repeat(row.indent ?? 0)}
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {table.notes?.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </article>,
    document.body,
  );
}
