import { partiesImport, PARTY_ROLE_NAMES, type PartyRole } from '@ta/contracts';
import { choicesOf, Segmented, useImportWizard } from '@ta/ui';
import { useState } from 'react';

export function usePartyImport(): ReturnType<typeof useImportWizard> {
  const [role, setRole] = useState<PartyRole>('customer');
  const label = 'Türü yazılmamış cariler';
  return useImportWizard({
    spec: partiesImport,
    options: { role },
    children: (
      <div className="flex flex-wrap items-center gap-3 text-sm font-medium">
        <span aria-hidden>{label}</span>
        <Segmented label={label} choices={choicesOf(PARTY_ROLE_NAMES)} value={role} onChange={setRole} />
      </div>
    ),
  });
}
