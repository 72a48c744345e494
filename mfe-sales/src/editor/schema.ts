import { DocumentContent, SUPPLIER_NUMBER_REQUIRED } from '@ta/contracts';
import { money } from '@ta/domain';
import * as z from 'zod';
import { limitTextOf, isOverLimit, readFigure, totalsOf } from './live-totals';
import { contentOf, type DocumentValues, type LineValues } from './values';

const LINE_FIELD_DEPTH = 3;

function faultOf(line: LineValues): [field: keyof LineValues, message: string] | null {
  if (line.account && !line.description.trim()) return ['description', 'Giderin ne olduğunu yazın'];
  if (!line.account && !line.productId) return ['productId', 'Ürün ya da hizmet seçin'];
  return isOverLimit(line) ? ['quantity', `Kalan ${limitTextOf(line)} aşılamaz`] : null;
}

/** The API's own schema applied to what is typed, and the rules that should not wait until after the confirmation. */
export const DocumentFormSchema = z.custom<DocumentValues>().transform((values, context): DocumentContent => {
  const refuse = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });

  const parsed = DocumentContent.safeParse(contentOf(values));
  // A line's discounts share one box.
  for (const { path, message } of parsed.error?.issues ?? [])
    refuse(path.slice(0, LINE_FIELD_DEPTH), message);
  values.lines.map(faultOf).forEach((fault, index) => fault && refuse(['lines', index, fault[0]], fault[1]));

  if (values.type === 'invoice' && values.direction === 'purchase' && !values.supplierNumber.trim())
    refuse(['supplierNumber'], SUPPLIER_NUMBER_REQUIRED);
  if (values.currency !== 'TRY' && !values.exchangeRate) refuse(['exchangeRate'], 'Kuru girin');
  const discount = readFigure(money, parsed.data?.discount ?? '');
  if (discount && discount > money.parse(totalsOf(values).subtotal))
    refuse(['discount'], 'İskonto, satırların toplamını aşamaz');
  return parsed.data ?? z.NEVER;
});
