import { companyApi, CompanyChanges, type Company } from '@ta/contracts';
import { compareTurkish, formatIban, PROVINCES } from '@ta/domain';
import {
  Card,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  SelectField,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { BankAccountsCard } from './bank-accounts-card';
import { DefaultsCard } from './defaults-card';
import { LogoCard } from './logo-card';

export function CompanyTab(): ReactNode {
  return (
    <Loaded query={useApiQuery(companyApi.getCompany, {})}>
      {(company) => <CompanyForm company={company} />}
    </Loaded>
  );
}

function valuesOf({ name, taxNumber, taxOffice, address, bankAccounts, settings }: Company): CompanyChanges {
  const { timezone, taxRate } = settings;
  const accounts = bankAccounts.map((account) => ({ ...account, iban: formatIban(account.iban) }));
  return { name, taxNumber, taxOffice, address, bankAccounts: accounts, settings: { timezone, taxRate } };
}

function CompanyForm({ company }: { company: Company }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const form = useApiForm({
    schema: CompanyChanges,
    defaultValues: valuesOf(company),
    save: (body) => api(companyApi.updateCompany, { body }),
    onSaved: () => toast('Şirket bilgileri kaydedildi'),
  });
  const cities = [...new Set([...PROVINCES, company.address.city ?? ''])]
    .filter(Boolean)
    .sort(compareTurkish);

  return (
    <Form form={form} className="max-w-6xl">
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="flex min-w-0 flex-col gap-4">
          <Card
            title="Vergi bilgileri ve adres"
            description="Yeni faturalara yazılır; kesilmiş faturalar değişmez."
          >
            <FieldGrid>
              <TextField wide name="name" label="Unvan" />
              <TextField name="taxNumber" label="Vergi no / T.C. kimlik no" inputMode="numeric" />
              <TextField name="taxOffice" label="Vergi dairesi" />
              <TextField wide name="address.street" label="Adres" />
              <TextField name="address.district" label="İlçe" />
              <SelectField
                name="address.city"
                label="İl"
                choices={['', ...cities].map((city) => ({ value: city, label: city || 'Seçilmedi' }))}
              />
            </FieldGrid>
          </Card>
          <BankAccountsCard />
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          <LogoCard logoURL={company.logoURL} />
          <DefaultsCard />
        </div>
      </div>
      <FormActions form={form} />
    </Form>
  );
}
