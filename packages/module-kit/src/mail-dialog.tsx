import { partiesApi, PaperMailInput } from '@ta/contracts';
import {
  Dialog,
  Form,
  FormActions,
  Spinner,
  TextAreaField,
  TextField,
  useApiForm,
  useApiQuery,
  useCan,
  useMe,
  useToast,
  type RequestOptions,
} from '@ta/ui';
import type { ReactNode } from 'react';

interface MailDialogProps {
  title: string;
  /** Whose address is offered. */
  partyId: string;
  send: (mail: PaperMailInput, options: RequestOptions) => Promise<unknown>;
  onClose: () => void;
}

/** Sends a PDF to a party. */
export function MailDialog({ title, partyId, ...form }: MailDialogProps): ReactNode {
  const party = useApiQuery(
    partiesApi.getParty,
    { params: { id: partyId } },
    { enabled: useCan()(partiesApi.getParty) },
  );
  return (
    <Dialog title={title} onClose={form.onClose}>
      {party.isLoading ? <Spinner /> : <MailForm to={party.data?.email ?? ''} {...form} />}
    </Dialog>
  );
}

function MailForm({
  to,
  send,
  onClose,
}: { to: string } & Pick<MailDialogProps, 'send' | 'onClose'>): ReactNode {
  const toast = useToast();
  const form = useApiForm({
    schema: PaperMailInput,
    defaultValues: { to, replyTo: useMe().email, message: '' },
    warnOnLeave: false,
    save: send,
    onSaved: () => {
      toast('E-posta gönderim sırasına alındı');
      onClose();
    },
  });
  return (
    <Form form={form}>
      <TextField name="to" label="Alıcı" type="email" autoFocus />
      <TextField name="replyTo" label="Yanıt adresi" type="email" />
      <TextAreaField name="message" label="Mesaj" hint="Belge PDF olarak eklenir." />
      <FormActions form={form} submitLabel="Gönder" cancel={onClose} />
    </Form>
  );
}
