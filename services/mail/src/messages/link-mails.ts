import { LINK_KINDS, LinkRequested, type LinkKind, type LinkMail } from '@ta/contracts';
import { on } from '@ta/service-kit';
import { queueMail } from '../outbox/mail.model';
import { compose } from './letter';

interface Wording {
  heading: string;
  reason: string;
  button: string;
  ifUnexpected: string;
}

const WORDINGS: Record<LinkKind, (mail: LinkMail) => Wording> = {
  verification: () => ({
    heading: 'E-posta adresinizi doğrulayın',
    reason: "Ticari Asistan'a hoş geldiniz. Bu adresin size ait olduğunu aşağıdaki düğmeyle onaylayın.",
    button: 'E-postamı doğrula',
    ifUnexpected: 'Bu hesabı siz açmadıysanız bu e-postayı yok sayabilirsiniz.',
  }),
  reset: () => ({
    heading: 'Şifrenizi sıfırlayın',
    reason:
      'Hesabınız için şifre sıfırlama isteği aldık. Yeni şifrenizi aşağıdaki düğmeyle belirleyebilirsiniz.',
    button: 'Yeni şifre belirle',
    ifUnexpected: 'Bu isteği siz yapmadıysanız bir şey yapmanız gerekmez; şifreniz değişmedi.',
  }),
  invitation: ({ invitation }) => ({
    heading: invitation ? `${invitation.companyName} sizi davet ediyor` : 'Bir şirkete davet edildiniz',
    reason: invitation
      ? `${invitation.inviterName}, sizi Ticari Asistan'da ${invitation.companyName} şirketine ${invitation.roleName} rolüyle davet etti.`
      : "Ticari Asistan'da bir şirkete davet edildiniz.",
    button: 'Daveti kabul et',
    ifUnexpected: 'Bu daveti beklemiyorsanız bu e-postayı yok sayabilirsiniz.',
  }),
};

function lifetimeOf(kind: LinkKind): string {
  const hours = LINK_KINDS[kind].lifetimeHours;
  return hours % 24 === 0 ? `${hours / 24} gün` : `${hours} saat`;
}

export const linkMails = on(LinkRequested, (tx, { linkId, ...mail }) => {
  const { heading, reason, button, ifUnexpected } = WORDINGS[mail.kind](mail);
  const message = compose({
    subject: `Ticari Asistan: ${heading}`,
    heading,
    paragraphs: [mail.recipientName ? `Merhaba ${mail.recipientName},` : 'Merhaba,', reason],
    button: { label: button, linkId },
    footnote: `Bağlantı ${lifetimeOf(mail.kind)} boyunca geçerlidir ve bir kez kullanılabilir. ${ifUnexpected}`,
  });
  return queueMail(tx, { to: [mail.to], message, linkId });
});
