import { buffer } from 'node:stream/consumers';
import type { Paper } from '@ta/contracts';
import { drawTable } from './draw-table';
import { COLOURS, LEFT, RIGHT, type Pen } from './pen';
import { drawFooters, drawNotes, openPdf } from './render-pdf';
import { drawReportHead, type ReportHead } from './table-pdf';

interface Bar {
  label: string;
  size: number;
  text: string;
}

export type BriefSection = { heading: string } & (
  { paragraphs: string[] } | { table: Pick<Paper, 'columns' | 'rows'> } | { bars: Bar[] }
);

const BAR = { labelWidth: 170, textWidth: 95, height: 8, gap: 8 };
/** A heading is never left alone at the foot of a page. */
const HEADING_ROOM = 70;

function drawBars(pen: Pen, bars: Bar[], top: number): number {
  const largest = Math.max(...bars.map(({ size }) => size));
  const start = LEFT + BAR.labelWidth + BAR.gap;
  const room = RIGHT - BAR.textWidth - BAR.gap - start;
  return bars.reduce((next, { label, size, text }) => {
    const y = pen.roomFor(pen.heightOf(label, BAR.labelWidth), next);
    if (size > 0) pen.pdf.rect(start, y + 1.5, (room * size) / largest, BAR.height).fill(COLOURS.bar);
    pen.write(text, RIGHT - BAR.textWidth, y, BAR.textWidth, { align: 'right' });
    return pen.write(label, LEFT, y, BAR.labelWidth) + 3;
  }, top);
}

const itemsOf = (section: BriefSection): unknown[] =>
  'table' in section ? section.table.rows : 'bars' in section ? section.bars : section.paragraphs;

/** A report of prose, tables and bar charts under headings. An empty section is left out. */
export async function renderBrief(head: ReportHead, sections: BriefSection[]): Promise<Buffer> {
  const pen = await openPdf(`${head.title} ${head.subtitle}`, head.companyName);
  let y = drawReportHead(pen, head);
  for (const section of sections.filter((each) => itemsOf(each).length > 0)) {
    y =
      pen.write(section.heading, LEFT, pen.roomFor(HEADING_ROOM, y + 16), RIGHT - LEFT, {
        size: 11,
        bold: true,
      }) + 5;
    if ('table' in section) y = await drawTable(pen, section.table, y, 0);
    else y = 'bars' in section ? drawBars(pen, section.bars, y) : drawNotes(pen, section.paragraphs, y);
  }
  drawFooters(pen, { title: head.title, reference: head.subtitle, stamp: head.stamp, footnote: null });
  pen.pdf.end();
  return buffer(pen.pdf);
}
