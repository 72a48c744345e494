import type { Direction, Invoice, InvoiceLineInput, Item } from '@ta/contracts';
import {
  divideHalfUp,
  formatNumber,
  GENERAL_VAT_RATE,
  HUNDRED_PERCENT,
  money,
  parseTurkishNumber,
  percent,
  unitPrice,
  vatRateOn,
  type BusinessDate,
  type UnitCode,
} from '@ta/domain';

/** A line as it is typed. Fields are named as in the API, so that the server's errors find them. */
export interface LineValues {
  productId: string;
  name: string;
  unit: UnitCode | '';
  quantity: string;
  unitPrice: string;
  /** As in `10+5`. */
  discountRates: string;
  vatRate: string;
  withholdingCode: string;
  exemptionCode: string;
}

export interface InvoiceValues {
  direction: Direction;
  partyId: string;
  date: string;
  /** Blank leaves it to the party's payment term. */
  dueDate: string;
  supplierNumber: string;
  pricesIncludeVat: boolean;
  discount: string;
  note: string;
  lines: LineValues[];
}

export function blankLine(date: BusinessDate): LineValues {
  return {
    productId: '',
    name: '',
    unit: '',
    quantity: '1',
    unitPrice: '',
    discountRates: '',
    vatRate: vatRateOn(GENERAL_VAT_RATE, date),
    withholdingCode: '',
    exemptionCode: '',
  };
}

export const isBlankLine = (line: LineValues): boolean => !line.productId && !line.unitPrice;

export function newValues(direction: Direction, partyId: string, date: BusinessDate): InvoiceValues {
  const blanks = { dueDate: '', supplierNumber: '', discount: '', note: '' };
  return { ...blanks, direction, partyId, date, pricesIncludeVat: false, lines: [blankLine(date)] };
}

export function valuesOf(draft: Invoice): InvoiceValues {
  return {
    direction: draft.direction,
    partyId: draft.partyId,
    date: draft.date,
    dueDate: draft.dueDate,
    supplierNumber: draft.supplierNumber ?? '',
    pricesIncludeVat: draft.pricesIncludeVat,
    discount: money.parse(draft.discount) === 0n ? '' : draft.discount,
    note: draft.note ?? '',
    lines: draft.lines.map((line) => ({
      productId: line.productId,
      name: line.name,
      unit: line.unit,
      quantity: line.quantity,
      unitPrice: line.unitPrice,
      discountRates: line.discountRates.map((rate) => formatNumber(rate)).join('+'),
      vatRate: line.vatRate,
      withholdingCode: line.withholdingCode ?? '',
      exemptionCode: line.exemptionCode ?? '',
    })),
  };
}

/** `10+2,5` becomes `['10', '2.5']`. What is not a number stays as typed, for validation to name. */
export function readDiscountRates(typed: string): string[] {
  const parts = typed.split('+').map((part) => part.trim());
  return parts.filter(Boolean).map((part) => parseTurkishNumber(part) ?? part);
}

/** A line offers one tax code, by its rate; whatever is left in the other does not count. */
export function lineInputOf(line: LineValues): InvoiceLineInput {
  const { productId, quantity, vatRate, withholdingCode, exemptionCode } = line;
  return {
    productId,
    quantity,
    unitPrice: line.unitPrice,
    vatRate,
    discountRates: readDiscountRates(line.discountRates),
    ...(vatRate === '0' ? { exemptionCode } : { withholdingCode }),
  };
}

/** The catalogue's price in the invoice's terms; with KDV added it is rounded to the kuruş. */
export function listPriceOf(item: Item, direction: Direction, includedVatRate: string | null): string {
  const price = direction === 'sale' ? item.salePrice : item.purchasePrice;
  if (price === null || includedVatRate === null) return price ?? '';
  const gross = unitPrice.parse(price) * (HUNDRED_PERCENT + percent.parse(includedVatRate));
  return money.format(divideHalfUp(gross * money.one, HUNDRED_PERCENT * unitPrice.one));
}
