import type { AllocationsInput, OpenItem } from '@ta/contracts';
import { min, money } from '@ta/domain';
import { useEffect, useEffectEvent } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { totalOf, typedAmount, type PaymentValues } from './payment-form';

export interface Choices {
  /** Null for oldest due first. */
  chosen: AllocationsInput | null;
  choose: (chosen: AllocationsInput | null) => void;
  toggle: (item: OpenItem) => void;
  setAmount: (item: OpenItem, amount: string) => void;
}

/** The chosen documents, kept in step with the payment's amount so that neither has to be typed twice. */
export function useChoices(items: OpenItem[]): Choices {
  const { control, setValue, formState } = useFormContext<PaymentValues>();
  const { field } = useController({ control, name: 'allocations' });
  const typed = useWatch({ control, name: 'amount' });
  const chosen = field.value ?? [];
  const undistributed = typedAmount(typed) - totalOf(chosen);

  function change(next: AllocationsInput): void {
    field.onChange(next);
    // An amount that is just the sum of the choices goes on being so.
    const total = totalOf(next);
    if (total > typedAmount(typed) || (undistributed === 0n && !formState.touchedFields.amount)) {
      setValue('amount', total > 0n ? money.format(total) : '', { shouldValidate: formState.isSubmitted });
    }
  }

  // With one document chosen, typing a smaller amount means paying a part of it.
  const followAmount = useEffectEvent(() => {
    const [only, ...others] = chosen;
    const item = items.find(({ source }) => source.id === only?.documentId);
    if (!item || others.length > 0 || undistributed === 0n || typedAmount(typed) === 0n) return;
    const amount = money.format(min(typedAmount(typed), money.parse(item.open)));
    field.onChange([{ documentId: item.source.id, amount }]);
  });
  useEffect(() => followAmount(), [typed, items.length]);

  return {
    chosen: field.value,
    choose: field.onChange,
    toggle({ source: { id: documentId }, open }) {
      const others = chosen.filter((choice) => choice.documentId !== documentId);
      const amount = undistributed > 0n ? money.format(min(undistributed, money.parse(open))) : open;
      change(others.length < chosen.length ? others : [...chosen, { documentId, amount }]);
    },
    setAmount: ({ source }, amount) =>
      change(chosen.map((choice) => (choice.documentId === source.id ? { ...choice, amount } : choice))),
  };
}
