export interface WithholdingCode {
  code: string;
  name: string;
  /** The share of the KDV that the buyer pays to the tax office. */
  tenths: number;
}

/** Partial withholding (tevkifat): KDV Genel Uygulama Tebliği I/C-2.1.3, under GİB's code numbers. */
export const WITHHOLDING_CODES: readonly WithholdingCode[] = [
  { code: '601', tenths: 4, name: 'Yapım işleri' },
  { code: '602', tenths: 9, name: 'Etüt, plan-proje, danışmanlık, denetim' },
  { code: '603', tenths: 7, name: 'Makine ve taşıt bakım, onarım' },
  { code: '604', tenths: 5, name: 'Yemek servisi' },
  { code: '605', tenths: 5, name: 'Organizasyon' },
  { code: '606', tenths: 9, name: 'İşgücü temini' },
  { code: '607', tenths: 9, name: 'Özel güvenlik' },
  { code: '608', tenths: 9, name: 'Yapı denetimi' },
  { code: '609', tenths: 7, name: 'Fason tekstil, çanta, ayakkabı' },
  { code: '610', tenths: 9, name: 'Turistik mağazaya müşteri bulma' },
  { code: '611', tenths: 9, name: 'Spor kulübü yayın, reklam, isim hakkı' },
  { code: '612', tenths: 9, name: 'Temizlik' },
  { code: '613', tenths: 9, name: 'Çevre ve bahçe bakımı' },
  { code: '614', tenths: 5, name: 'Servis taşımacılığı' },
  { code: '615', tenths: 7, name: 'Baskı ve basım' },
  { code: '616', tenths: 5, name: 'Diğer hizmetler' },
  { code: '617', tenths: 7, name: 'Hurda metalden külçe' },
  { code: '618', tenths: 7, name: 'Diğer metal külçe' },
  { code: '619', tenths: 7, name: 'Bakır, çinko, alüminyum ürünleri' },
  { code: '620', tenths: 7, name: 'Hurda ve atık' },
  { code: '621', tenths: 9, name: 'Hurda ve atıktan hammadde' },
  { code: '622', tenths: 9, name: 'Pamuk, tiftik, yün, ham deri' },
  { code: '623', tenths: 5, name: 'Ağaç ve orman ürünleri' },
  { code: '624', tenths: 2, name: 'Yük taşımacılığı' },
  { code: '625', tenths: 3, name: 'Ticari reklam' },
  { code: '626', tenths: 2, name: 'Diğer teslimler' },
  { code: '627', tenths: 5, name: 'Demir-çelik ürünleri' },
];

/** Reasons for a line without KDV. */
export const EXEMPTION_CODES: readonly { code: string; name: string }[] = [
  { code: '351', name: 'İstisna olmayan diğer' },
  { code: '301', name: 'Mal ihracatı' },
  { code: '302', name: 'Hizmet ihracatı' },
  { code: '325', name: 'Yem teslimleri' },
  { code: '335', name: 'Basılı kitap ve süreli yayın' },
  { code: '350', name: 'Diğer tam istisna' },
  { code: '201', name: 'Kültür ve eğitim' },
  { code: '223', name: 'Teknoloji geliştirme bölgesi' },
  { code: '235', name: 'Transit ve serbest bölge' },
  { code: '250', name: 'Diğer kısmi istisna' },
];

export function findWithholding(code: string | null | undefined): WithholdingCode | undefined {
  return WITHHOLDING_CODES.find((entry) => entry.code === code);
}
