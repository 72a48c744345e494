import { Direction, INVOICE_NAMES, invoicesApi, partiesApi, PARTY_ROLE_OF } from '@ta/contracts';
import { List, useApiQuery } from '@ta/ui';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOfInvoice } from '../directions';
import { DATE, DUE_DATE, NUMBER, PAYABLE, STATUS, type InvoiceColumn } from '../lists/columns';
import { NewInvoiceLink } from '../lists/new-invoice-link';

const COLUMNS: InvoiceColumn[] = [
  DATE,
  { header: 'Tür', grow: true, link: true, cell: (invoice) => INVOICE_NAMES[invoice.direction] },
  NUMBER,
  { ...DUE_DATE, from: 'xl' },
  STATUS,
  PAYABLE,
];

export function PartyInvoices({ partyId }: { partyId: string }): ReactNode {
  const party = useApiQuery(partiesApi.getParty, { params: { id: partyId } });
  const directions = Direction.options.filter((direction) =>
    party.data?.roles.includes(PARTY_ROLE_OF[direction]),
  );
  return (
    <List
      route={invoicesApi.listInvoices}
      label="Carinin faturaları"
      fixed={{ query: { partyId } }}
      columns={COLUMNS}
      rowHref={pathOfInvoice}
      dates
      empty={{
        icon: FileText,
        title: 'Bu carinin faturası yok',
        action: directions.map((direction) => (
          <NewInvoiceLink key={direction} direction={direction} partyId={partyId} variant="secondary" />
        )),
      }}
    />
  );
}
