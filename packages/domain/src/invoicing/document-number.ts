export const SERIES_PREFIX = /^[A-Z0-9]{3}$/;

/** Three characters, the year and nine digits (VUK communiqué 509, V.4). */
export function formatDocumentNumber(prefix: string, year: number, sequence: number): string {
  return `${prefix}${year}${String(sequence).padStart(9, '0')}`;
}
