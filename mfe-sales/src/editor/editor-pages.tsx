import { invoicesApi, type Direction, type Invoice } from '@ta/contracts';
import { Loaded, useApiQuery, useToday, useUrlState } from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { pathOfInvoice } from '../directions';
import { InvoiceEditor } from './invoice-editor';
import { newValues, valuesOf } from './values';

function NewInvoice({ direction }: { direction: Direction }): ReactNode {
  const [{ partyId = '' }] = useUrlState();
  return (
    <InvoiceEditor key={`${direction}:${partyId}`} initial={newValues(direction, partyId, useToday())} />
  );
}

export function NewInvoicePage(): ReactNode {
  const [{ direction }] = useUrlState();
  return <NewInvoice direction={direction === 'purchase' ? 'purchase' : 'sale'} />;
}

export const NewPurchasePage = (): ReactNode => <NewInvoice direction="purchase" />;

export function EditDraftPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery(invoicesApi.getInvoice, { params: { id } });
  return <Loaded query={query}>{(invoice) => <DraftEditor latest={invoice} />}</Loaded>;
}

/** Edits the draft as it was when opened: a colleague's change is reported on saving, and never wipes what is typed. */
function DraftEditor({ latest }: { latest: Invoice }): ReactNode {
  const [draft] = useState(latest);
  if (draft.status !== 'draft') return <Navigate replace to={pathOfInvoice(draft)} />;
  return <InvoiceEditor initial={valuesOf(draft)} draft={draft} />;
}
