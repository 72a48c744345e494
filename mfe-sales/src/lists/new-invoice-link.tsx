import { invoicesApi, type Direction } from '@ta/contracts';
import { ButtonLink, useCan } from '@ta/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { TERMS } from '../directions';

interface Props {
  direction: Direction;
  partyId?: string;
  variant?: 'primary' | 'secondary';
}

export function NewInvoiceLink({ direction, partyId, variant = 'primary' }: Props): ReactNode {
  const { base, newTitle } = TERMS[direction];
  if (!useCan()(invoicesApi.createInvoice)) return null;
  return (
    <ButtonLink variant={variant} icon={Plus} to={`${base}/add${partyId ? `?partyId=${partyId}` : ''}`}>
      {newTitle}
    </ButtonLink>
  );
}
