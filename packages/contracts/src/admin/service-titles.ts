import type { ServiceName } from '../kit/routes';

const TITLES = {
  identity: 'Kullanıcılar',
  mail: 'E-posta',
  customers: 'Cariler',
  sales: 'Faturalar',
  products: 'Stok',
  accounting: 'Muhasebe',
  personnel: 'Personel',
  support: 'Destek ve görevler',
  bi: 'Raporlar',
  admin: 'Sistem yönetimi',
};

/** Each service's name on screen. */
export const SERVICE_TITLES: Record<ServiceName, string> = TITLES;
