import { documentsApi, type DocumentKind } from '@ta/contracts';
import { ButtonLink, useCan } from '@ta/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { addPathOf, newTitleOf } from '../kinds';

interface Props {
  kind: DocumentKind;
  partyId?: string;
  variant?: 'primary' | 'secondary';
}

export function NewDocumentLink({ kind, partyId, variant = 'primary' }: Props): ReactNode {
  if (!useCan()(documentsApi.createDocument)) return null;
  return (
    <ButtonLink variant={variant} icon={Plus} to={addPathOf(kind, partyId ? { partyId } : {})}>
      {newTitleOf(kind)}
    </ButtonLink>
  );
}
