import { setImmediate as breathe } from 'node:timers/promises';
import type { Paper, ReportRow } from '@ta/contracts';
import { BOTTOM, COLOURS, LEFT, MARGIN, RIGHT, type Pen, type Style } from './pen';

const PADDING = { x: 5, y: 4 };
const HEADER: Style = { size: 7.5, bold: true, colour: 'muted' };
const HEADER_HEIGHT = 18;
const MIN_GROWING_WIDTH = 120;
/** Longer text wraps, rather than shrinking the whole table. */
const MAX_TEXT_WIDTH = 150;
const INDENT = 9;

interface Grid extends Pick<Paper, 'columns' | 'rows'> {
  /** One for each row. */
  looks?: Pick<ReportRow, 'look' | 'indent'>[];
}

const indentOf = ({ looks }: Grid, row: number, column: number): number =>
  column === 0 ? (looks?.[row]?.indent ?? 0) * INDENT : 0;

/** Each column is as wide as its widest cell, and one takes the rest. Very large figures shrink the type instead of wrapping. */
function measure(pen: Pen, grid: Grid): { widths: number[]; scale: number; wrapping: number[] } {
  const { columns, rows, looks } = grid;
  const natural = columns.map(({ header, grows, numeric }, column) => {
    if (grows) return 0;
    const widest = rows.reduce((most, cells, row) => {
      const width = pen.widthOf(cells[column] ?? '', { bold: Boolean(looks?.[row]?.look) });
      return Math.max(most, width + indentOf(grid, row, column));
    }, 0);
    return Math.max(
      pen.widthOf(header, HEADER) + 1,
      Math.min(widest + 1, numeric ? Infinity : MAX_TEXT_WIDTH),
    );
  });
  const needed = natural.reduce((a, b) => a + b, 0);
  const available = RIGHT - LEFT - columns.length * 2 * PADDING.x;
  const scale = Math.min(1, (available - MIN_GROWING_WIDTH) / needed);
  return {
    widths: natural.map((width) => (width === 0 ? available - needed * scale : width * scale)),
    scale,
    wrapping: natural.flatMap((width, column) => (width === 0 || width >= MAX_TEXT_WIDTH ? column : [])),
  };
}

/** Repeats the header on every page and never splits a row. The last row stays with the totals. Returns where it ends. */
export async function drawTable(pen: Pen, grid: Grid, top: number, roomAfter: number): Promise<number> {
  const { widths, scale, wrapping } = measure(pen, grid);
  const widthOf = (row: number, column: number): number =>
    (widths[column] ?? 0) - indentOf(grid, row, column) * scale;

  function drawCells(cells: string[], row: number, y: number, style: Style): void {
    let right = LEFT - PADDING.x;
    grid.columns.forEach(({ numeric }, column) => {
      right += (widths[column] ?? 0) + 2 * PADDING.x;
      const [text, width] = [cells[column], widthOf(row, column)];
      if (text)
        pen.write(text, right - width, y + PADDING.y, width, { ...style, align: numeric ? 'right' : 'left' });
    });
  }

  function drawHeader(y: number): number {
    pen.pdf.rect(LEFT, y, RIGHT - LEFT, HEADER_HEIGHT).fill(COLOURS.band);
    const headers = grid.columns.map(({ header }) => header);
    drawCells(headers, -1, y, { ...HEADER, size: 7.5 * scale });
    return y + HEADER_HEIGHT;
  }

  let y = drawHeader(top);
  for (const [row, cells] of grid.rows.entries()) {
    const look = grid.looks?.[row]?.look;
    const style: Style = { size: 8.5 * scale, bold: Boolean(look) };
    const heights = wrapping.map((column) => pen.heightOf(cells[column] ?? '', widthOf(row, column), style));
    const height = Math.max(...heights) + 2 * PADDING.y - 1;
    if (y + height + (row === grid.rows.length - 1 ? roomAfter : 0) > BOTTOM) {
      // Other companies' requests get their turn between pages.
      await breathe();
      pen.pdf.addPage();
      y = drawHeader(MARGIN);
    }
    if (look === 'total') pen.pdf.rect(LEFT, y, RIGHT - LEFT, height).fill(COLOURS.band);
    drawCells(cells, row, y, style);
    y += height;
    pen.rule(y);
  }
  return y;
}
