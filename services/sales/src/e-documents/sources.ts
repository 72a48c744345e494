import {
  E_DOCUMENT_INCOMPLETE,
  isEInvoiceProfile,
  Refusal,
  type FieldError,
  type TaxIdentity,
} from '@ta/contracts';
import { CompanyCopies, conflict, PartyCopies, type Context, type Reader } from '@ta/service-kit';
import { Documents, nameOf, sourceIdsOf, type DocumentFacts } from '../documents/document.model';
import { presentDocument } from '../documents/present';
import type { EDocumentState } from './state';
import { findFaults, gapsOf, withoutStandIn, type UblSource } from './ubl';

const MAX_FAULTS = 50;

export type Outgoing = DocumentFacts & { eDocument: EDocumentState };

export const isOutgoing = (document: DocumentFacts): document is Outgoing => Boolean(document.eDocument);

export function asOutgoing(document: DocumentFacts): Outgoing {
  if (isOutgoing(document)) return document;
  const detail =
    document.status === 'draft'
      ? "Taslağın XML'i olmaz; önce belgeyi kesin"
      : `${nameOf(document)} burada düzenlenmiş bir satış faturası, satış irsaliyesi ya da alış iadesi değil; XML'i buradan üretilmez`;
  throw conflict('e-document/not-outgoing', detail);
}

function issuedSidesOf({ company, party, eDocument }: Outgoing): Record<'company' | 'party', TaxIdentity> {
  return {
    company: withoutStandIn(company),
    party: isEInvoiceProfile(eDocument.profile) ? withoutStandIn(party) : party,
  };
}

const isComplete = (document: Outgoing): boolean =>
  Object.values(document.eDocument.sentWith ?? issuedSidesOf(document)).every(
    (side) => gapsOf(side).length === 0,
  );

/** An identity that was incomplete at issue gives way to today's, unless that is someone else's. */
function completed(issued: TaxIdentity, current: TaxIdentity | undefined): TaxIdentity {
  if (!current || gapsOf(issued).length === 0) return issued;
  const { name, taxNumber, taxOffice, address } = current;
  return (issued.taxNumber ?? taxNumber) === taxNumber ? { name, taxNumber, taxOffice, address } : issued;
}

/** Whoever has just filled in a missing tax number expects it to count. Call it before reading sources. */
export async function freshenIdentities(ctx: Context, documents: readonly Outgoing[]): Promise<void> {
  if (!documents.every(isComplete)) {
    await ctx.freshen('identity', 'customers');
  }
}

export async function readSources(reader: Reader, documents: readonly Outgoing[]): Promise<UblSource[]> {
  const incomplete = documents.filter((document) => !isComplete(document));
  const companies = await CompanyCopies.read(reader, incomplete.length > 0 ? [reader.companyId] : []);
  const company = companies.get(reader.companyId);
  const parties = await PartyCopies.read(
    reader,
    incomplete.map(({ partyId }) => partyId),
  );
  const earlierIds = documents.flatMap(({ lines }) => sourceIdsOf(lines));
  const earlier =
    earlierIds.length === 0
      ? []
      : await reader
          .db(Documents)
          .find({ _id: { $in: earlierIds } }, { omit: ['lines', 'words'], sort: { sortNumber: 1 } });
  return documents.map((document) => {
    const { sentWith, ettn, profile, time, ibans, isSample, details } = document.eDocument;
    const sourceIds = sourceIdsOf(document.lines);
    const issued = issuedSidesOf(document);
    const sides = sentWith ?? {
      company: completed(issued.company, company),
      party: completed(issued.party, parties.get(document.partyId)),
    };
    return {
      ...{ ettn, profile, time, ibans, isSample, details },
      document: { ...presentDocument(document), ...sides },
      earlier: earlier.filter(({ _id }) => sourceIds.includes(_id)),
    };
  });
}

export async function readSource(reader: Reader, document: Outgoing): Promise<UblSource> {
  return (await readSources(reader, [document]))[0] as UblSource;
}

export async function findSource(ctx: Context, document: Outgoing): Promise<UblSource> {
  await freshenIdentities(ctx, [document]);
  return readSource(ctx, document);
}

export function faultsOf(ctx: Context, source: UblSource): FieldError[] {
  return [...findFaults(source, ctx.today())].slice(0, MAX_FAULTS);
}

export function checkComplete(ctx: Context, source: UblSource): void {
  const faults = faultsOf(ctx, source);
  if (faults.length === 0) return;
  const listed = faults.slice(0, 3).map(({ message }) => `${message}.`);
  const more = faults.length > listed.length ? ' Başka eksikler de var.' : '';
  throw new Refusal(409, E_DOCUMENT_INCOMPLETE, `XML oluşturulamadı. ${listed.join(' ')}${more}`, faults);
}
