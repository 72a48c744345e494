import { SERVICE_TITLES, type ServiceName } from '@ta/contracts';

const SUBJECTS: Record<string, string> = {
  account: 'Hesap',
  activity: 'Görüşme kaydı',
  'api-key': 'API anahtarı',
  attempt: 'Fatura denemesi',
  company: 'Şirket',
  'credit-limit': 'Risk limiti',
  delivery: 'İrsaliye',
  demo: 'Demo',
  'demo-request': 'Demo talebi',
  entry: 'Yevmiye fişi',
  invitation: 'Davet',
  invoice: 'Fatura',
  item: 'Ürün',
  link: 'E-posta bağlantısı',
  mail: 'E-posta',
  member: 'Kullanıcı',
  opportunity: 'Fırsat',
  order: 'Sipariş',
  party: 'Cari',
  payment: 'Tahsilat ya da ödeme',
  platform: 'Sistem yönetimi',
  'price-list': 'Fiyat listesi',
  quote: 'Teklif',
  return: 'İade',
  role: 'Rol',
  series: 'Numara serisi',
  settings: 'Ayarlar',
  stock: 'Stok',
  streams: 'Kayıt akışları',
  user: 'Kullanıcı',
};

const VERBS: Record<string, string> = {
  abandoned: 'bırakıldı',
  accepted: 'kabul edildi',
  approved: 'onaylandı',
  archived: 'arşivlendi',
  cancelled: 'iptal edildi',
  changed: 'değiştirildi',
  closed: 'kapatıldı',
  costed: 'maliyeti hesaplandı',
  created: 'eklendi',
  deactivated: 'pasife alındı',
  deleted: 'silindi',
  discarded: 'taslağı silindi',
  drafted: 'taslağı oluşturuldu',
  imported: 'içe aktarıldı',
  issued: 'kesildi',
  joined: 'katıldı',
  moved: 'aşaması değişti',
  overridden: 'onayla aşıldı',
  'password-changed': 'şifresini değiştirdi',
  'password-reset': 'şifresini sıfırladı',
  posted: 'işlendi',
  reactivated: 'yeniden etkinleştirildi',
  received: 'alındı',
  recorded: 'kaydedildi',
  'recovery-codes-renewed': 'kurtarma kodlarını yeniledi',
  redrafted: 'taslağı güncellendi',
  registered: 'kaydedildi',
  rejected: 'reddedildi',
  reopened: 'yeniden açıldı',
  requested: 'istendi',
  restored: 'arşivden çıkarıldı',
  retried: 'yeniden denendi',
  reversed: 'ters kayıtla geri alındı',
  revoked: 'iptal edildi',
  saved: 'kaydedildi',
  sent: 'gönderildi',
  'sign-in-ended': 'oturum kapattı',
  'signed-in': 'giriş yaptı',
  'totp-off': 'iki adımlı doğrulamayı kapattı',
  'totp-on': 'iki adımlı doğrulamayı açtı',
  updated: 'güncellendi',
  verified: 'e-posta adresini doğruladı',
};

/** Where the two words would not make natural Turkish. */
const PHRASES = new Map([
  ['order.issued', 'Sipariş oluşturuldu'],
  ['quote.issued', 'Teklif oluşturuldu'],
  ['return.issued', 'İade faturası kesildi'],
]);

/** `invoice.issued` as "Fatura kesildi". An unknown word falls back to a general phrase, never to English. */
export function nameAction(service: ServiceName, action: string): string {
  const [subject = '', verb = ''] = action.split('.');
  if (!Object.hasOwn(SUBJECTS, subject)) return `${SERVICE_TITLES[service]} modülünde işlem`;
  return PHRASES.get(action) ?? `${SUBJECTS[subject] ?? ''} ${VERBS[verb] ?? 'işlemi'}`;
}
