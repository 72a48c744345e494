import type { Words } from './language';

// Everything that the public site claims about the operator's business is in this file.

/** A group is marked "Örnek içerik" wherever it shows. Put your own facts below, then set its flag. */
export const CONFIRMED = {
  figures: false,
  assurances: false,
  aiFigures: false,
  testimonials: false,
  plans: false,
  faq: false,
  contact: false,
  social: false,
  /** The texts in legal/texts.ts, which are marked as templates. */
  legal: false,
};

export interface Claim {
  value: Words;
  label: Words;
}

export const FIGURES: Claim[] = [
  { value: ['500+', '500+'], label: ['işletme', 'businesses'] },
  { value: ['10.000+', '10,000+'], label: ['aktif kullanıcı', 'active users'] },
  { value: ['%99,9', '99.9%'], label: ['çalışma süresi', 'uptime'] },
  { value: ['7/24', '24/7'], label: ['destek', 'support'] },
];

export const AI_FIGURES: Claim[] = [
  { value: ['%94,2', '94.2%'], label: ['doğruluk', 'accuracy'] },
  { value: ['2,3 sn', '2.3 s'], label: ['analiz süresi', 'per analysis'] },
];

export const ASSURANCES: Claim[] = [
  {
    value: ['24 saatte kurulum', 'Set up in 24 hours'],
    label: ['Carileriniz ve ürünlerinizle birlikte.', 'With your customers and products.'],
  },
  {
    value: ['Günlük yedekleme', 'Daily backups'],
    label: ['Verileriniz her gün yedeklenir.', 'Your data is backed up every day.'],
  },
  {
    value: ['ISO 27001', 'ISO 27001'],
    label: ['Sertifikalı veri merkezinde barındırma.', 'Hosted in a certified data centre.'],
  },
  {
    value: ['iOS ve Android', 'iOS and Android'],
    label: [
      'Çevrimdışı çalışan, bildirim gönderen mobil uygulama.',
      'A mobile app with offline use and push notifications.',
    ],
  },
];

export const TRIAL: Words = [
  '7 gün ücretsiz deneme, kredi kartı gerekmez',
  '7-day free trial, no credit card',
];
export const DEMO_PROMISE: Words = [
  'Demo hesabınız 1 iş günü içinde hazır',
  'Your demo account is ready within 1 business day',
];

export const TESTIMONIALS: { comment: Words; role: Words; sector: Words }[] = [
  {
    comment: [
      'Faturayı kestiğim anda stok da cari de güncel. Akşamları tablo birleştirmiyorum.',
      'Stock and balances are current the moment I issue an invoice. No more merging spreadsheets at night.',
    ],
    role: ['İşletme sahibi', 'Owner'],
    sector: ['Perakende', 'Retail'],
  },
  {
    comment: [
      'Mizandaki her rakamdan fişine, fişten faturasına iniyorum. Ay sonunda fark aramıyorum.',
      'Every figure in the trial balance leads to its entry and its invoice. Month end has no differences to hunt.',
    ],
    role: ['Muhasebe müdürü', 'Head of accounting'],
    sector: ['İmalat', 'Manufacturing'],
  },
  {
    comment: [
      'Kimin vadesi geçmiş, sabah ilk ekranda görüyorum. Tahsilat aramaları artık listeyle yapılıyor.',
      'The first screen of the morning shows who is overdue. Collection calls now follow a list.',
    ],
    role: ['Finans sorumlusu', 'Finance lead'],
    sector: ['Lojistik', 'Logistics'],
  },
];

export interface Plan {
  name: Words;
  audience: Words;
  /** Whole lira. A plan with no yearly price is quoted, starting from the monthly one. */
  monthly: number;
  yearly?: number;
  isPopular?: boolean;
  includes: Words[];
}

