import { Currency, Refusal, type Company, type InboxHold } from '@ta/contracts';
import { unitPrice } from '@ta/domain';
import { CompanyCopies, type Context, type Reader } from '@ta/service-kit';
import { Documents, nameOf, plainNumberOf, type DocumentFacts } from '../documents/document.model';
import { draftFrom } from '../documents/drafts';
import type { PartyCopy } from '../documents/references';
import { findNumberObstacle } from '../series/brought-numbers';
import { contentOf } from './draft-content';
import { figureInvoice, type FiguredInvoice } from './figures/figure-invoice';
import { block, compareTotals, hold } from './figures/holds';
import { sideOf, type InboxEntry, type Side } from './inbox.model';
import { isComplete, matchLines } from './matching/match-lines';
import { canTrade, matchParty } from './matching/match-party';
import { matchSources, NO_SOURCES, type MatchedLine, type Sources } from './matching/match-sources';
import { rounded, type StatedInvoice } from './reading/stated-invoice';

/** An e-invoice against the company's records as they are now. Nothing of it is stored. */
export interface Review {
  entry: InboxEntry;
  side: Side;
  figures: FiguredInvoice;
  exchangeRate: string | null;
  party: PartyCopy | undefined;
  lines: MatchedLine[];
  isMatched: boolean;
  sources: Sources;
  twin: DocumentFacts | null;
  holds: InboxHold[];
}

export async function getCompany(ctx: Context): Promise<Company> {
  await ctx.applyAnnounced();
  const company = await CompanyCopies.findOne(ctx, ctx.companyId);
  if (!company) throw new Error(`Identity has never announced company ${ctx.companyId}`);
  return company;
}

/** Only one that waits is matched. */
export async function reviewEntry(ctx: Context, entry: InboxEntry, company: Company): Promise<Review> {
  const { invoice } = entry;
  const side = sideOf(invoice, company);
  const figures = figureInvoice(invoice);
  const statedRate = invoice.exchangeRate && unitPrice.format(rounded(invoice.exchangeRate, unitPrice));
  const exchangeRate = invoice.currency === 'TRY' ? null : (entry.exchangeRate ?? statedRate);
  const read = { entry, side, figures, exchangeRate };
  if (entry.stage !== 'waiting') {
    const lines = figures.lines.map((line) => ({ ...line, match: null }));
    return { ...read, party: undefined, lines, isMatched: false, sources: NO_SOURCES, twin: null, holds: [] };
  }

  const party = await matchParty(ctx, entry, side);
  const matches = await matchLines(
    ctx,
    invoice,
    figures.lines.map(({ stated }) => stated),
    side,
  );
  const lines = figures.lines.map((line, index) => ({ ...line, match: matches[index] ?? null }));
  const isMatched = party !== undefined && canTrade(party, side) && matches.every(isComplete);
  const twin = party ? await findTwin(ctx, invoice, side, party.id) : null;
  const matched = { ...read, party, lines, isMatched, sources: NO_SOURCES, twin };
  if (twin) return { ...matched, holds: [block('twin', `Bu numara zaten kayıtlı: ${nameOf(twin)}.`)] };

  const sources = party ? await matchSources(ctx, entry, side, party.id, lines) : NO_SOURCES;
  const isPricedByInvoice = side.type === 'return' && sources.documents.length > 0;
  const obstacle = side.isOwn && (await findNumberObstacle(ctx, invoice.number));
  const holds = [
    ...(obstacle ? [block('number', obstacle)] : []),
    ...addresseeHoldsOf(invoice, side, company),
    ...currencyHoldsOf(invoice, exchangeRate !== null || isPricedByInvoice),
    ...sources.holds,
    ...figures.holds.filter(({ code }) => !isPricedByInvoice || code !== 'totals'),
  ];
  const review = { ...matched, sources, holds };
  return isPricedByInvoice && isMatched ? priceByInvoice(ctx, review) : review;
}

/** A return takes its share of its invoice's amounts, so that is what the file must agree with. */
async function priceByInvoice(ctx: Context, review: Review): Promise<Review> {
  const { entry, figures, holds } = review;
  try {
    const { totals } = (await draftFrom(ctx, await contentOf(ctx, review))).draft;
    return {
      ...review,
      figures: { ...figures, totals },
      holds: [...holds, ...compareTotals(entry.invoice, totals)],
    };
  } catch (error) {
    if (!(error instanceof Refusal) || error.status >= 500) throw error;
    return { ...review, holds: [...holds, block('source', error.message)] };
  }
}

function findTwin(
  reader: Reader,
  { number }: StatedInvoice,
  { type, direction, isOwn }: Side,
  partyId: string,
): Promise<DocumentFacts | null> {
  const byNumber = isOwn
    ? { direction, partyId, sortNumber: number }
    : { supplierKey: { $eq: `${partyId}:${plainNumberOf(number)}`, $gt: '' } };
  return reader.db(Documents).findOne({ type, ...byNumber }, { omit: ['lines'] });
}

function addresseeHoldsOf({ buyer }: StatedInvoice, { isOwn }: Side, { taxNumber }: Company): InboxHold[] {
  if (!taxNumber) {
    return [
      hold(
        'addressee',
        'Şirket bilgilerinizde vergi numarası olmadığı için faturanın size kesildiği doğrulanamadı.',
      ),
    ];
  }
  if (isOwn || buyer.taxNumber === taxNumber) return [];
  return [
    hold(
      'addressee',
      `Fatura size değil, ${buyer.name} (${buyer.taxNumber ?? 'vergi numarası yok'}) adına kesilmiş.`,
    ),
  ];
}

function currencyHoldsOf({ currency }: StatedInvoice, hasRate: boolean): InboxHold[] {
  if (!Currency.safeParse(currency).success) {
    return [
      block(
        'currency',
        `${currency} ile belge tutulamıyor. Faturayı TL karşılığıyla elle girin; numarası aynıysa buradan ona bağlayabilirsiniz.`,
      ),
    ];
  }
  return currency === 'TRY' || hasRate
    ? []
    : [block('rate', `Fatura ${currency} ile kesilmiş, ama kuru yazılmamış. Kuru girin.`)];
}
