import { PARTY_ROLE_NAMES, type PartyRole } from '@ta/contracts';
import { Badge } from '@ta/ui';
import type { ReactNode } from 'react';

export function RoleBadges({ roles }: { roles: PartyRole[] }): ReactNode {
  return (
    <span className="inline-flex gap-1">
      {roles.toSorted().map((role) => (
        <Badge key={role} tone={role === 'customer' ? 'accent' : 'info'}>
          {PARTY_ROLE_NAMES[role]}
        </Badge>
      ))}
    </span>
  );
}
