import { EmailInput, platformSettingsApi, Refusal, text } from '@ta/contracts';
import { mailtoOf } from '@ta/domain';
import {
  asRefusal,
  Button,
  FieldGrid,
  Form,
  TextAreaField,
  TextField,
  useApi,
  useApiForm,
  useToast,
} from '@ta/ui';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { useSupportEmail } from '../frame/use-support-email';
import { useTranslate } from '../language';
import { KvkkNotice } from './kvkk-notice';
import { translated } from './messages';

const Message = z.object({
  name: text(100, 'Ad soyad gereklidir'),
  email: EmailInput,
  company: z.string().trim().max(200),
  message: text(2000, 'Mesaj gereklidir'),
});

/** Sends nothing itself: it hands the message to the visitor's own mail program. */
export function ContactForm(): ReactNode {
  const t = useTranslate();
  const api = useApi();
  const toast = useToast();
  const knownAddress = useSupportEmail();

  async function findAddress(): Promise<string> {
    try {
      return knownAddress ?? (await api(platformSettingsApi.getPublicSettings, {})).supportEmail;
    } catch (error) {
      const { status, code, message } = asRefusal(error);
      throw new Refusal(status, code, t(message, 'Our address could not be loaded. Please try again.'));
    }
  }

  async function openMailProgram({ name, email, company, message }: z.infer<typeof Message>): Promise<void> {
    const subject = `${t('İletişim formu', 'Contact form')} - ${name}`;
    const body = [
      `${t('Ad soyad', 'Name')}: ${name}`,
      `${t('E-posta', 'E-mail')}: ${email}`,
      `${t('Şirket', 'Company')}: ${company || t('Belirtilmedi', 'Not given')}`,
      '',
      ...message.split('\n'),
    ].join('\r\n');
    const query = `subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`;
    window.open(`${mailtoOf(await findAddress())}?${query}`, '_self');
  }

  const form = useApiForm({
    schema: translated(Message, t),
    defaultValues: { name: '', email: '', company: '', message: '' },
    warnOnLeave: false,
    save: openMailProgram,
    onSaved: () => {
      form.fields.reset();
      toast(t('E-posta uygulamanız açılacak.', 'Your mail app will open.'), 'info');
    },
  });

  return (
    <Form form={form} enter="submit">
      <h3 className="text-lg font-semibold">{t('Bize yazın', 'Write to us')}</h3>
      <FieldGrid>
        <TextField name="name" label={t('Ad soyad', 'Full name')} autoComplete="name" required />
        <TextField name="email" label={t('E-posta', 'E-mail')} type="email" autoComplete="email" required />
        <TextField
          name="company"
          label={t('Şirket (isteğe bağlı)', 'Company (optional)')}
          autoComplete="organization"
          wide
        />
        <TextAreaField name="message" label={t('Mesaj', 'Message')} rows={5} required wide />
      </FieldGrid>
      <KvkkNotice />
      <Button type="submit" size="lg" icon={Mail}>
        {t('E-posta ile gönder', 'Send by e-mail')}
      </Button>
    </Form>
  );
}
