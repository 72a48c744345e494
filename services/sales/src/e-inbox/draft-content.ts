import { DocumentContent, takesPostingDate, Unit, type DocumentLineInput, type LineRef } from '@ta/contracts';
import { EXEMPTION_CODES, money, monthOf, percent, quantity, unitPrice } from '@ta/domain';
import { invalid, type Context } from '@ta/service-kit';
import { lockedThroughFor } from '../month-lock/month-lock';
import type { Review } from './review';
import type { MatchedLine } from './matching/match-sources';

/** What a user would have typed for an e-invoice whose party and lines are matched. */
export async function contentOf(ctx: Context, review: Review): Promise<DocumentContent> {
  const { entry, side, party, figures, lines, sources, exchangeRate } = review;
  const { number, date, dueDate, currency, notes } = entry.invoice;
  const lockedThrough = await lockedThroughFor(ctx, side);
  const isLate = takesPostingDate(side) && lockedThrough !== null && monthOf(date) <= lockedThrough;
  const { data, error } = DocumentContent.safeParse({
    type: side.type,
    direction: side.direction,
    partyId: party?.id,
    date,
    postingDate: isLate ? ctx.today() : null,
    dueDate: dueDate && dueDate >= date ? dueDate : null,
    supplierNumber: side.isOwn ? null : number,
    currency,
    exchangeRate,
    pricesIncludeVat: figures.pricesIncludeVat,
    discount: money.format(figures.discount),
    note: notes
      .join('\n')
      .slice(0, 2000)
      .replace(/\p{Cs}/u, ''),
    lines: lines.map((line, index) => lineInputOf(line, sources.refs[index] ?? null)),
  });
  if (data) return data;
  throw invalid(error.issues.map(({ path, message }) => ({ path: path.join('.'), message })));
}

function lineInputOf(line: MatchedLine, source: LineRef | null): DocumentLineInput {
  return {
    source,
    ...subjectOf(line),
    quantity: quantity.format(line.quantity),
    unitPrice: unitPrice.format(line.unitPrice),
    discountRates: line.discountRates.map((rate) => percent.format(rate)),
    vatRate: percent.format(line.vatRate),
    withholdingCode: line.withholdingCode,
    exemptionCode: EXEMPTION_CODES.find(({ code }) => code === line.exemptionCode)?.code ?? null,
  };
}

function subjectOf({ match, stated }: MatchedLine): Partial<DocumentLineInput> {
  const unit = Unit.safeParse(stated.unit).data;
  if (!match?.product) return { account: match?.account, description: stated.name, unit };
  const { product } = match;
  const unitFactor = match.unitFactor ?? '1';
  if (unit && unit !== product.unit) return { productId: product.id, unit, unitFactor };
  // The file's unit is one that we lack, or the product's own although it holds several.
  const pack = product.unit === 'PA' ? 'BX' : 'PA';
  return {
    productId: product.id,
    unit: quantity.parse(unitFactor) === quantity.one ? product.unit : pack,
    unitFactor,
  };
}
