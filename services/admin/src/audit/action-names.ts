import { SERVICE_TITLES, type ServiceName } from '@ta/contracts';

const SUBJECTS: Record<string, string> = {
  account: 'Hesap',
  'api-key': 'API anahtarı',
  attempt: 'Fatura denemesi',
  company: 'Şirket',
  demo: 'Demo',
  'demo-request': 'Demo talebi',
  entry: 'Yevmiye fişi',
  invitation: 'Davet',
  invoice: 'Fatura',
  item: 'Ürün',
  link: 'E-posta bağlantısı',
  mail: 'E-posta',
  member: 'Kullanıcı',
  party: 'Cari',
  payment: 'Tahsilat ya da ödeme',
  platform: 'Sistem yönetimi',
  role: 'Rol',
  series: 'Numara serisi',
  settings: 'Ayarlar',
  stock: 'Stok',
  streams: 'Kayıt akışları',
  user: 'Kullanıcı',
};

const VERBS: Record<string, string> = {
  abandoned: 'bırakıldı',
  approved: 'onaylandı',
  cancelled: 'iptal edildi',
  changed: 'değiştirildi',
  closed: 'kapatıldı',
  costed: 'maliyeti hesaplandı',
  created: 'eklendi',
  deactivated: 'pasife alındı',
  deleted: 'silindi',
  discarded: 'taslağı silindi',
  imported: 'içe aktarıldı',
  issued: 'kesildi',
  joined: 'katıldı',
  posted: 'işlendi',
  reactivated: 'yeniden etkinleştirildi',
  received: 'alındı',
  recorded: 'kaydedildi',
  registered: 'kaydedildi',
  rejected: 'reddedildi',
  reopened: 'yeniden açıldı',
  requested: 'istendi',
  retried: 'yeniden denendi',
  reversed: 'ters kayıtla geri alındı',
  revoked: 'iptal edildi',
  saved: 'kaydedildi',
  sent: 'gönderildi',
  'signed-in': 'giriş yaptı',
  updated: 'güncellendi',
};

/** `invoice.issued` as "Fatura kesildi". An unknown word falls back to a general phrase, never to English. */
export function nameAction(service: ServiceName, action: string): string {
  const [subject = '', verb = ''] = action.split('.');
  if (!Object.hasOwn(SUBJECTS, subject)) return `${SERVICE_TITLES[service]} modülünde işlem`;
  return `${SUBJECTS[subject] ?? ''} ${VERBS[verb] ?? 'işlemi'}`;
}
