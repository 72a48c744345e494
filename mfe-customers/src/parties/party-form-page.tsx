import {
  E_INVOICE_PROFILE_NAMES,
  partiesApi,
  PARTY_ROLE_NAMES,
  PartyInput,
  PartyRole,
  type Party,
} from '@ta/contracts';
import { compareTurkish, formatIban, PROVINCES } from '@ta/domain';
import { DuplicateNotice, useDuplicateCheck } from '@ta/module-kit';
import {
  Card,
  CheckboxGroupField,
  choicesOf,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  Page,
  SelectField,
  TextAreaField,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
  useUrlState,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { TradeTermsCard } from './trade-terms-card';

export function AddPartyPage(): ReactNode {
  return <PartyForm />;
}

export function EditPartyPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(partiesApi.getParty, { params: { id } })}>
      {(party) => <PartyForm editing={party} />}
    </Loaded>
  );
}

function valuesOf(party: Party | undefined, role: PartyRole): PartyInput {
  return {
    name: party?.name ?? '',
    roles: party?.roles ?? [role],
    taxNumber: party?.taxNumber ?? '',
    taxOffice: party?.taxOffice ?? '',
    email: party?.email ?? '',
    phone: party?.phone ?? '',
    address: party?.address ?? { street: '', district: '', city: '' },
    paymentTermDays: party?.paymentTermDays ?? 0,
    note: party?.note ?? '',
    iban: formatIban(party?.iban ?? ''),
    tags: party?.tags ?? [],
    creditLimit: party?.creditLimit ?? '',
    priceListId: party?.priceListId ?? '',
    eInvoiceProfile: party?.eInvoiceProfile ?? '',
  };
}

function PartyForm({ editing }: { editing?: Party }): ReactNode {
  // Live updates may bring a newer version; the edit stays based on the one that filled the form.
  const [party] = useState(editing);
  const [{ role }] = useUrlState();
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();

  const form = useApiForm({
    schema: PartyInput,
    // Input kept from an older version would undo a colleague's changes.
    keepAs: `party.2:${party ? `${party.id}:${party.version}` : (role ?? '')}`,
    defaultValues: valuesOf(party, PartyRole.safeParse(role).data ?? 'customer'),
    async save(body, options): Promise<Party> {
      await duplicates.confirm(body);
      return party
        ? api(partiesApi.updateParty, { params: { id: party.id }, body: { ...body, version: party.version } })
        : api(partiesApi.createParty, { body }, options);
    },
    onSaved: (saved) => {
      toast(`${saved.name} kaydedildi`);
      void navigate(`/modules/customers/${saved.id}`, { replace: true });
    },
  });

  const duplicates = useDuplicateCheck(form.fields.control, party);

  const back = party
    ? { to: `/modules/customers/${party.id}`, label: party.name }
    : { to: '/modules/customers', label: 'Cariler' };
  // A city that came in through the API may be abroad or spelt otherwise.
  const cities = [...new Set([...PROVINCES, party?.address.city ?? ''])].filter(Boolean).sort(compareTurkish);

  return (
    <Page narrow title={party ? 'Cariyi düzenle' : 'Yeni cari'} back={back}>
      <Form form={form}>
        <Card
          title="Cari bilgileri"
          description="Yalnızca unvan zorunludur; diğerlerini sonra da girebilirsiniz."
        >
          <FieldGrid>
            <TextField wide name="name" label="Unvan" placeholder="Firma unvanı ya da ad soyad" autoFocus />
            <CheckboxGroupField wide name="roles" label="Tür" choices={choicesOf(PARTY_ROLE_NAMES)} />
            <TextField name="taxNumber" label="Vergi no / T.C. kimlik no" inputMode="numeric" />
            <TextField name="taxOffice" label="Vergi dairesi" />
            <SelectField
              name="eInvoiceProfile"
              label="e-Fatura"
              hint="Ticari senaryo seçilirse alıcı faturayı 8 gün içinde reddedebilir"
              choices={[
                { value: '', label: 'Mükellef değil (e-Arşiv)' },
                ...choicesOf(E_INVOICE_PROFILE_NAMES),
              ]}
            />
          </FieldGrid>
          <DuplicateNotice matches={duplicates.matches} className="mt-4" />
        </Card>
        <Card title="İletişim">
          <FieldGrid>
            <TextField name="phone" label="Telefon" type="tel" />
            <TextField name="email" label="E-posta" type="email" />
            <TextField wide name="address.street" label="Adres" />
            <TextField name="address.district" label="İlçe" />
            <SelectField
              name="address.city"
              label="İl"
              choices={[
                { value: '', label: 'Seçilmedi' },
                ...cities.map((city) => ({ value: city, label: city })),
              ]}
            />
            <TextAreaField wide name="note" label="Not" rows={2} />
          </FieldGrid>
        </Card>
        <TradeTermsCard priceListId={party?.priceListId ?? null} />
        <FormActions form={form} submitLabel={duplicates.submitLabel} cancel={back.to} />
      </Form>
    </Page>
  );
}
