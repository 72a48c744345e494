import { DemoRequestInput, demoRequestsApi, EMPLOYEE_COUNTS, Refusal, Sector } from '@ta/contracts';
import {
  asRefusal,
  Button,
  FieldGrid,
  Form,
  SelectField,
  TextAreaField,
  TextField,
  useApi,
  useApiForm,
} from '@ta/ui';
import { CircleCheck } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { SECTOR_WORDS } from '../home/sectors';
import { useTranslate } from '../language';
import { KvkkNotice } from './kvkk-notice';
import { translated } from './messages';

const THANKS_MS = 5000;

export function DemoForm(): ReactNode {
  const t = useTranslate();
  const [isSent, setSent] = useState(false);

  useEffect(() => {
    if (!isSent) return;
    const timer = setTimeout(setSent, THANKS_MS, false);
    return () => clearTimeout(timer);
  }, [isSent]);

  if (!isSent) return <RequestFields onSent={() => setSent(true)} />;
  return (
    <div
      role="status"
      tabIndex={-1}
      ref={(thanks) => thanks?.focus()}
      className="place-self-center text-center outline-none"
    >
      <CircleCheck aria-hidden className="mx-auto size-12 text-good" />
      <h3 className="mt-4 text-xl font-semibold">{t('Talebiniz Alındı!', 'Request received!')}</h3>
      <p className="mt-2 text-muted">
        {t(
          'Ekibimiz en kısa sürede sizinle iletişime geçecektir.',
          'Our team will contact you as soon as possible.',
        )}
      </p>
    </div>
  );
}

function RequestFields({ onSent }: { onSent: () => void }): ReactNode {
  const t = useTranslate();
  const api = useApi();

  function refuse(error: unknown): never {
    const { status, code, message } = asRefusal(error);
    const detail =
      status === 429
        ? t(message, 'Too many requests. Please try again later.')
        : t(
            'Form gönderilirken bir hata oluştu. Lütfen tekrar deneyin.',
            'The form could not be sent. Please try again.',
          );
    throw new Refusal(status, code, detail);
  }

  const form = useApiForm({
    schema: translated(DemoRequestInput, t),
    defaultValues: { name: '', email: '', phone: '', company: '', message: '' },
    warnOnLeave: false,
    save: (body, options) => api(demoRequestsApi.requestDemo, { body }, options).catch(refuse),
    onSaved: onSent,
  });
  const blank = { value: '', label: t('Seçiniz', 'Choose') };

  return (
    <Form form={form} enter="submit">
      <FieldGrid>
        <TextField name="name" label={t('Ad soyad', 'Full name')} autoComplete="name" required />
        <TextField name="email" label={t('E-posta', 'E-mail')} type="email" autoComplete="email" required />
        <TextField name="phone" label={t('Telefon', 'Phone')} type="tel" autoComplete="tel" required />
        <TextField name="company" label={t('Şirket', 'Company')} autoComplete="organization" required />
        <SelectField
          name="employeeCount"
          label={t('Çalışan sayısı', 'Employees')}
          choices={[blank, ...EMPLOYEE_COUNTS.map((value) => ({ value, label: value }))]}
          required
        />
        <SelectField
          name="sector"
          label={t('Sektör', 'Sector')}
          choices={[blank, ...Sector.options.map((value) => ({ value, label: t(...SECTOR_WORDS[value]) }))]}
          required
        />
        <TextAreaField name="message" label={t('Mesaj (isteğe bağlı)', 'Message (optional)')} wide />
      </FieldGrid>
      <KvkkNotice />
      <Button type="submit" variant="primary" size="lg" busy={form.isSaving}>
        {form.isSaving ? t('Gönderiliyor...', 'Sending...') : t('Demo Talep Et', 'Request a demo')}
      </Button>
    </Form>
  );
}
