import {
  FREIGHT_ACCOUNT,
  isAgainstInvoice,
  isFreight,
  isIncoming,
  isPosted,
  takesPostingDate,
  type Currency,
  type DocumentContent,
  type DocumentKind,
  type DocumentLine,
  type DocumentLineInput,
  type FreightBasis,
  type LineRef,
  type TradeDocument,
} from '@ta/contracts';
import {
  EXPENSE_ACCOUNTS,
  formatNumber,
  GENERAL_VAT_RATE,
  parseTurkishNumber,
  vatRateOn,
  type BusinessDate,
  type UnitCode,
} from '@ta/domain';
import { isZero } from '@ta/ui';
import { shownTotalsOf } from '../document/totals-list';
import { NO_CHOICES, type IssueChoices } from '../issuing/issue-choices';
import { TYPES } from '../kinds';

/** Names input kept in the browser. Raise it when the values below change shape. */
export const VALUES_VERSION = 3;

/** A line as it is typed. Fields are named as in the API, so that the server's errors find them. */
export interface LineValues {
  source: LineRef | null;
  /** The most that the source line has left, in the base unit; blank when unknown or unlimited. */
  limit: string;
  productId: string;
  /** Set on an expense line, which has no product. */
  account: string;
  /** The product's name, or what an expense is for. */
  description: string;
  quantity: string;
  unit: UnitCode | '';
  baseUnit: UnitCode | '';
  unitFactor: string;
  unitPrice: string;
  /** The party's price for one base unit, in lira without KDV. Null once a price is typed: that one stands. */
  listPrice: string | null;
  /** As in `10+5`. */
  discountRates: string;
  vatRate: string;
  withholdingCode: string;
  exemptionCode: string;
  /** Only on a return with no invoice. Blank takes the product's known cost. */
  unitCost: string;
}

export interface DocumentValues extends DocumentKind {
  partyId: string;
  date: string;
  /** Blank posts it on its own date. */
  postingDate: string;
  /** Blank leaves it to the server's default. */
  dueDate: string;
  supplierNumber: string;
  /** Blank leaves it to the server's default. */
  warehouseId: string;
  freightFor: string[];
  freightBasis: FreightBasis;
  currency: Currency;
  exchangeRate: string;
  /** Until a rate is typed, it follows the company's rate for the currency and the date. */
  isRateTyped: boolean;
  pricesIncludeVat: boolean;
  discount: string;
  /** Until a discount is typed, one carried over from the source documents shrinks with the quantities. */
  carriedDiscount: { amount: string; subtotal: string } | null;
  note: string;
  projectId: string;
  lines: LineValues[];
  choices: IssueChoices;
}

export type LineKind = 'product' | 'expense' | 'freight';

const FIRST_ACCOUNTS: Record<LineKind, string> = {
  product: '',
  expense: EXPENSE_ACCOUNTS[0].code,
  freight: FREIGHT_ACCOUNT,
};

export function blankLine(date: BusinessDate, kind: LineKind): LineValues {
  return {
    source: null,
    limit: '',
    productId: '',
    account: FIRST_ACCOUNTS[kind],
    description: '',
    quantity: '1',
    unit: '',
    baseUnit: '',
    unitFactor: '1',
    unitPrice: '',
    listPrice: null,
    discountRates: '',
    vatRate: vatRateOn(GENERAL_VAT_RATE, date),
    withholdingCode: '',
    exemptionCode: '',
    unitCost: '',
  };
}

/** A carried-over line is left for a later document by emptying its quantity. */
export function isBlankLine({ source, quantity, productId, description, unitPrice }: LineValues): boolean {
  return source ? /^[0.]*$/.test(quantity) : !productId && !description && !unitPrice;
}

export function newValues(
  kind: DocumentKind,
  partyId: string,
  date: BusinessDate,
  firstLine: LineKind,
): DocumentValues {
  return {
    ...kind,
    partyId,
    date,
    postingDate: '',
    dueDate: '',
    supplierNumber: '',
    warehouseId: '',
    freightFor: [],
    freightBasis: 'value',
    currency: 'TRY',
    exchangeRate: '',
    isRateTyped: false,
    pricesIncludeVat: false,
    discount: '',
    carriedDiscount: null,
    note: '',
    projectId: '',
    lines: [blankLine(date, firstLine)],
    choices: NO_CHOICES,
  };
}

