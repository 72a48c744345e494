import type { PaymentDirection } from '@ta/contracts';
import { fold, type Money } from '@ta/domain';
import { invalidField } from '@ta/service-kit';
import { SETTLING } from '../../payments/payment-rules';
import type { Debt } from '../opening-rules';

export const accountOf = (direction: PaymentDirection): string => SETTLING[direction].accounts[0];

/** Which list a row is from, by a word or an account code. Null where the cell names both, or neither. */
export function directionNamed(cell = ''): PaymentDirection | null {
  const isCustomer = /musteri|alici|customer|^120/.test(fold(cell));
  const isSupplier = /tedarikci|satici|supplier|vendor|^320/.test(fold(cell));
  return isCustomer === isSupplier ? null : isCustomer ? 'in' : 'out';
}

/**
 * A party that is both customer and supplier has a balance as each. A row that does not say which it is corrects the
 * one on its own side, and else goes by its side.
 */
export function accountBySide(net: Money, earlier: readonly Pick<Debt, 'account' | 'amount'>[]): string {
  const [alike, second] = earlier.filter(({ amount }) => amount !== 0n && amount * net >= 0n);
  if (second || (alike && net === 0n))
    throw invalidField(
      'role',
      'Bu cari hem müşteri hem tedarikçi. Satırın hangi bakiyesi olduğunu Cari türü sütununa yazın: Müşteri ya da Tedarikçi',
    );
  return alike?.account ?? accountOf(net < 0n ? 'out' : 'in');
}
