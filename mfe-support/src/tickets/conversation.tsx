import { TicketMessageInput, ticketsApi, type Ticket, type TicketMessage } from '@ta/contracts';
import {
  Badge,
  Button,
  Card,
  Form,
  Segmented,
  TextAreaField,
  useApi,
  useApiForm,
  useCan,
  useMe,
  type Choice,
} from '@ta/ui';
import { Lock, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Message, Moment } from '../work/layout';

const KINDS: Choice<TicketMessageInput['kind']>[] = [
  { value: 'reply', label: 'Müşteriye yanıt' },
  { value: 'note', label: 'İç not' },
];

export function Conversation({ ticket, messages }: { ticket: Ticket; messages: TicketMessage[] }): ReactNode {
  const { party, createdAt, description, subject, status } = ticket;
  const mayWrite = useCan()(ticketsApi.addTicketMessage) && status !== 'closed';
  return (
    <Card flush title="Yazışma">
      <ul className="divide-y">
        <Message author={party.name} at={createdAt} text={description ?? subject} />
        {messages.map((message) => (
          <Entry key={message.id} message={message} />
        ))}
      </ul>
      {mayWrite && <Composer ticket={ticket} />}
    </Card>
  );
}

function Entry({ message: { kind, author, at, text, mailedTo } }: { message: TicketMessage }): ReactNode {
  if (kind === 'change')
    return (
      <li className="px-4 py-2 text-xs text-muted">
        <span className="font-medium">{text}</span> · {author} · <Moment at={at} />
      </li>
    );
  if (kind === 'note')
    return (
      <Message {...{ author, at, text }} className="bg-raised" mark={<Badge tone="warn">İç not</Badge>} />
    );
  const mark = (
    <>
      <Badge tone="accent">Yanıt</Badge>
      <span className="break-all">{mailedTo ? `Alıcı: ${mailedTo}` : 'E-posta gönderilmedi'}</span>
    </>
  );
  return <Message {...{ author, at, text, mark }} />;
}

function Composer({ ticket: { id, email } }: { ticket: Ticket }): ReactNode {
  const api = useApi();
  const { isSample } = useMe().company;
  const form = useApiForm({
    schema: TicketMessageInput,
    defaultValues: { kind: 'reply', text: '' },
    save: (body, options) => api(ticketsApi.addTicketMessage, { params: { id }, body }, options),
    // The kind stays, so that a second note is not mailed by surprise.
    onSaved: (): void => form.fields.resetField('text'),
    clearOnEdit: true,
  });
  const kind = useWatch({ control: form.fields.control, name: 'kind' });
  const isNote = kind === 'note';

  function hint(): string {
    if (isNote) return 'Yalnızca ekibiniz görür; müşteriye gönderilmez.';
    if (isSample) return 'Örnek şirkette yanıt kaydedilir, e-posta gönderilmez.';
    return email
      ? `${email} adresine e-postayla gönderilir.`
      : 'Talepte e-posta adresi yok; yanıt yalnızca kaydedilir.';
  }

  return (
    <Form form={form} className="border-t p-4">
      <div className="flex">
        <Segmented
          label="Mesaj türü"
          choices={KINDS}
          value={kind}
          onChange={(next) => form.fields.setValue('kind', next)}
        />
      </div>
      <TextAreaField hideLabel name="text" label="Mesajınız" rows={4} hint={hint()} />
      <Button
        type="submit"
        variant="primary"
        icon={isNote ? Lock : Send}
        className="self-end"
        busy={form.isSaving}
      >
        {isNote ? 'Notu ekle' : 'Yanıtla'}
      </Button>
    </Form>
  );
}
