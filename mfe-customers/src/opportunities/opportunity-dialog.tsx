import { opportunitiesApi, OpportunityInput, type Opportunity } from '@ta/contracts';
import { PartyField } from '@ta/module-kit';
import {
  Button,
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  MoneyField,
  Segmented,
  TextAreaField,
  TextField,
  useApi,
  useApiForm,
  useCan,
  useToast,
  useLinkedDialog,
  type Choice,
} from '@ta/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

type Whom = 'party' | 'lead';
const WHOM: Choice<Whom>[] = [
  { value: 'party', label: 'Kayıtlı cari' },
  { value: 'lead', label: 'Yeni aday' },
];

interface Props {
  editing?: Opportunity;
  /** Fixes whose a new opportunity is. */
  partyId?: string;
  onClose: () => void;
}

function valuesOf({ title, amount, note, partyId, name, phone, email }: Opportunity): OpportunityInput {
  return { title, amount, note, ...(partyId ? { partyId } : { lead: { name, phone, email } }) };
}

export function OpportunityDialog({ editing, partyId, onClose }: Props): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: OpportunityInput,
    defaultValues: editing
      ? valuesOf(editing)
      : { title: '', amount: '', note: '', followUpDate: '', partyId: partyId ?? '' },
    save(body, options) {
      if (!editing) return api(opportunitiesApi.createOpportunity, { body }, options);
      const { title, amount, note, lead } = body;
      return api(opportunitiesApi.updateOpportunity, {
        params: { id: editing.id },
        body: { title, amount, note, lead, version: editing.version },
      });
    },
    onSaved({ title }) {
      toast(`${title} kaydedildi`);
      onClose();
    },
  });
  const isLead = useWatch({ control: form.fields.control, name: 'partyId' }) === undefined;
  const mayChoose = !editing && !partyId;

  function choose(whom: Whom): void {
    const { title, amount, note, followUpDate } = form.fields.getValues();
    form.fields.reset({
      title,
      amount,
      note,
      followUpDate,
      ...(whom === 'lead' ? { lead: { name: '', phone: '', email: '' } } : { partyId: '' }),
    });
  }

  return (
    <Dialog title={editing ? 'Fırsatı düzenle' : 'Yeni fırsat'} onClose={onClose}>
      <Form form={form}>
        <FieldGrid>
          <TextField wide name="title" label="Konu" placeholder="Yıllık tedarik anlaşması" />
          {mayChoose && (
            <div className="sm:col-span-full">
              <Segmented
                label="Kimin için"
                choices={WHOM}
                value={isLead ? 'lead' : 'party'}
                onChange={choose}
              />
            </div>
          )}
          {mayChoose && !isLead && <PartyField wide name="partyId" label="Cari" partyRole="customer" />}
          {isLead && (
            <>
              <TextField wide name="lead.name" label="Adayın unvanı ya da adı" />
              <TextField name="lead.phone" label="Telefon" type="tel" />
              <TextField name="lead.email" label="E-posta" type="email" />
            </>
          )}
          <MoneyField name="amount" label="Beklenen tutar" hint="KDV hariç" />
          {!editing && <DateField name="followUpDate" label="İlk takip tarihi" />}
          <TextAreaField wide name="note" label="Not" rows={2} />
        </FieldGrid>
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function NewOpportunityButton({ partyId }: { partyId?: string }): ReactNode {
  const [isOpen, setOpen] = useLinkedDialog('add');
  if (!useCan()(opportunitiesApi.createOpportunity)) return null;
  return (
    <>
      <Button
        icon={Plus}
        {...(partyId ? { size: 'sm' } : { variant: 'primary' })}
        onClick={() => setOpen(true)}
      >
        Yeni fırsat
      </Button>
      {isOpen && <OpportunityDialog partyId={partyId} onClose={() => setOpen(false)} />}
    </>
  );
}
