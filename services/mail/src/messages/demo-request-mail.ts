import { DemoRequested, SECTOR_NAMES } from '@ta/contracts';
import { DEFAULT_TIME_ZONE } from '@ta/domain';
import { on } from '@ta/service-kit';
import { queueMail } from '../outbox/mail.model';
import { MailSettings } from '../settings';
import { compose } from './letter';

const MOMENT = new Intl.DateTimeFormat('tr-TR', {
  dateStyle: 'long',
  timeStyle: 'short',
  timeZone: DEFAULT_TIME_ZONE,
});

export const demoRequestMail = on(DemoRequested, (tx, request) => {
  const message = compose({
    subject: `Yeni Demo Talebi - ${request.company}`,
    heading: 'Yeni Demo Talebi',
    paragraphs: [],
    facts: [
      ['Ad soyad', request.name],
      ['E-posta', request.email],
      ['Telefon', request.phone],
      ['Şirket', request.company],
      ['Çalışan sayısı', request.employeeCount],
      ['Sektör', SECTOR_NAMES[request.sector]],
      ['Mesaj', request.message ?? 'Belirtilmedi'],
      ['Tarih', MOMENT.format(new Date(request.createdAt))],
    ],
    footnote: 'Bu e-postayı yanıtlarsanız yanıtınız talep sahibine gider.',
  });
  return queueMail(tx, { to: [tx.settings(MailSettings).TA_SALES_EMAIL], replyTo: request.email, message });
});
