import { buffer } from 'node:stream/consumers';
import { formatCells, isFigure, type PrintableTable } from '@ta/contracts';
import { drawTable } from './draw-table';
import { LEFT, MARGIN, RIGHT, type Pen } from './pen';
import { drawFooters, drawNotes, openPdf } from './render-pdf';

const WIDTH = RIGHT - LEFT;

/** The column with the most text takes the spare width. */
function wordiestColumn({ columns, rows }: PrintableTable): number {
  const lengths = columns.map(({ type }, index) =>
    type === 'text' ? rows.reduce((total, { cells }) => total + (cells[index]?.length ?? 0), 0) : -1,
  );
  return lengths.indexOf(Math.max(...lengths));
}

export type ReportHead = Pick<PrintableTable, 'title' | 'subtitle' | 'companyName' | 'stamp'>;

export function drawReportHead(pen: Pen, { title, subtitle, companyName, stamp }: ReportHead): number {
  let y = pen.write(companyName, LEFT, MARGIN, WIDTH - 100, { size: 10, colour: 'muted' });
  if (stamp) pen.write(stamp, RIGHT - 100, MARGIN, 100, { bold: true, colour: 'stamp', align: 'right' });
  y = pen.write(title, LEFT, y + 2, WIDTH, { size: 16, bold: true });
  return pen.write(subtitle, LEFT, y, WIDTH, { size: 10, colour: 'muted' });
}

export async function renderTablePdf(table: PrintableTable): Promise<Buffer> {
  const { title, subtitle, companyName, stamp, notes = [] } = table;
  const pen = await openPdf(`${title} ${subtitle}`, companyName);
  const y = drawReportHead(pen, table);

  const growing = wordiestColumn(table);
  const grid = {
    columns: table.columns.map(({ header, type }, index) => ({
      header,
      numeric: isFigure(type),
      grows: index === growing,
    })),
    // A row must fit on one page, whatever line breaks were typed into it.
    rows: table.rows.map((row) => formatCells(table, row).map((cell) => cell.replace(/\s+/g, ' '))),
    looks: table.rows,
  };
  drawNotes(pen, notes, (await drawTable(pen, grid, y + 12, 0)) + 12);
  drawFooters(pen, { title, reference: subtitle, stamp, footnote: null });
  pen.pdf.end();
  return buffer(pen.pdf);
}
