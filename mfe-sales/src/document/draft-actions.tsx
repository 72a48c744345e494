import { invoicesApi, type Invoice } from '@ta/contracts';
import { Button, ButtonLink, ConfirmDialog, useCan, useCommand, useToast } from '@ta/ui';
import { Check, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pathOfInvoice, TERMS } from '../directions';
import { ConfirmIssue } from './confirm-issue';

export function DraftActions({ draft }: { draft: Invoice }): ReactNode {
  const terms = TERMS[draft.direction];
  const can = useCan();
  const toast = useToast();
  const navigate = useNavigate();
  const [asking, setAsking] = useState<'issue' | 'delete' | null>(null);
  const close = (): void => setAsking(null);
  const params = { id: draft.id };

  const issue = useCommand(invoicesApi.issueDraft, (invoice) =>
    toast(`${invoice.number ?? ''} ${terms.issued}`),
  );
  const discard = useCommand(invoicesApi.deleteDraft, () => {
    toast('Taslak silindi');
    void navigate(terms.listPath, { replace: true });
  });

  return (
    <>
      {can(invoicesApi.replaceDraft) && (
        <>
          <Button variant="ghost" icon={Trash2} onClick={() => setAsking('delete')}>
            Sil
          </Button>
          <ButtonLink icon={Pencil} to={`${pathOfInvoice(draft)}/edit`}>
            Düzenle
          </ButtonLink>
        </>
      )}
      {can(invoicesApi.issueDraft) && (
        <Button variant="primary" icon={Check} onClick={() => setAsking('issue')}>
          {terms.issue}
        </Button>
      )}
      {asking === 'issue' && (
        <ConfirmIssue
          direction={draft.direction}
          partyName={draft.party.name}
          date={draft.date}
          payable={draft.totals.payable}
          busy={issue.isPending}
          onConfirm={() => issue.mutate({ params, body: { version: draft.version } }, { onSettled: close })}
          onClose={close}
        />
      )}
      {asking === 'delete' && (
        <ConfirmDialog
          danger
          title="Taslak silinsin mi?"
          confirmLabel="Taslağı sil"
          busy={discard.isPending}
          onConfirm={() => discard.mutate({ params }, { onSettled: close })}
          onClose={close}
        >
          Taslak kalıcı olarak silinir. Stok ve cari hesap etkilenmez.
        </ConfirmDialog>
      )}
    </>
  );
}
