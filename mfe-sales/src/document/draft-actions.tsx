import { CREDIT_LIMIT_EXCEEDED, documentsApi, type DocumentDetail } from '@ta/contracts';
import { asRefusal, Button, ButtonLink, ConfirmDialog, useCommand, useToast } from '@ta/ui';
import { Check, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { asksForDetails, DetailsDialog } from '../e-documents/details-dialog';
import { issueOptionsOf, NO_CHOICES, type IssueChoices } from '../issuing/issue-choices';
import { IssueDialog } from '../issuing/issue-dialog';
import { issueWordsOf, listPathOf, pathOfDocument } from '../kinds';

export function DraftActions({ draft }: { draft: DocumentDetail }): ReactNode {
  const { actions, version, totals } = draft;
  const words = issueWordsOf(draft);
  const toast = useToast();
  const navigate = useNavigate();
  const [asking, setAsking] = useState<'issue' | 'details' | 'delete' | null>(null);
  const [chosen, setChosen] = useState(NO_CHOICES);
  const [creditRefusal, setCreditRefusal] = useState<string | null>(null);
  const params = { id: draft.id };

  function close(): void {
    setAsking(null);
    setCreditRefusal(null);
  }

  function afterIssuing(_issued: unknown, error: Error | null): void {
    const refusal = error && asRefusal(error);
    if (refusal?.code === CREDIT_LIMIT_EXCEEDED) setCreditRefusal(refusal.message);
    else if (refusal && asksForDetails(refusal)) setAsking('details');
    else close();
  }

  function confirm(choices: IssueChoices): void {
    setChosen(choices);
    setAsking('issue');
    issue.mutate({ params, body: { ...issueOptionsOf(choices), version } }, { onSettled: afterIssuing });
  }

  const issue = useCommand(documentsApi.issueDocument, ({ number }) =>
    toast(`${number ?? ''} ${words.done}`),
  );
  const discard = useCommand(documentsApi.deleteDocument, () => {
    toast('Taslak silindi');
    void navigate(listPathOf(draft), { replace: true });
  });

  return (
    <>
      {actions.includes('delete') && (
        <Button variant="ghost" icon={Trash2} onClick={() => setAsking('delete')}>
          Sil
        </Button>
      )}
      {actions.includes('edit') && (
        <ButtonLink icon={Pencil} to={`${pathOfDocument(draft)}/edit`}>
          Düzenle
        </ButtonLink>
      )}
      {actions.includes('issue') && (
        <Button variant="primary" icon={Check} onClick={() => setAsking('issue')}>
          {words.button}
        </Button>
      )}
      {asking === 'issue' && (
        <IssueDialog
          document={draft}
          partyName={draft.party.name}
          payable={totals.payable}
          initial={chosen}
          creditRefusal={creditRefusal}
          busy={issue.isPending}
          onConfirm={confirm}
          onClose={close}
        />
      )}
      {asking === 'details' && (
        <DetailsDialog
          document={draft}
          known={chosen.eDocument}
          submitLabel={words.button}
          onDone={(eDocument) => confirm({ ...chosen, eDocument })}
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
