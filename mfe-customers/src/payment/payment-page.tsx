import {
  ChequeKind,
  openItemsApi,
  PAYMENT_DIRECTION_NAMES,
  PaymentDirection,
  PaymentMethod,
  paymentsApi,
  type InvoicePayments,
} from '@ta/contracts';
import { CURRENCY_SIGNS, formatMoneyIn } from '@ta/domain';
import { PartyField } from '@ta/module-kit';
import {
  Card,
  choicesOf,
  DateField,
  FieldGrid,
  Form,
  FormActions,
  MoneyField,
  isZero,
  Page,
  Segmented,
  Spinner,
  TextField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
  useToday,
  useUrlState,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { AllocationCard } from './allocation-card';
import { ChequeCard } from './cheque-card';
import { MoneyFields } from './money-fields';
import { PaymentForm, useChoicesInStep } from './payment-form';

const WORDS: Record<PaymentDirection, { title: string; description: string; save: string }> = {
  in: { title: 'Tahsilat al', description: 'Cariden aldığınız parayı kaydedin', save: 'Tahsilatı kaydet' },
  out: { title: 'Ödeme yap', description: 'Cariye ödediğiniz parayı kaydedin', save: 'Ödemeyi kaydet' },
};

export function PaymentPage(): ReactNode {
  const [{ documentId: id = '', direction, method }] = useUrlState();
  const document = useApiQuery(openItemsApi.getInvoicePayments, { params: { id } }, { enabled: id !== '' });
  // The form starts from the open amount, so a figure cached by another page will not do.
  if (id && !document.isFetchedAfterMount) return <Spinner />;
  return <PaymentEntry key={[id, direction, method].join()} settling={document.data} />;
}

function PaymentEntry({ settling }: { settling?: InvoicePayments }): ReactNode {
  const [url] = useUrlState();
  const [document] = useState(settling);
  const partyId = document?.partyId ?? url.partyId ?? '';
  const preselected =
    document && !isZero(document.open)
      ? { documentId: document.invoiceId, amount: (document.foreign ?? document).open }
      : null;
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();

  const form = useApiForm({
    schema: PaymentForm,
    keepAs: `payment.1:${JSON.stringify(url)}`,
    defaultValues: {
      direction: document?.settledBy ?? PaymentDirection.safeParse(url.direction).data ?? 'in',
      partyId,
      amount: preselected?.amount ?? '',
      date: useToday(),
      method: PaymentMethod.safeParse(url.method).data ?? 'cash',
      accountId: '',
      currency: document?.foreign?.currency ?? 'TRY',
      exchangeRate: '',
      cheque: { number: '', bank: '', dueDate: '' },
      allocations: preselected && [preselected],
      note: '',
    },
    save: (body, options) => api(paymentsApi.createPayment, { body }, options),
    onSaved: (payment) => {
      const amount = formatMoneyIn(payment.foreign?.currency ?? 'TRY', (payment.foreign ?? payment).amount);
      toast(`${PAYMENT_DIRECTION_NAMES[payment.direction]} kaydedildi: ${amount}`);
      void navigate(document ? `/sales/${document.invoiceId}` : `/modules/customers/${payment.partyId}`, {
        replace: true,
      });
    },
  });
  useChoicesInStep(form.fields);
  const [direction, method, currency] = useWatch({
    control: form.fields.control,
    name: ['direction', 'method', 'currency'],
  });
  const paper = ChequeKind.safeParse(method).data;
  const words = WORDS[direction];
  const back = document
    ? { to: `/sales/${document.invoiceId}`, label: 'Belge' }
    : partyId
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
            <MoneyField
              name="amount"
              label="Tutar"
              suffix={CURRENCY_SIGNS[currency]}
              autoFocus={Boolean(partyId)}
            />
            <DateField name="date" label="Tarih" />
            <MoneyFields />
            <TextField wide={currency !== 'TRY'} name="note" label="Açıklama" placeholder="İsteğe bağlı" />
          </FieldGrid>
        </Card>
        {paper && <ChequeCard kind={paper} direction={direction} />}
        <AllocationCard />
        <FormActions form={form} submitLabel={words.save} cancel={back.to} />
      </Form>
    </Page>
  );
}
