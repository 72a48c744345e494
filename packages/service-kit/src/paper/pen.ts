export const MARGIN = 40;
export const LEFT = MARGIN;
/** A4 is 595.28 × 841.89 points. */
export const RIGHT = 595.28 - MARGIN;
export const BOTTOM = 841.89 - 62;

export const COLOURS = {
  ink: '#121b24',
  muted: '#566473',
  line: '#d9dfe5',
  band: '#f1f4f6',
  bar: '#0f766e',
  stamp: '#bb2430',
};

export interface Style {
  size?: number;
  bold?: boolean;
  colour?: keyof typeof COLOURS;
  align?: 'left' | 'right';
}

/** Measures and writes text at given places. The PDF's built-in fonts lack ğ, ş, İ and ₺, so Inter is embedded. */
export class Pen {
  constructor(readonly pdf: PDFKit.PDFDocument) {
    pdf.registerFont('regular', require.resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'));
    pdf.registerFont('bold', require.resolve('@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf'));
  }

  widthOf(text: string, style: Style = {}): number {
    return this.use(style).widthOfString(text);
  }

  heightOf(text: string, width: number, style: Style = {}): number {
    return this.use(style).heightOfString(text || ' ', { width, lineGap: 1 });
  }

  /** Returns the height of the line below. */
  write(text: string, x: number, y: number, width: number, style: Style = {}): number {
    this.use(style).text(text || ' ', x, y, { width, align: style.align, lineGap: 1 });
    return this.pdf.y;
  }

  rule(y: number, from = LEFT): void {
    this.pdf.moveTo(from, y).lineTo(RIGHT, y).lineWidth(0.5).stroke(COLOURS.line);
  }

  /** Where something of this height can start: here, or at the top of a new page. */
  roomFor(height: number, y: number): number {
    if (y + height <= BOTTOM) return y;
    this.pdf.addPage();
    return MARGIN;
  }

  private use({ size = 8.5, bold = false, colour = 'ink' }: Style): PDFKit.PDFDocument {
    return this.pdf
      .font(bold ? 'bold' : 'regular')
      .fontSize(size)
      .fillColor(COLOURS[colour]);
  }
}
