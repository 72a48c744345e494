import { Direction, documentsApi, DocumentType, partiesApi, PARTY_ROLE_OF } from '@ta/contracts';
import { List, useApiQuery, type ListFilter } from '@ta/ui';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf, pathOfDocument, TYPES } from '../kinds';
import { DATE, NUMBER, PAYABLE, STATUS, type DocumentColumn } from '../lists/columns';
import { NewDocumentLink } from '../lists/new-document-link';

const COLUMNS: DocumentColumn[] = [
  DATE,
  { header: 'Tür', grow: true, link: true, cell: nameOf },
  NUMBER,
  STATUS,
  PAYABLE,
];

const TYPE_FILTER: ListFilter = {
  name: 'type',
  label: 'Belge türü',
  all: 'Tüm belgeler',
  choices: DocumentType.options.map((type) => ({ value: type, label: TYPES[type].plural })),
};

export function PartyDocuments({ partyId }: { partyId: string }): ReactNode {
  const party = useApiQuery(partiesApi.getParty, { params: { id: partyId } });
  const directions = Direction.options.filter((direction) =>
    party.data?.roles.includes(PARTY_ROLE_OF[direction]),
  );
  return (
    <List
      route={documentsApi.listDocuments}
      label="Carinin belgeleri"
      fixed={{ query: { partyId } }}
      columns={COLUMNS}
      rowHref={pathOfDocument}
      filters={[TYPE_FILTER]}
      dates
      empty={{
        icon: FileText,
        title: 'Bu carinin belgesi yok',
        action: directions.map((direction) => (
          <NewDocumentLink
            key={direction}
            kind={{ type: 'invoice', direction }}
            partyId={partyId}
            variant="secondary"
          />
        )),
      }}
    />
  );
}
