import { writeDespatchAdvice } from './despatch-advice';
import { writeInvoice } from './invoice';
import type { UblSource } from './source';

export { findCompanyFaults, findFaults, gapsOf, withoutStandIn } from './faults';
export { qrOf } from './qr';
export { typeCodeOf, type EarlierDocument, type UblSource } from './source';

/** Unsigned UBL-TR 1.2. It is valid whenever `findFaults` finds nothing in its source. */
export function ublOf(source: UblSource): string {
  return source.document.type === 'delivery' ? writeDespatchAdvice(source) : writeInvoice(source);
}
