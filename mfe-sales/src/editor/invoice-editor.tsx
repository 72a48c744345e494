import { INVOICE_NAMES, invoicesApi, type Invoice } from '@ta/contracts';
import { Button, Form, FormActions, Page, queryKeyOf, useApiForm, useCan, useToast } from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { backToList, pathOfInvoice, TERMS } from '../directions';
import { ConfirmIssue } from '../document/confirm-issue';
import { HeadCard, useParty } from './head-card';
import { LinesCard } from './lines-card';
import { totalsOf } from './live-totals';
import { InvoiceFormSchema } from './schema';
import { useLines } from './use-lines';
import { useSaveInvoice } from './use-save-invoice';
import type { InvoiceValues } from './values';

export function InvoiceEditor({ initial, draft }: { initial: InvoiceValues; draft?: Invoice }): ReactNode {
  const { direction } = initial;
  const terms = TERMS[direction];
  const mayIssue = useCan()(invoicesApi.issueDraft);
  const toast = useToast();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const saveInvoice = useSaveInvoice(draft);
  const isIssuing = useRef(false);
  const [reviewed, setReviewed] = useState<InvoiceValues | null>(null);

  const form = useApiForm({
    schema: InvoiceFormSchema,
    defaultValues: initial,
    save: (content, options) => saveInvoice(content, isIssuing.current, options),
    onSaved: (invoice) => {
      queryClient.setQueryData(queryKeyOf(invoicesApi.getInvoice, { params: { id: invoice.id } }), invoice);
      toast(invoice.number ? `${invoice.number} ${terms.issued}` : 'Taslak kaydedildi');
      void navigate(pathOfInvoice(invoice), { replace: true });
    },
  });
  const lines = useLines(form.fields);

  function save(issue: boolean): Promise<void> {
    isIssuing.current = issue;
    setReviewed(null);
    lines.dropBlanks();
    return form.submit();
  }

  /** Issuing cannot be undone, so a valid invoice is shown for a last look. */
  async function review(): Promise<void> {
    if (form.isSaving) return;
    lines.dropBlanks();
    await form.fields.handleSubmit(() => setReviewed(form.fields.getValues()))();
  }

  return (
    <Page title={draft ? `${INVOICE_NAMES[direction]} taslağı` : terms.newTitle} back={backToList(direction)}>
      <Form form={{ ...form, submit: mayIssue ? review : () => save(false) }}>
        <HeadCard direction={direction} />
        <LinesCard lines={lines} />
        <FormActions
          form={form}
          submitLabel={mayIssue ? terms.issue : 'Taslağı kaydet'}
          cancel={draft ? pathOfInvoice(draft) : terms.listPath}
        >
          {mayIssue && (
            <Button disabled={form.isSaving} onClick={() => void save(false)}>
              Taslak kaydet
            </Button>
          )}
        </FormActions>
      </Form>
      {reviewed && (
        <Review values={reviewed} onConfirm={() => void save(true)} onClose={() => setReviewed(null)} />
      )}
    </Page>
  );
}

function Review({
  values,
  ...dialog
}: {
  values: InvoiceValues;
  onConfirm: () => void;
  onClose: () => void;
}): ReactNode {
  const { direction, date, partyId } = values;
  const partyName = useParty(partyId)?.name ?? TERMS[direction].party;
  return (
    <ConfirmIssue
      {...dialog}
      direction={direction}
      partyName={partyName}
      date={date}
      payable={totalsOf(values).totals.payable}
    />
  );
}
