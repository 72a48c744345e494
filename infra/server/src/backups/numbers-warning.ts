import { issuedBeyond, type Issued } from './issued-numbers';

const numberOf = (series: string, sequence: number): string => series + String(sequence).padStart(9, '0');

/** A company's name is its user's text, and must not steer the operator's terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]/gu, ' ');

function rangeOf({ company, series, first, last }: Issued): string {
  const range = first === last ? [first] : [first, last];
  return `  ${printable(company)}: ${range.map((sequence) => numberOf(series, sequence)).join(' to ')}`;
}

/** Tells the operator which numbers the restored data (`held`) would hand out a second time. */
export function warnOfNumbers(held: Issued[], noted: Issued[]): string {
  const lost = issuedBeyond(noted, held);
  const lines: string[] = [];
  if (lost.length > 0) {
    lines.push('Warning: these numbers were issued after the backup, and their documents are not in it:');
    lines.push(...lost.map(rangeOf));
  }
  lines.push(
    lost.length > 0
      ? 'Later ones may have been issued too.'
      : 'Warning: invoice numbers may have been issued after the backup; no record of any was found.',
    'Such numbers would be handed out again. Before selling, each company should enter the missing documents',
    'again in their order, or change the prefix of the series.',
  );
  if (held.length > 0) {
    lines.push('The last numbers in the backup are:');
    lines.push(...held.map((issued) => rangeOf({ ...issued, first: issued.last })));
  }
  return lines.join('\n');
}
