import { ContactInput, MAX_CONTACTS, partiesApi, type Party } from '@ta/contracts';
import {
  Button,
  Card,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  IconButton,
  TextField,
  useApi,
  useApiForm,
  useCan,
  useCommand,
} from '@ta/ui';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmailLink, PhoneLink } from './contact-links';

/** The party as it was when the dialog opened, so that the index still names the same contact. */
interface Editing {
  party: Party;
  index: number;
}

export function ContactsCard({ party }: { party: Party }): ReactNode {
  const mayEdit = useCan()(partiesApi.updateParty);
  const [editing, setEditing] = useState<Editing | null>(null);
  const { contacts } = party;
  const add = mayEdit && contacts.length < MAX_CONTACTS && (
    <Button
      size="sm"
      variant="ghost"
      icon={Plus}
      onClick={() => setEditing({ party, index: contacts.length })}
    >
      Yetkili ekle
    </Button>
  );

  return (
    <Card flush title="Yetkililer" actions={add}>
      {contacts.length === 0 && <p className="p-4 text-table text-muted">Henüz yetkili eklenmedi.</p>}
      <ul className="divide-y text-table">
        {contacts.map(({ title, name, phone, email }, index) => (
          <li key={index} className="flex items-start gap-2 py-2.5 pr-2 pl-4">
            <div className="flex min-w-0 flex-1 flex-col items-start gap-1.5 wrap-anywhere">
              <p className="font-medium">
                {name ?? title} {name && <span className="font-normal text-muted">· {title}</span>}
              </p>
              {phone && <PhoneLink phone={phone} />}
              {email && <EmailLink email={email} />}
            </div>
            {mayEdit && (
              <IconButton
                icon={Pencil}
                label={`Yetkiliyi düzenle: ${name ?? title}`}
                onClick={() => setEditing({ party, index })}
              />
            )}
          </li>
        ))}
      </ul>
      {editing && <ContactDialog {...editing} onClose={() => setEditing(null)} />}
    </Card>
  );
}

function ContactDialog({ party, index, onClose }: Editing & { onClose: () => void }): ReactNode {
  const api = useApi();
  const { id, version } = party;
  const contacts: ContactInput[] = party.contacts;
  const contact = contacts[index];
  const remove = useCommand(partiesApi.updateParty, onClose);
  const form = useApiForm({
    schema: ContactInput,
    defaultValues: contact ?? { title: '', name: '', phone: '', email: '' },
    save: (typed) =>
      api(partiesApi.updateParty, {
        params: { id },
        body: { version, contacts: contacts.toSpliced(index, 1, typed) },
      }),
    onSaved: onClose,
  });

  return (
    <Dialog title={contact ? 'Yetkiliyi düzenle' : 'Yeni yetkili'} onClose={onClose}>
      <Form form={form}>
        <FieldGrid>
          <TextField name="title" label="Görev / birim" placeholder="Satın alma, muhasebe…" />
          <TextField name="name" label="Ad soyad" />
          <TextField name="phone" label="Telefon" type="tel" />
          <TextField name="email" label="E-posta" type="email" />
        </FieldGrid>
        <FormActions form={form} cancel={onClose}>
          {contact && (
            <Button
              variant="danger"
              busy={remove.isPending}
              onClick={() =>
                remove.mutate({ params: { id }, body: { version, contacts: contacts.toSpliced(index, 1) } })
              }
            >
              Sil
            </Button>
          )}
        </FormActions>
      </Form>
    </Dialog>
  );
}
