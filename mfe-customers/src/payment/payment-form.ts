import {
  ChequeKind,
  MoneyInput,
  PaymentInput,
  type AllocationsInput,
  type ChequeInput,
  type PaymentMethod,
} from '@ta/contracts';
import { money, sumBy, type CurrencyCode, type Money } from '@ta/domain';
import { useEffect } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import * as z from 'zod';

export interface PaymentValues extends Omit<PaymentInput, 'cheque' | 'allocations'> {
  method: PaymentMethod;
  currency: CurrencyCode;
  /** Kept while another method is chosen, so that nothing typed is lost. */
  cheque: ChequeInput;
  /** Null for oldest due first. */
  allocations: AllocationsInput | null;
}

export const PaymentForm = z
  .custom<PaymentValues>()
  .transform(({ cheque, allocations, ...rest }): z.input<typeof PaymentInput> => ({
    ...rest,
    ...(ChequeKind.safeParse(rest.method).success && {
      cheque: rest.method === 'note' ? { ...cheque, bank: null } : cheque,
    }),
    ...(allocations && { allocations }),
  }))
  .pipe(PaymentInput);

/** What is typed so far, counting as nothing until it is an amount. */
export const typedAmount = (typed: string): Money => money.parse(MoneyInput.safeParse(typed).data ?? '0');

export const totalOf = (choices: AllocationsInput): Money =>
  sumBy(choices, ({ amount }) => typedAmount(amount));

/** Chosen documents belong to one party, direction and currency, so a change of any drops them. */
export function useChoicesInStep(fields: UseFormReturn<PaymentValues, unknown, PaymentInput>): void {
  useEffect(() => {
    const subjectOf = (): string => fields.getValues(['partyId', 'direction', 'currency']).join();
    let subject = subjectOf();
    return fields.subscribe({
      formState: { values: true },
      callback: () => {
        if (subject === subjectOf()) return;
        subject = subjectOf();
        fields.setValue('allocations', null);
      },
    });
  }, [fields]);
}
