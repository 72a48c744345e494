import { openingStockImport, type ImportSpec, type OpeningAccount, type OpeningDetail } from '@ta/contracts';
import { ITEM_IMPORTS, itemsHref, MONEY_ACCOUNTS } from './paths';

/** With the file to import, or the page to open. */
export type Advice = { text: string } & ({ spec: ImportSpec } | { action: string; to: string });

const WHEN_MISSING: Record<OpeningDetail, Advice> = {
  parties: {
    text: 'Mizanda olup carilerde olmayan bir tutar var. Eksik kalan ya da reddedilen carileri aktarın.',
    spec: ITEM_IMPORTS.balance,
  },
  cheques: {
    text: 'Mizanda olup portföyde olmayan evrak var. Bankada tahsilde olanlar dahil, eksikleri aktarın.',
    spec: ITEM_IMPORTS.cheque,
  },
  stock: {
    text: 'Açılış stoğu mizandan az. Eksik ürünleri aktarın; maliyetlerin ve ürünlerin stok sınıfının doğru olduğuna bakın.',
    spec: openingStockImport,
  },
  money: {
    text: 'Her hesabın açılış bakiyesini kendi sayfasından girin.',
    action: 'Hesapları aç',
    to: MONEY_ACCOUNTS,
  },
};

const WHEN_EXCESSIVE: Record<OpeningDetail, Advice> = {
  parties: {
    text: 'Carilerin toplamı mizanı aşıyor. Borç ve alacağı ters yazılmış ya da türü (müşteri, tedarikçi) yanlış bir cari arayın.',
    action: 'Bakiyeleri gör',
    to: itemsHref('balance'),
  },
  cheques: {
    text: 'Aktarılan evrak mizanı aşıyor. Devirden önce tahsil ya da ciro edilmiş olanları geri alın.',
    action: 'Evrakı gör',
    to: itemsHref('cheque'),
  },
  stock: {
    text: 'Açılış stoğu mizanı aşıyor. Maliyet yerine satış fiyatı ya da KDV dahil tutar yazılmış olabilir; düzeltip yeniden aktarın.',
    spec: openingStockImport,
  },
  money: {
    text: 'Girilen açılış bakiyeleri mizanı aşıyor. Yanlış olanı yeniden girin.',
    action: 'Hesapları aç',
    to: MONEY_ACCOUNTS,
  },
};

/** What to do about an account whose detail differs from the trial balance. */
export function adviceFor({ code, difference }: OpeningAccount, detail: OpeningDetail): Advice {
  const standsInCredit = code === '103' || code.startsWith('3');
  return (difference?.startsWith('-') === standsInCredit ? WHEN_MISSING : WHEN_EXCESSIVE)[detail];
}
