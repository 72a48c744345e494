import { setImmediate as breathe } from 'node:timers/promises';
import type { Paper } from '@ta/contracts';
import { BOTTOM, COLOURS, LEFT, MARGIN, RIGHT, type Pen, type Style } from './pen';

const PADDING = { x: 5, y: 4 };
const HEADER: Style = { size: 7.5, bold: true, colour: 'muted' };
const HEADER_HEIGHT = 18;
const MIN_GROWING_WIDTH = 120;

/** Each column is as wide as its widest cell, and one takes the rest. Very large figures shrink the type instead of wrapping. */
function measure(pen: Pen, { columns, rows }: Paper): { widths: number[]; scale: number } {
  const natural = columns.map(({ header, grows }, index) => {
    if (grows) return 0;
    const cells = [...new Set(rows.map((row) => row[index] ?? ''))];
    return Math.max(pen.widthOf(header, HEADER), ...cells.map((cell) => pen.widthOf(cell))) + 1;
  });
  const needed = natural.reduce((a, b) => a + b, 0);
  const available = RIGHT - LEFT - columns.length * 2 * PADDING.x;
  const scale = Math.min(1, (available - MIN_GROWING_WIDTH) / needed);
  return {
    widths: natural.map((width) => (width === 0 ? available - needed * scale : width * scale)),
    scale,
  };
}

/** Repeats the header on every page and never splits a row. The last row stays with the totals. Returns where it ends. */
export async function drawTable(pen: Pen, paper: Paper, top: number, roomAfter: number): Promise<number> {
  const { widths, scale } = measure(pen, paper);
  const body: Style = { size: 8.5 * scale };

  function drawCells(cells: string[], y: number, style: Style): void {
    let x = LEFT + PADDING.x;
    paper.columns.forEach(({ numeric }, index) => {
      const width = widths[index] ?? 0;
      pen.write(cells[index] ?? '', x, y + PADDING.y, width, { ...style, align: numeric ? 'right' : 'left' });
      x += width + 2 * PADDING.x;
    });
  }

  function drawHeader(y: number): number {
    pen.pdf.rect(LEFT, y, RIGHT - LEFT, HEADER_HEIGHT).fill(COLOURS.band);
    drawCells(
      paper.columns.map(({ header }) => header),
      y,
      { ...HEADER, size: 7.5 * scale },
    );
    return y + HEADER_HEIGHT;
  }

  const growing = paper.columns.findIndex(({ grows }) => grows);
  let y = drawHeader(top);
  for (const row of paper.rows) {
    const height = pen.heightOf(row[growing] ?? '', widths[growing] ?? 0, body) + 2 * PADDING.y - 1;
    if (y + height + (row === paper.rows.at(-1) ? roomAfter : 0) > BOTTOM) {
      // Other companies' requests get their turn between pages.
      await breathe();
      pen.pdf.addPage();
      y = drawHeader(MARGIN);
    }
    drawCells(row, y, body);
    y += height;
    pen.rule(y);
  }
  return y;
}
