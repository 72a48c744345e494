import { E_PROFILE_NAMES, E_TYPE_NAMES, type Paper, type TradeDocument } from '@ta/contracts';
import type { Context } from '@ta/service-kit';
import type { DocumentFacts } from '../documents/document.model';
import { presentDocument } from '../documents/present';
import { faultsOf, findSource, isOutgoing } from './sources';
import { qrOf, typeCodeOf } from './ubl';
import { exemptionCodeOf } from './ubl/source';

/** The document as its XML tells it, with the ETTN and QR code that paper gets once there is an XML. */
export async function printedFormOf(
  ctx: Context,
  stored: DocumentFacts,
): Promise<{ document: TradeDocument; facts: Paper['facts']; qr?: Paper['qr'] }> {
  const source = isOutgoing(stored) && stored.status === 'issued' && (await findSource(ctx, stored));
  if (!source || faultsOf(ctx, source).length > 0) return { document: presentDocument(stored), facts: [] };
  const lines = source.document.lines.map((line) => ({
    ...line,
    exemptionCode: exemptionCodeOf(line, source),
  }));
  return {
    document: { ...source.document, lines },
    facts: [
      ['Senaryo', `${E_PROFILE_NAMES[source.profile]} · ${E_TYPE_NAMES[typeCodeOf(source)]}`],
      ['ETTN', source.ettn],
    ],
    qr: qrOf(source),
  };
}
