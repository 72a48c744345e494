import type { Words } from '../language';
import type { LegalKind } from './titles';

/** Templates. The operator fills in the brackets, has them reviewed, and sets `CONFIRMED.legal`. */
export const LEGAL_TEXTS: Record<LegalKind, [heading: Words, body: Words][]> = {
  privacy: [
    [
      ['Topladığımız bilgiler', 'What we collect'],
      [
        'Hesap bilgilerinizi, şirketiniz adına girdiğiniz kayıtları, oturum ve işlem kayıtlarını ve formlarla bize ilettiklerinizi saklarız.',
        'We keep your account details, the records you enter for your company, sign-in and audit records, and what you send through our forms.',
      ],
    ],
    [
      ['Nasıl kullanırız', 'How we use it'],
      [
        'Bu bilgileri hizmeti sunmak, güvenliğini sağlamak ve taleplerinizi yanıtlamak için kullanırız.',
        'We use it to provide the service, keep it secure and answer your requests.',
      ],
    ],
    [
      ['Çerezler', 'Cookies'],
      [
        'Yalnızca oturumunuz için gereken çerez kullanılır. Tema ve dil gibi tercihleriniz tarayıcınızda saklanır. Reklam ya da izleme çerezi yoktur.',
        'The only cookie is the one your sign-in needs. Preferences such as theme and language stay in your browser. There are no advertising or tracking cookies.',
      ],
    ],
    [
      ['Saklama süresi', 'Retention'],
      [
        'Bilgileriniz hesabınız açık kaldığı sürece, sonrasında [saklama süresi] boyunca saklanır.',
        'Your information is kept while your account is open, and for [retention period] afterwards.',
      ],
    ],
  ],
  terms: [
    [
      ['Taraflar', 'The parties'],
      [
        'Bu koşullar, hizmeti sunan [işletmeci unvanı] ile hesap açan işletme arasında geçerlidir.',
        'These terms apply between [operator’s legal name], who provides the service, and the business that opens an account.',
      ],
    ],
    [
      ['Hesabınız', 'Your account'],
      [
        'Şifrenizin gizliliğinden ve kullanıcılarınıza verdiğiniz yetkilerden siz sorumlusunuz.',
        'You are responsible for keeping your password secret and for the permissions you give your users.',
      ],
    ],
    [
      ['Verileriniz', 'Your data'],
      [
        'Girdiğiniz kayıtlar size aittir. Kayıtların doğruluğu ve yasal beyanlarınız sizin sorumluluğunuzdadır; hizmet mali müşavirliğin yerini tutmaz.',
        'The records you enter are yours. Their accuracy and your statutory filings are your responsibility; the service does not replace an accountant.',
      ],
    ],
    [
      ['Ücret ve fesih', 'Fees and termination'],
      [
        'Ücretler seçtiğiniz pakete göre belirlenir. [İptal ve iade koşulları]. Uyuşmazlıklarda [yetkili mahkeme] yetkilidir.',
        'Fees follow the plan you choose. [Cancellation and refund terms]. Disputes go to [competent court].',
      ],
    ],
  ],
  kvkk: [
    [
      ['Veri sorumlusu', 'Data controller'],
      [
        '6698 sayılı Kişisel Verilerin Korunması Kanunu kapsamında veri sorumlusu: [işletmeci unvanı ve adresi].',
        'Under Turkey’s Personal Data Protection Law No. 6698, the data controller is [operator’s legal name and address].',
      ],
    ],
    [
      ['İşlenen veriler ve amaç', 'Data and purpose'],
      [
        'Adınız, e-posta adresiniz, telefonunuz, şirket bilgileriniz ve mesajınız; talebinizi yanıtlamak ve hesabınızı yönetmek için işlenir.',
        'Your name, e-mail address, phone, company details and message are processed to answer your request and manage your account.',
      ],
    ],
    [
      ['Yöntem ve hukuki sebep', 'Method and legal basis'],
      [
        'Veriler formlar ve e-posta yoluyla elektronik ortamda, sözleşmenin kurulması ya da ifası ve meşru menfaat sebeplerine (madde 5) dayanarak toplanır.',
        'Data is collected electronically through forms and e-mail, on the grounds of entering or performing a contract and legitimate interest (Article 5).',
      ],
    ],
    [
      ['Aktarım', 'Transfers'],
      [
        'Veriler, hizmetin sunulması için [barındırma ve e-posta sağlayıcıları] ile, yasal zorunluluk hâlinde yetkili kurumlarla paylaşılır.',
        'Data is shared with [hosting and e-mail providers] to run the service, and with authorities where the law requires.',
      ],
    ],
    [
      ['Haklarınız', 'Your rights'],
      [
        'Kanunun 11. maddesi uyarınca verileriniz hakkında bilgi alabilir, düzeltilmesini ya da silinmesini isteyebilirsiniz. Başvuru adresi: [başvuru adresi].',
        'Under Article 11 you may ask about your data and have it corrected or erased. Apply to [application address].',
      ],
    ],
  ],
};
