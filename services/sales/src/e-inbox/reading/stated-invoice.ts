import type { TaxIdentity } from '@ta/contracts';
import { divideHalfUp, type BusinessDate, type FixedScale } from '@ta/domain';

/** A decimal with as many places as its writer gave it. */
export type Written = string;

export interface StatedAdjustment {
  isCharge: boolean;
  /** 0.05 for 5%, by the standard. */
  factor: Written | null;
  amount: Written;
}

export interface StatedTax {
  code: string | null;
  name: string | null;
  percent: Written | null;
  base: Written | null;
  amount: Written;
  exemptionCode: string | null;
}

export interface StatedLine {
  name: string;
  sellersCode: string | null;
  buyersCode: string | null;
  barcode: string | null;
  quantity: Written;
  unit: string | null;
  price: Written;
  adjustments: StatedAdjustment[];
  amount: Written;
  vat: StatedTax | null;
  withholding: StatedTax | null;
}

/** What a UBL-TR invoice says, before any of it is believed. */
export interface StatedInvoice {
  ettn: string;
  number: string;
  date: BusinessDate;
  dueDate: BusinessDate | null;
  profile: string | null;
  isReturn: boolean;
  currency: string;
  exchangeRate: Written | null;
  seller: TaxIdentity;
  buyer: TaxIdentity;
  notes: string[];
  returnedNumbers: string[];
  despatchNumbers: string[];
  /** No more than a document can have; `lineCount` is how many the file has. */
  lines: StatedLine[];
  lineCount: number;
  /** Either an amount off the whole invoice, or the lines' own discounts again, or both together. */
  allowance: Written;
  charge: Written;
  vat: StatedTax[];
  withholding: StatedTax[];
  otherTaxes: StatedTax[];
  net: Written;
  payable: Written;
}

/** A written figure at one of our scales, rounded half up. */
export function rounded(written: Written, { one }: Pick<FixedScale, 'one'>): bigint {
  const [whole = '', fraction = ''] = written.split('.');
  return divideHalfUp(BigInt(whole + fraction) * one, 10n ** BigInt(fraction.length));
}
