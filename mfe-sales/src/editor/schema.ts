import { InvoiceContent, SUPPLIER_NUMBER_REQUIRED } from '@ta/contracts';
import { money } from '@ta/domain';
import * as z from 'zod';
import { readFigure, totalsOf } from './live-totals';
import { lineInputOf, type InvoiceValues } from './values';

const LINE_FIELD_DEPTH = 3;

/** The API's own schema applied to what is typed, and the rules that should not wait until after the confirmation. */
export const InvoiceFormSchema = z.custom<InvoiceValues>().transform((values, context): InvoiceContent => {
  const refuse = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });

  const parsed = InvoiceContent.safeParse({ ...values, lines: values.lines.map(lineInputOf) });
  // A line's discounts share one box.
  for (const { path, message } of parsed.error?.issues ?? [])
    refuse(path.slice(0, LINE_FIELD_DEPTH), message);

  if (values.direction === 'purchase' && !values.supplierNumber.trim())
    refuse(['supplierNumber'], SUPPLIER_NUMBER_REQUIRED);
  const discount = readFigure(money, values.discount);
  if (parsed.success && discount && discount > money.parse(totalsOf(values).subtotal)) {
    refuse(['discount'], 'İskonto, satırların toplamını aşamaz');
  }
  return parsed.data ?? z.NEVER;
});
