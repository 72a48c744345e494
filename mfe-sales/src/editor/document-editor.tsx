import { CREDIT_LIMIT_EXCEEDED, documentsApi, type TradeDocument } from '@ta/contracts';
import {
  Button,
  Form,
  FormActions,
  holdKeysDuring,
  nextTask,
  Page,
  queryKeyOf,
  useApiForm,
  useCan,
  useToast,
  useUrlState,
} from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { asksForDetails, DetailsDialog } from '../e-documents/details-dialog';
import { issueOptionsOf, type IssueChoices } from '../issuing/issue-choices';
import { IssueDialog, type IssueDialogProps } from '../issuing/issue-dialog';
import { backToList, issueWordsOf, listPathOf, pathOfDocument, SIDES } from '../kinds';
import { FreightCard } from './freight-card';
import { HeadCard, useParty } from './head-card';
import { LinesCard } from './lines-card';
import { DocumentFormSchema } from './schema';
import { useLines } from './use-lines';
import { useSaveDocument } from './use-save-document';
import { useTotals } from './use-totals';
import { VALUES_VERSION, type DocumentValues } from './values';

interface Props {
  title: string;
  /** Tells this document's unsaved input from another's. */
  keepAs: string;
  initial: DocumentValues;
  draft?: TradeDocument;
  cancelPath?: string;
  notice?: ReactNode;
}

/** Only a page of this product can ask for the user back. */
const OWN_PATH = /^\/\w[\w/-]*(\?[\w=&%-]*)?$/;

export function DocumentEditor({ title, keepAs, initial, draft, cancelPath, notice }: Props): ReactNode {
  const words = issueWordsOf(initial);
  const mayIssue = useCan()(documentsApi.issueDocument);
  const toast = useToast();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const [{ returnTo = '' }] = useUrlState();
  const caller = OWN_PATH.test(returnTo) ? returnTo : null;
  const saveDocument = useSaveDocument(draft);
  const issuing = useRef<IssueChoices | null>(null);
  const [review, setReview] = useState<{ creditRefusal: string | null } | null>(null);
  const [missingDetails, setMissingDetails] = useState<string | null>(null);

  const form = useApiForm({
    schema: DocumentFormSchema,
    defaultValues: initial,
    keepAs: `document.${VALUES_VERSION}:${keepAs}`,
    save: (content, options) =>
      saveDocument(content, issuing.current && issueOptionsOf(issuing.current), options),
    onRefused: (refusal) => {
      if (refusal.code === CREDIT_LIMIT_EXCEEDED) setReview({ creditRefusal: refusal.message });
      else if (asksForDetails(refusal)) setMissingDetails(refusal.message);
      else return false;
      return true;
    },
    onSaved: (saved) => {
      // The page must not open on the draft as it was.
      queryClient.removeQueries({
        queryKey: queryKeyOf(documentsApi.getDocument, { params: { id: saved.id } }),
      });
      toast(saved.number ? `${saved.number} ${words.done}` : 'Taslak kaydedildi');
      const back = caller && `${caller}${caller.includes('?') ? '&' : '?'}documentId=${saved.id}`;
      void navigate(back ?? pathOfDocument(saved), { replace: true });
    },
  });
  const lines = useLines(form.fields);

  function save(choices: IssueChoices | null): Promise<void> {
    issuing.current = choices;
    if (choices) form.fields.setValue('choices', choices);
    setReview(null);
    setMissingDetails(null);
    lines.dropBlanks();
    return form.submit();
  }

  async function openReview(): Promise<boolean> {
    if (form.isSaving) return false;
    lines.dropBlanks();
    let isValid = false;
    await form.fields.handleSubmit(() => {
      isValid = true;
      setReview({ creditRefusal: null });
    })();
    await nextTask();
    return isValid;
  }

  async function submit(): Promise<void> {
    await (mayIssue ? holdKeysDuring(openReview()) : save(null));
  }

  return (
    <Page title={title} back={backToList(initial)}>
      <Form form={{ ...form, submit }}>
        {notice}
        <HeadCard
          kind={initial}
          keptNumber={draft?.imported?.ownNumber}
          isCarriedOver={initial.lines.some(({ source }) => source)}
        />
        <LinesCard lines={lines} />
        {initial.type === 'invoice' && initial.direction === 'purchase' && <FreightCard />}
        <FormActions
          form={form}
          submitLabel={mayIssue ? words.button : 'Taslağı kaydet'}
          cancel={cancelPath ?? caller ?? listPathOf(initial)}
        >
          {mayIssue && (
            <Button disabled={form.isSaving} onClick={() => void save(null)}>
              Taslak kaydet
            </Button>
          )}
        </FormActions>
      </Form>
      {review && (
        <Review
          {...review}
          values={form.fields.getValues()}
          onConfirm={(choices) => void save(choices)}
          onClose={() => setReview(null)}
        />
      )}
      {missingDetails && (
        <DetailsDialog
          document={form.fields.getValues()}
          known={form.fields.getValues('choices.eDocument')}
          problem={missingDetails}
          submitLabel={words.button}
          onDone={(eDocument) => void save({ ...form.fields.getValues('choices'), eDocument })}
          onClose={() => setMissingDetails(null)}
        />
      )}
    </Page>
  );
}

type ReviewProps = { values: DocumentValues } & Pick<
  IssueDialogProps,
  'creditRefusal' | 'onConfirm' | 'onClose'
>;

function Review({ values, ...dialog }: ReviewProps): ReactNode {
  const partyName = useParty(values.partyId)?.name ?? SIDES[values.direction].party;
  const { totals, isFinal } = useTotals(values);
  if (!isFinal) return null;
  return (
    <IssueDialog
      {...dialog}
      document={values}
      partyName={partyName}
      payable={totals.payable}
      initial={values.choices}
    />
  );
}
