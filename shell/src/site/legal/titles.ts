import type { Words } from '../language';

export type LegalKind = 'privacy' | 'terms' | 'kvkk';

export const LEGAL_TITLES: Record<LegalKind, Words> = {
  privacy: ['Gizlilik Politikası', 'Privacy Policy'],
  terms: ['Kullanım Koşulları', 'Terms of Use'],
  kvkk: ['KVKK Aydınlatma Metni', 'KVKK Privacy Notice'],
};
