import {
  PAYMENT_DIRECTION_NAMES,
  PAYMENT_METHOD_NAMES,
  PaymentDirection,
  PaymentInput,
  paymentsApi,
} from '@ta/contracts';
import { formatMoney } from '@ta/domain';
import { PartyField } from '@ta/module-kit';
import {
  Card,
  choicesOf,
  DateField,
  FieldGrid,
  Form,
  FormActions,
  MoneyField,
  Page,
  Segmented,
  SelectField,
  TextField,
  useApi,
  useApiForm,
  useToast,
  useToday,
  useUrlState,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { AllocationPreview } from './allocation-preview';

const WORDS: Record<PaymentDirection, { title: string; description: string; save: string }> = {
  in: { title: 'Tahsilat al', description: 'Cariden aldığınız parayı kaydedin', save: 'Tahsilatı kaydet' },
  out: { title: 'Ödeme yap', description: 'Cariye ödediğiniz parayı kaydedin', save: 'Ödemeyi kaydet' },
};

export function PaymentPage(): ReactNode {
  const [{ partyId = '', direction: asked }] = useUrlState();
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();

  const form = useApiForm({
    schema: PaymentInput,
    defaultValues: {
      direction: PaymentDirection.safeParse(asked).data ?? 'in',
      partyId,
      amount: '',
      date: useToday(),
      method: 'cash',
      note: '',
    },
    save: (body, options) => api(paymentsApi.createPayment, { body }, options),
    onSaved: (payment) => {
      toast(`${PAYMENT_DIRECTION_NAMES[payment.direction]} kaydedildi: ${formatMoney(payment.amount)}`);
      void navigate(`/modules/customers/${payment.partyId}`, { replace: true });
    },
  });
  const direction = useWatch({ control: form.fields.control, name: 'direction' });
  const words = WORDS[direction];
  const back = partyId
    ? { to: `/modules/customers/${partyId}`, label: 'Cari kartı' }
    : { to: '/modules/customers', label: 'Cariler' };

  return (
    <Page
      narrow
      title={words.title}
      description={words.description}
      back={back}
      actions={
        <Segmented
          label="İşlem"
          choices={choicesOf(PAYMENT_DIRECTION_NAMES)}
          value={direction}
          onChange={(value) => form.fields.setValue('direction', value)}
        />
      }
    >
      <Form form={form}>
        <Card>
          <FieldGrid>
            <PartyField wide name="partyId" label="Cari" autoFocus={!partyId} />
            <MoneyField name="amount" label="Tutar" autoFocus={Boolean(partyId)} />
            <DateField name="date" label="Tarih" />
            <SelectField name="method" label="Ödeme şekli" choices={choicesOf(PAYMENT_METHOD_NAMES)} />
            <TextField name="note" label="Açıklama" placeholder="İsteğe bağlı" />
          </FieldGrid>
        </Card>
        <AllocationPreview />
        <FormActions form={form} submitLabel={words.save} cancel={back.to} />
      </Form>
    </Page>
  );
}
