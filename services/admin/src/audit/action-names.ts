import { SERVICE_TITLES, type ServiceName } from '@ta/contracts';

const SUBJECTS: Record<string, string> = {
  account: 'Hesap',
  company: 'Şirket',
  invoice: 'Fatura',
  item: 'Ürün',
  party: 'Cari',
  payment: 'Ödeme',
  user: 'Kullanıcı',
};

const VERBS: Record<string, string> = {
  created: 'eklendi',
  deleted: 'silindi',
  issued: 'kesildi',
  registered: 'kaydedildi',
  'signed-in': 'giriş yaptı',
  updated: 'güncellendi',
};

/** `invoice.issued` as "Fatura kesildi". An unknown word falls back to a general phrase, never to English. */
export function nameAction(service: ServiceName, action: string): string {
  const [subject = '', verb = ''] = action.split('.');
  return `${SUBJECTS[subject] ?? `${SERVICE_TITLES[service]}: kayıt`} ${VERBS[verb] ?? 'işlemi'}`;
}
