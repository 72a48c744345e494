import { buffer } from 'node:stream/consumers';
import type { Paper, QrDrawing } from '@ta/contracts';
import { drawTable } from './draw-table';
import { BOTTOM, LEFT, MARGIN, Pen, RIGHT } from './pen';

const WIDTH = RIGHT - LEFT;
const TEXT_WIDTH = 280;
const SIDE_WIDTH = 220;
const SIDE = RIGHT - SIDE_WIDTH;
const QR = { width: 96, gap: 14 };
const LOGO = { width: 150, height: 46 };

export async function openPdf(title: string, author: string): Promise<Pen> {
  // Loaded on first use, since most processes never print.
  const { default: PdfDocument } = await import('pdfkit');
  const info = { Title: title, Author: author, Creator: 'Ticari Asistan' };
  const margins = { top: MARGIN, left: MARGIN, right: MARGIN, bottom: 50 };
  return new Pen(new PdfDocument({ size: 'A4', margins, bufferPages: true, lang: 'tr', info }));
}

export async function renderPdf(paper: Paper, logo: Buffer | null): Promise<Buffer> {
  const pen = await openPdf(`${paper.title} ${paper.reference}`, paper.issuer.name);
  const belowTable = await drawTable(
    pen,
    paper,
    drawHead(pen, paper, logo),
    heightOfTotals(paper.totals) + 10,
  );
  drawNotes(pen, paper.notes, drawTotals(pen, paper.totals, belowTable + 10) + 12);
  drawFooters(pen, paper);
  pen.pdf.end();
  return buffer(pen.pdf);
}

function drawHead(
  pen: Pen,
  { title, reference, stamp, qr, issuer, recipient, facts }: Paper,
  logo: Buffer | null,
): number {
  if (logo) pen.pdf.image(logo, LEFT, MARGIN, { fit: [LOGO.width, LOGO.height] });
  const issuerTop = logo ? MARGIN + LOGO.height + 8 : MARGIN;
  const belowIssuer = drawAddressee(pen, issuer, issuerTop, qr ? TEXT_WIDTH - 60 : TEXT_WIDTH);

  const [x, width] = qr ? [RIGHT - QR.width - QR.gap - 165, 165] : [SIDE, SIDE_WIDTH];
  let y = pen.write(title, x, MARGIN - 2, width, { size: 16, bold: true, align: 'right' });
  y = pen.write(reference, x, y, width, { size: 10, colour: 'muted', align: 'right' });
  if (stamp) y = pen.write(stamp, x, y + 3, width, { size: 10, bold: true, colour: 'stamp', align: 'right' });

  const top = Math.max(belowIssuer, y, qr ? drawQr(pen, qr) : 0) + 24;
  pen.rule(top - 12);
  const belowRecipient = drawAddressee(
    pen,
    recipient,
    pen.write(recipient.label, LEFT, top, TEXT_WIDTH, { size: 7.5, colour: 'muted' }) + 1,
  );
  const belowFacts = facts.reduce((next, [label, value]) => drawPair(pen, label, value, next) + 2, top);
  return Math.max(belowRecipient, belowFacts) + 14;
}

/** At the top right, where GİB asks for it. */
function drawQr({ pdf }: Pen, { size, path }: QrDrawing): number {
  pdf
    .save()
    .translate(RIGHT - QR.width, MARGIN)
    .scale(QR.width / size);
  pdf.path(path).lineWidth(1).stroke('#000').restore();
  return MARGIN + QR.width;
}

function drawAddressee(pen: Pen, { name, lines }: Paper['issuer'], top: number, width = TEXT_WIDTH): number {
  const y = pen.write(name, LEFT, top, width, { size: 10.5, bold: true });
  return lines.reduce((next, line) => pen.write(line, LEFT, next, width, { colour: 'muted' }), y + 1);
}

function drawPair(pen: Pen, label: string, value: string, y: number, isBottomLine = false): number {
  const style = isBottomLine ? { size: 10.5, bold: true } : {};
  const labelWidth = pen.widthOf(label, style) + 6;
  pen.write(label, SIDE, y, labelWidth, { ...style, colour: isBottomLine ? 'ink' : 'muted' });
  return pen.write(value, SIDE + labelWidth, y, SIDE_WIDTH - labelWidth - 5, { ...style, align: 'right' });
}

const heightOfTotals = (totals: Paper['totals']): number => totals.length * 15 + 30;

function drawTotals(pen: Pen, totals: Paper['totals'], top: number): number {
  return totals.reduce(
    (y, [label, value], index) => {
      if (index < totals.length - 1) return drawPair(pen, label, value, y) + 3;
      if (index > 0) pen.rule(y + 1, SIDE);
      return drawPair(pen, label, value, y + 6, true);
    },
    pen.roomFor(heightOfTotals(totals), top),
  );
}

export function drawNotes(pen: Pen, notes: string[], top: number): number {
  return notes.reduce(
    (y, note) => pen.write(note, LEFT, pen.roomFor(Math.min(pen.heightOf(note, WIDTH), 100), y), WIDTH) + 6,
    top,
  );
}

export function drawFooters(
  pen: Pen,
  { title, reference, stamp, footnote }: Pick<Paper, 'title' | 'reference' | 'stamp' | 'footnote'>,
): void {
  const { count } = pen.pdf.bufferedPageRange();
  const style = { size: 7, colour: 'muted' } as const;
  for (let page = 0; page < count; page++) {
    pen.pdf.switchToPage(page);
    // Writing inside the margin would otherwise start another page.
    pen.pdf.page.margins.bottom = 0;
    pen.rule(BOTTOM + 18);
    const y = pen.write(
      [title, reference, stamp].filter(Boolean).join(' · '),
      LEFT,
      BOTTOM + 24,
      WIDTH - 70,
      style,
    );
    if (footnote) pen.write(footnote, LEFT, y, WIDTH - 70, style);
    pen.write(`Sayfa ${page + 1} / ${count}`, RIGHT - 70, BOTTOM + 24, 70, { ...style, align: 'right' });
  }
}