export const PLANS: Plan[] = [
  {
    name: ['Başlangıç', 'Starter'],
    audience: ['Tablolardan yeni çıkan işletmeler için', 'For businesses leaving spreadsheets'],
    monthly: 999,
    yearly: 9990,
    includes: [
      ['5 kullanıcı', '5 users'],
      ['Temel modüller: cari, stok, satış, muhasebe', 'Basic modules: accounts, stock, sales, accounting'],
      ['50 GB depolama', '50 GB of storage'],
      ['48 saat içinde e-posta desteği', 'E-mail support within 48 hours'],
      ['Temel raporlar', 'Basic reports'],
    ],
  },
  {
    name: ['Profesyonel', 'Professional'],
    audience: ['Büyüyen ekipler için', 'For growing teams'],
    monthly: 2499,
    yearly: 24990,
    isPopular: true,
    includes: [
      ['25 kullanıcı', '25 users'],
      ['Tüm modüller (8 modül)', 'All modules (8)'],
      ['200 GB depolama', '200 GB of storage'],
      ['24 saat içinde öncelikli destek', 'Priority support within 24 hours'],
      ['Gelişmiş raporlama', 'Advanced reporting'],
      ['API erişimi', 'API access'],
      ['Video eğitim', 'Video training'],
      ['Mobil uygulama', 'Mobile app'],
    ],
  },
  {
    name: ['Kurumsal', 'Enterprise'],
    audience: ['Çok şirketli yapılar için', 'For groups of companies'],
    monthly: 4999,
    includes: [
      ['Sınırsız kullanıcı', 'Unlimited users'],
      ['Sınırsız depolama', 'Unlimited storage'],
      ['7/24 telefon desteği', '24/7 phone support'],
      ['Size özel hesap yöneticisi', 'A dedicated account manager'],
      ['Hizmet düzeyi sözleşmesi (SLA)', 'Service level agreement (SLA)'],
      ['Mobil uygulama', 'Mobile app'],
    ],
  },
];

export const FAQ: { question: Words; answer: Words }[] = [
  {
    question: ['Ücretsiz deneyebilir miyim?', 'Can I try it for free?'],
    answer: [
      'Evet. 7 gün boyunca kredi kartı vermeden kullanabilirsiniz. Demo isterseniz hesabınız 1 iş günü içinde hazırlanır.',
      'Yes, for 7 days and with no credit card. If you ask for a demo, your account is ready within 1 business day.',
    ],
  },
  {
    question: ['Kurulum ne kadar sürer?', 'How long does setup take?'],
    answer: [
      'Kaydolduğunuz anda hesap planınız ve deponuz hazırdır. Mevcut kayıtlarınızla birlikte kurulum 24 saatte tamamlanır.',
      'Your chart of accounts and warehouse are ready as soon as you register. With your existing records, setup takes 24 hours.',
    ],
  },
  {
    question: ['Muhasebe bilmem gerekir mi?', 'Do I need to know accounting?'],
    answer: [
      'Hayır. Siz faturayı ve tahsilatı girersiniz; yevmiye fişleri Tekdüzen Hesap Planı’na göre kendiliğinden oluşur.',
      'No. You enter invoices and payments; journal entries follow by themselves, on the Turkish uniform chart of accounts.',
    ],
  },
  {
    question: ['Verilerim güvende mi?', 'Is my data safe?'],
    answer: [
      'Kayıtlarınızı yalnızca şirketinizin yetkili kullanıcıları görür. Veriler ISO 27001 sertifikalı veri merkezinde tutulur ve her gün yedeklenir.',
      'Only your company’s authorised users see your records. Data is kept in an ISO 27001 certified data centre and backed up daily.',
    ],
  },
  {
    question: ['Mobil uygulama var mı?', 'Is there a mobile app?'],
    answer: [
      'Her ekran telefonun tarayıcısında çalışır. Çevrimdışı kullanım ve anlık bildirim sunan iOS ve Android uygulamaları Profesyonel ve Kurumsal paketlere dahildir.',
      'Every screen works in a phone’s browser. The iOS and Android apps, with offline use and push notifications, come with Professional and Enterprise.',
    ],
  },
  {
    question: ['Nasıl destek alırım?', 'How do I get support?'],
    answer: [
      'Başlangıç paketinde 48, Profesyonel pakette 24 saat içinde yanıt veririz. Kurumsal pakette 7/24 telefon desteği vardır.',
      'We answer within 48 hours on Starter and 24 hours on Professional. Enterprise has 24/7 phone support.',
    ],
  },
];

/** The e-mail address is a platform setting, under /admin/settings. */
export const CONTACT = { phone: '+90 212 000 00 00', address: 'İstanbul, Türkiye' };

export const SOCIAL = [
  { name: 'LinkedIn', url: 'https://www.linkedin.com/' },
  { name: 'Instagram', url: 'https://www.instagram.com/' },
  { name: 'YouTube', url: 'https://www.youtube.com/' },
];
