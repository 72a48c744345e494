type Parts = Record<string, Uint8Array>;

const CELL = /<((?:\w+:)?c)( [^>]*[^/>])>(.*?)<\/\1>/gs;
const VALUE = /<(?:\w+:)?v>([^<]*)</;
const ONLY_ZEROS = /^(0{2,})(?:;.*)?$/;

const bufferOf = (part: Uint8Array): Buffer => Buffer.from(part.buffer, part.byteOffset, part.length);
const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];

/** By style, the digits to which a format such as `00000` pads a number. */
function paddedStyles(styles: string): Map<string, number> {
  const widths = new Map(
    (styles.match(/<(?:\w+:)?numFmt [^>]*>/g) ?? []).map((tag) => [
      attribute(tag, 'numFmtId'),
      ONLY_ZEROS.exec(attribute(tag, 'formatCode') ?? '')?.[1]?.length,
    ]),
  );
  const cellStyles = /cellXfs[ >].*cellXfs>/s.exec(styles)?.[0].match(/<(?:\w+:)?xf\b[^>]*>/g) ?? [];
  return new Map(
    cellStyles.flatMap((tag, index): [string, number][] => {
      const width = widths.get(attribute(tag, 'numFmtId'));
      return width ? [[String(index), width]] : [];
    }),
  );
}

/**
 * The library knows no number formats, and takes a formula's error for a blank. So a code that shows as `00123`
 * and a price that shows as `#N/A` are first made text cells that say what Excel shows.
 */
export function keepWhatIsShown(parts: Parts): void {
  const styles = parts['xl/styles.xml'];
  const padded = paddedStyles(styles ? bufferOf(styles).toString() : '');

  function shown(cell: string, tag: string, attributes: string, inside: string): string {
    const [type = 'n', value = ''] = [/ t="(\w+)"/.exec(attributes)?.[1], VALUE.exec(inside)?.[1]];
    const width = type === 'n' && /^\d{1,15}$/.test(value) && padded.get(attribute(attributes, 's') ?? '0');
    if (!width && type !== 'e') return cell;
    const text = width ? value.padStart(width, '0') : value;
    return `<${tag}${attributes.replace(/ t="\w+"/, '')} t="str"><v>${text}</v></${tag}>`;
  }

  for (const [name, part] of Object.entries(parts)) {
    if (!/worksheets\/[^/]+\.xml$/.test(name)) continue;
    const sheet = bufferOf(part);
    if (padded.size > 0 || sheet.includes(' t="e"'))
      parts[name] = Buffer.from(sheet.toString().replace(CELL, shown));
  }
}