function lineValuesOf(line: DocumentLine, limit: string): LineValues {
  const { source, quantity, unit, baseUnit, unitFactor, unitPrice, vatRate } = line;
  return {
    source,
    limit,
    productId: line.productId ?? '',
    account: line.account ?? '',
    description: line.name,
    quantity,
    unit,
    baseUnit,
    unitFactor,
    unitPrice,
    listPrice: null,
    discountRates: line.discountRates.map((rate) => formatNumber(rate)).join('+'),
    vatRate,
    withholdingCode: line.withholdingCode ?? '',
    exemptionCode: line.exemptionCode ?? '',
    unitCost: line.unitCost ?? '',
  };
}

export function valuesOf(document: TradeDocument, limits: (string | null)[] = []): DocumentValues {
  const { type, direction, partyId, date, dueDate, currency, pricesIncludeVat, discount, lines } = document;
  const isCarried = !isZero(discount) && lines.every(({ source }) => source);
  return {
    type,
    direction,
    partyId,
    date,
    postingDate: document.postingDate ?? '',
    dueDate,
    supplierNumber: document.supplierNumber ?? '',
    warehouseId: document.warehouse?.id ?? '',
    freightFor: document.freight?.documents.map(({ id }) => id) ?? [],
    freightBasis: document.freight?.basis ?? 'value',
    currency,
    exchangeRate: currency === 'TRY' ? '' : document.exchangeRate,
    isRateTyped: currency !== 'TRY',
    pricesIncludeVat,
    discount: isZero(discount) ? '' : discount,
    carriedDiscount: isCarried ? { amount: discount, subtotal: shownTotalsOf(document).subtotal } : null,
    note: document.note ?? '',
    projectId: document.projectId ?? '',
    lines: lines.map((line, index) => lineValuesOf(line, limits[index] ?? '')),
    choices: NO_CHOICES,
  };
}

/** `10+2,5` becomes `['10', '2.5']`. What is not a number stays as typed, for validation to name. */
export function readDiscountRates(typed: string): string[] {
  const parts = typed.split('+').map((part) => part.trim());
  return parts.filter(Boolean).map((part) => parseTurkishNumber(part) ?? part);
}

function lineInputOf(line: LineValues, isReturn: boolean): DocumentLineInput {
  const { source, productId, account, description, quantity, unit, unitFactor, vatRate } = line;
  const measure = { source, quantity, ...(unit && !account && { unit, unitFactor }) };
  if (isReturn) return measure;
  return {
    ...measure,
    ...(account ? { account, description } : { productId }),
    unitPrice: line.unitPrice,
    vatRate,
    discountRates: readDiscountRates(line.discountRates),
    // A line offers one tax code, by its rate; whatever is left in the other does not count.
    withholdingCode: vatRate === '0' ? null : line.withholdingCode,
    exemptionCode: vatRate === '0' ? line.exemptionCode : null,
    ...(line.unitCost && { unitCost: line.unitCost }),
  };
}

/** What is typed, in the API's shape but not yet checked. */
export function contentOf(values: DocumentValues): DocumentContent {
  const { type, direction, partyId, date, dueDate, supplierNumber, note } = values;
  const { currency, exchangeRate, pricesIncludeVat, discount } = values;
  const isReturn = isAgainstInvoice(values);
  return {
    type,
    direction,
    partyId,
    date,
    note,
    ...(TYPES[type].dueLabel && { dueDate }),
    ...(takesPostingDate(values) && { postingDate: values.postingDate }),
    ...(isPosted(values) && { warehouseId: values.warehouseId }),
    ...(values.lines.some(isFreight) && { freightFor: values.freightFor, freightBasis: values.freightBasis }),
    ...(isIncoming(values) && { supplierNumber }),
    ...(!isReturn && { currency, pricesIncludeVat, discount, projectId: values.projectId }),
    ...(!isReturn && currency !== 'TRY' && { exchangeRate }),
    lines: values.lines.map((line) => lineInputOf(line, isReturn)),
  };
}
