/**
 * The accounts that an expense line can be charged to. Every company's chart has them, so accounting
 * never has to refuse an invoice that is already issued.
 */
export const EXPENSE_ACCOUNTS = [
  { code: '770', name: 'Genel Yönetim Giderleri' },
  { code: '760', name: 'Pazarlama, Satış ve Dağıtım Giderleri' },
  { code: '780', name: 'Finansman Giderleri' },
  { code: '730', name: 'Genel Üretim Giderleri' },
  { code: '740', name: 'Hizmet Üretim Maliyeti' },
  { code: '750', name: 'Araştırma ve Geliştirme Giderleri' },
  { code: '689', name: 'Diğer Olağandışı Gider ve Zararlar' },
  { code: '180', name: 'Gelecek Aylara Ait Giderler' },
  { code: '253', name: 'Tesis, Makine ve Cihazlar' },
  { code: '254', name: 'Taşıtlar' },
  { code: '255', name: 'Demirbaşlar' },
  { code: '260', name: 'Haklar' },
] as const;
