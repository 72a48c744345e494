import type { SalesDimension, SalesRow } from '@ta/contracts';
import type { UrlValues } from '@ta/ui';

export const REPORTS = '/modules/reports';
export const CONTROL_CENTRE = `${REPORTS}/control-center`;

function withQuery(path: string, values: UrlValues): string {
  const query = new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}

export const salesReportPath = (values: UrlValues = {}): string => withQuery(`${REPORTS}/sales`, values);
export const inventoryReportPath = (values: UrlValues = {}): string =>
  withQuery(`${REPORTS}/inventory`, values);

/** One step down: the row becomes a filter, and the next question is asked of it. The last step is the document. */
export function drillInto(
  by: SalesDimension,
  { id, opens }: SalesRow,
  filter: UrlValues,
): string | undefined {
  if (!opens) return undefined;
  if (by === 'document') return `/sales/${id}`;
  const [from, to] = id.split('/');
  const chosen = {
    customer: { partyId: id },
    product: { productId: id },
    category: { category: id },
    seller: { sellerId: id },
    time: { from, to },
  }[by];
  const narrowed: UrlValues = { ...filter, ...chosen };
  const next = narrowed.productId
    ? 'document'
    : narrowed.partyId || narrowed.category
      ? 'product'
      : 'customer';
  return salesReportPath({ ...narrowed, by: next });
}
