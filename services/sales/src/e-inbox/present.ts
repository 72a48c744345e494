import {
  PARTY_ROLE_OF,
  type InboxDetail,
  type InboxLine,
  type InboxRow,
  type InboxStatus,
} from '@ta/contracts';
import { formatSums, money, percent, quantity, unitPrice } from '@ta/domain';
import type { Context } from '@ta/service-kit';
import { Documents, type DocumentFacts } from '../documents/document.model';
import { taxNameOf } from './figures/added-lines';
import { statedSumsOf, totalOf } from './figures/holds';
import { adjustedBy } from './figures/line-figures';
import { getEntry } from './inbox.model';
import type { MatchedLine } from './matching/match-sources';
import { rounded } from './reading/stated-invoice';
import { getCompany, reviewEntry, type Review } from './review';

const linkTo = ({ _id, direction, number }: DocumentFacts): NonNullable<InboxRow['document']> => ({
  id: _id,
  direction,
  number,
});

function statusOf({ entry, holds, isMatched }: Review): InboxStatus {
  if (entry.stage !== 'waiting') return entry.stage;
  if (holds.length > 0) return 'held';
  return isMatched ? 'ready' : 'unmatched';
}

export async function presentRow(ctx: Context, review: Review): Promise<InboxRow> {
  const { _id: id, invoice, documentId, setAsideReason, fileName, createdAt } = review.entry;
  const { ettn, number, date, currency } = invoice;
  const document = documentId && (await ctx.db(Documents).findOne({ _id: documentId }, { omit: ['lines'] }));
  return {
    ...{ id, ettn, number, date, currency, setAsideReason, fileName },
    ...review.side,
    status: statusOf(review),
    totals: formatSums(statedSumsOf(invoice)),
    holds: review.holds,
    document: document ? linkTo(document) : null,
    createdAt: createdAt.toISOString(),
  };
}

function presentLine({
  stated,
  match,
  isAdded,
  withholdingCode,
  exemptionCode,
  ...line
}: MatchedLine): InboxLine {
  const { name, sellersCode: code, barcode, unit } = stated;
  return {
    ...{ name, code, barcode, unit, withholdingCode, exemptionCode, isAdded, match },
    quantity: quantity.format(line.quantity),
    unitPrice: unitPrice.format(rounded(stated.price, unitPrice)),
    discount: money.format(-adjustedBy(stated)),
    amount: money.format(rounded(stated.amount, money)),
    vatRate: percent.format(line.vatRate),
  };
}

/** The party, a product or the company's tax number may have been saved a moment ago, for this very invoice. */
export async function reviewAfresh(ctx: Context, id: string): Promise<Review> {
  const entry = await getEntry(ctx, id);
  if (entry.stage === 'waiting') await ctx.freshen('identity', 'customers', 'products');
  return reviewEntry(ctx, entry, await getCompany(ctx));
}

export async function describeEntry(ctx: Context, id: string): Promise<InboxDetail> {
  const review = await reviewAfresh(ctx, id);
  const { entry, side, party, twin, exchangeRate } = review;
  const { profile, seller, buyer, dueDate, notes, otherTaxes } = entry.invoice;
  return {
    ...(await presentRow(ctx, review)),
    ...{ profile, seller, buyer, dueDate, notes, exchangeRate },
    lines: review.lines.map(presentLine),
    otherTaxes: otherTaxes.map((tax) => ({ name: taxNameOf(tax), amount: money.format(totalOf([tax])) })),
    ourTotals: formatSums(review.figures.totals),
    party: party
      ? {
          id: party.id,
          name: party.name,
          hasRole: party.roles.includes(PARTY_ROLE_OF[side.direction]),
          archived: party.archived,
        }
      : null,
    sources: review.sources.documents.map(linkTo),
    skipsDeliveries: entry.skipsDeliveries,
    twin: twin && linkTo(twin),
  };
}
