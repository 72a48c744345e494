import { chartApi, SubAccountInput } from '@ta/contracts';
import {
  Card,
  Field,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  NumberBox,
  Page,
  TextField,
  useApi,
  useApiForm,
  useToast,
  useUrlState,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { accountHref, ACCOUNTING } from '../links';
import { AccountField, useAccounts } from './account-field';

const CHART = `${ACCOUNTING}/chart-of-accounts`;

export function AddAccountPage(): ReactNode {
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();
  const [{ parent = '', from }] = useUrlState();
  const form = useApiForm({
    schema: SubAccountInput,
    defaultValues: { parent, name: '', number: 0 },
    save: (body, options) => api(chartApi.createAccount, { body }, options),
    onSaved: ({ code, name }) => {
      toast(`${code} ${name} hesabı açıldı`);
      void navigate(from === 'rules' ? `${ACCOUNTING}/posting-rules` : accountHref(code));
    },
  });

  return (
    <Page
      narrow
      title="Yeni alt hesap"
      description="Bir ana hesabı ayrıntılı izlemek için: 770.01 Kira, 770.02 Elektrik gibi"
      back={{ to: CHART, label: 'Hesap planı' }}
    >
      <Loaded query={useAccounts()}>
        {({ items }) => (
          <Form form={form}>
            <Card>
              <FieldGrid>
                <AccountField wide name="parent" label="Üst hesap" accounts={items} autoFocus={!parent} />
                <TextField name="name" label="Hesap adı" maxLength={120} autoFocus={Boolean(parent)} />
                <Field<number | string> name="number" label="Numara" hint="Boş bırakırsanız sıradaki verilir">
                  {(control) => (
                    <NumberBox
                      {...control}
                      value={String(control.value || '')}
                      onChange={(text) => control.onChange(/^\d{0,9}$/.test(text) ? Number(text) : text)}
                    />
                  )}
                </Field>
              </FieldGrid>
            </Card>
            <FormActions form={form} submitLabel="Hesabı aç" cancel={CHART} />
          </Form>
        )}
      </Loaded>
    </Page>
  );
}
