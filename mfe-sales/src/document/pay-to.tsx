import { formatIban } from '@ta/domain';
import { useMe } from '@ta/ui';
import type { ReactNode } from 'react';

/** The company's accounts as they are today, since a closed one would be no use on an old invoice. */
export function PayTo(): ReactNode {
  const { bankAccounts } = useMe().company;
  if (bankAccounts.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-x-8 gap-y-2 border-t px-4 py-3 text-table">
      {bankAccounts.map(({ bankName, iban }, index) => (
        <div key={index} className="min-w-0">
          <div className="text-xs break-words text-faint">{bankName}</div>
          <div className="text-muted tabular-nums">{formatIban(iban)}</div>
        </div>
      ))}
    </div>
  );
}
