import type {
  DocumentLine,
  EDocumentDetails,
  EDocumentProfile,
  EDocumentType,
  TradeDocument,
} from '@ta/contracts';
import { money } from '@ta/domain';

export type EarlierDocument = Pick<TradeDocument, 'type' | 'number' | 'supplierNumber' | 'date'>;

/** All that an e-document is written from. The same source always gives the same bytes. */
export interface UblSource {
  document: TradeDocument;
  ettn: string;
  profile: EDocumentProfile;
  /** The time of day that it was issued at, as `14:30:00`. */
  time: string;
  ibans: string[];
  isSample: boolean;
  details: EDocumentDetails;
  /** The documents that its lines come from. */
  earlier: EarlierDocument[];
}

/** GİB's reason for a line without KDV that is not an exemption. */
export const NOT_AN_EXEMPTION = '351';

export const isUntaxed = (line: DocumentLine): boolean => line.vatRate === '0';

export function exemptionCodeOf(line: DocumentLine, { details }: UblSource): string | null {
  return isUntaxed(line) ? (line.exemptionCode ?? details.exemptionCode ?? null) : null;
}

export function isExempt(line: DocumentLine, source: UblSource): boolean {
  return (exemptionCodeOf(line, source) ?? NOT_AN_EXEMPTION) !== NOT_AN_EXEMPTION;
}

export function typeCodeOf(source: UblSource): EDocumentType {
  const { type, lines } = source.document;
  const withholds = lines.some(({ withholdingCode }) => withholdingCode);
  if (type === 'delivery') return 'SEVK';
  if (type === 'return') {
    // TEVKIFATIADE cannot carry an exemption, while IADE can carry both that and withholding.
    return withholds && lines.every(({ vat }) => money.parse(vat) > 0n) ? 'TEVKIFATIADE' : 'IADE';
  }
  if (withholds) return 'TEVKIFAT';
  return lines.some((line) => isExempt(line, source)) ? 'ISTISNA' : 'SATIS';
}

/** The supplier's own number of the invoice that a return undoes. */
export function returnedNumberOf({ details, earlier }: UblSource): string {
  return details.returnedNumber ?? (earlier[0]?.supplierNumber ?? '').replace(/\s/g, '').toUpperCase();
}
