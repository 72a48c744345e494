import * as z from 'zod';
import { defineEvent } from '../kit/events';
import { Decimal } from '../kit/fields';
import { SourceDocument } from './stock';
import { StockClass } from './stock-class';

/** A purchase was booked under the class that its product had a moment before, so the amounts change accounts. */
export const StockReclassified = defineEvent(
  'products',
  'stock.reclassified',
  z.object({
    date: z.string(),
    source: SourceDocument,
    lines: z.array(z.object({ from: StockClass, to: StockClass, amount: Decimal })),
  }),
);
