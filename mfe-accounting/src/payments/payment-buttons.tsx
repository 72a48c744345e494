import { allOf } from '@ta/contracts';
import { ButtonLink, useCan } from '@ta/ui';
import { ArrowDownLeft, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';

export function PaymentButtons(): ReactNode {
  if (!useCan()(allOf('customers:view', 'customers:edit'))) return null;
  return (
    <>
      <ButtonLink icon={ArrowUpRight} to="/modules/customers/payment?direction=out">
        Ödeme yap
      </ButtonLink>
      <ButtonLink variant="primary" icon={ArrowDownLeft} to="/modules/customers/payment?direction=in">
        Tahsilat al
      </ButtonLink>
    </>
  );
}
