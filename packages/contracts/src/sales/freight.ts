import * as z from 'zod';
import type { DocumentKind, DocumentStatus } from './document-kinds';

/** An expense line on this account is freight or a like charge. It only passes through, on its way to stock. */
export const FREIGHT_ACCOUNT = '381';
export const FREIGHT_NAME = 'Ürün maliyetine eklenir';

export const MAX_FREIGHT_DOCUMENTS = 20;

export const FreightBasis = z.enum(['value', 'quantity'], 'Nakliye tutara ya da miktara göre dağıtılır');
export type FreightBasis = z.infer<typeof FreightBasis>;

export const FREIGHT_BASIS_NAMES: Record<FreightBasis, string> = {
  value: 'Tutara göre',
  quantity: 'Miktara göre',
};

export const isFreight = ({ account }: { account?: string | null }): boolean => account === FREIGHT_ACCOUNT;

/** Whether freight can be spread over its goods, if it has any. */
export function canCarryFreight(document: DocumentKind & { status: DocumentStatus }): boolean {
  const { type, direction, status } = document;
  return direction === 'purchase' && status === 'issued' && (type === 'delivery' || type === 'invoice');
}
