import { Card, Page, useUrlState } from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pathOfTicket, SUPPORT } from '../work/paths';
import { TicketForm } from './ticket-form';

export default function CreateTicketPage(): ReactNode {
  const [{ partyId = '' }] = useUrlState();
  const navigate = useNavigate();
  return (
    <Page narrow title="Yeni destek talebi" back={{ to: SUPPORT, label: 'Destek' }}>
      <Card>
        <TicketForm
          partyId={partyId}
          cancel={SUPPORT}
          onSaved={(ticket) => void navigate(pathOfTicket(ticket), { replace: true })}
        />
      </Card>
    </Page>
  );
}
