import { TICKET_CATEGORY_NAMES, TicketInput, ticketsApi, type Ticket } from '@ta/contracts';
import { PartyField } from '@ta/module-kit';
import {
  choicesOf,
  FieldGrid,
  Form,
  FormActions,
  SelectField,
  TextAreaField,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { AssigneeField } from '../work/assignees';
import { PRIORITIES } from '../work/priority';

interface TicketFormProps {
  /** As it was when the form opened, so that a colleague's later change is noticed. */
  editing?: Ticket;
  partyId: string;
  cancel: string | (() => void);
  onSaved: (ticket: Ticket) => void;
}

export function TicketForm({ editing, partyId, cancel, onSaved }: TicketFormProps): ReactNode {
  const [api, toast] = [useApi(), useToast()];
  const form = useApiForm({
    schema: TicketInput,
    defaultValues: {
      partyId,
      subject: editing?.subject ?? '',
      description: editing?.description ?? '',
      email: editing?.email ?? '',
      category: editing?.category ?? 'question',
      priority: editing?.priority ?? 'normal',
      assigneeId: editing?.assignee?.id ?? '',
    },
    save: ({ partyId: chosen, ...body }, options) =>
      editing
        ? api(ticketsApi.updateTicket, {
            params: { id: editing.id },
            body: { ...body, version: editing.version },
          })
        : api(ticketsApi.createTicket, { body: { ...body, partyId: chosen } }, options),
    onSaved(ticket) {
      toast(`${ticket.number} kaydedildi`);
      onSaved(ticket);
    },
  });
  const priority = useWatch({ control: form.fields.control, name: 'priority' }) ?? 'normal';
  const hours = useApiQuery(ticketsApi.getTicketTargets, {}).data?.hours[priority];

  return (
    <Form form={form}>
      <FieldGrid>
        {!editing && (
          <PartyField
            wide
            quickAdd
            autoFocus={!partyId}
            name="partyId"
            label="Müşteri"
            partyRole="customer"
          />
        )}
        <TextField wide name="subject" label="Konu" />
        <SelectField name="category" label="Kategori" choices={choicesOf(TICKET_CATEGORY_NAMES)} />
        <SelectField
          name="priority"
          label="Öncelik"
          choices={PRIORITIES}
          hint={hours && `Hedef: ${hours.response} saatte yanıt, ${hours.resolution} saatte çözüm`}
        />
        <AssigneeField work="support" current={editing?.assignee} />
        <TextField
          name="email"
          type="email"
          label="Yanıtların gideceği e-posta"
          hint={editing ? 'Boşsa yanıtlar yalnızca kaydedilir' : 'Boşsa cari kartındaki adres kullanılır'}
        />
        <TextAreaField wide name="description" label="Müşterinin anlattıkları" rows={5} />
      </FieldGrid>
      <FormActions form={form} cancel={cancel} submitLabel={editing ? 'Kaydet' : 'Talebi aç'} />
    </Form>
  );
}
