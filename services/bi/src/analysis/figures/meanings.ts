import { wordsOf, type Column, type ColumnKind } from '@ta/table-reader';

export const MEANING_NAMES = {
  date: 'Tarih',
  due: 'Vade',
  period: 'Dönem',
  year: 'Yıl',
  amount: 'Tutar',
  quantity: 'Miktar',
  unitPrice: 'Birim fiyat',
  cost: 'Maliyet',
  unitCost: 'Birim maliyet',
  returns: 'İade tutarı',
  profit: 'Kâr',
  expense: 'Gider',
  balance: 'Açık bakiye',
  credit: 'Alacak bakiyesi',
  target: 'Hedef',
  actual: 'Gerçekleşen',
  stock: 'Eldeki stok',
  minStock: 'Asgari stok',
  stockValue: 'Stok değeri',
  usage: 'Satış hızı',
  customer: 'Cari',
  supplier: 'Tedarikçi',
  seller: 'Çalışan',
  product: 'Ürün',
  category: 'Kategori',
  region: 'Bölge',
  channel: 'Kanal',
  warehouse: 'Depo',
  kind: 'İşlem türü',
  status: 'Durum',
  cancelled: 'İptal',
  payment: 'Ödeme durumu',
  side: 'Borç ya da alacak',
  currency: 'Para birimi',
};
export type Meaning = keyof typeof MEANING_NAMES;
export type Meanings = Partial<Record<Meaning, Column>>;

type Rule = [meaning: Meaning | null, pattern: RegExp];

export const SALES_WORDS = /\b(satis|ciro|hasilat|gelir|sale|revenue|turnover|income)/;
const STOCK_WORDS = /\b(stok|envanter|sayim|depo|stock|inventory)/;

export const isTotal = ({ header }: Column): boolean => /\b(toplam|total)/.test(wordsOf(header));

/** A column takes the first rule that its header matches; of two columns with one meaning, the earlier rule's wins. */
const RULES: Record<ColumnKind, Rule[]> = {
  date: [
    ['due', /\b(vade|due|son odeme)/],
    [null, /\b(dogum|birth|teslim|delivery|ship|kullanma|skt|expir|odeme|payment|guncelleme|updated)/],
    ['date', /\b(fatura|satis|islem|invoice|sale|order|siparis)/],
    ['date', /./],
  ],
  number: [
    [null, /%|\b(oran|yuzde|marj|margin|rate|ratio|kur|kuru)(i|lari)?\b/],
    [
      null,
      /^(?!.*\b(haric|dahil|excl|incl|sonrasi)).*\b(kdv|vat|tax|vergi|otv|iskonto|indirim|discount|kargo|shipping|komisyon|tevkifat)\b/,
    ],
    ['year', /^(yil|yili|sene|year)$/],
    ['target', /\b(hedef|target|butce|budget|planlanan|kota|quota)/],
    ['actual', /\b(gerceklesen|fiili|actual)/],
    [
      'minStock',
      /\b(min|minimum|asgari|kritik|emniyet|guvenlik|safety)\b.*\b(stok|stock|seviye|miktar|level)|\breorder (level|point)|^(min|minimum|asgari)$/,
    ],
    [null, /\b(max|maks|maksimum|azami|gecen|onceki|previous|prior)\b/],
    // Goods that came or went, and an opening level, are not what is on hand.
    [
      null,
      /\b(giren|cikan|devir|devreden|acilis|baslangic|donem basi|opening|beginning)\b|^stok (giris|cikis)|^(giris|cikis) (miktar|ade[td])/,
    ],
    ['stockValue', /\b(stok|envanter|stock|inventory) (deger|tutar|value)/],
    [
      'unitCost',
      /\b(birim maliyet|alis fiyat|maliyet fiyat|ort(alama)? maliyet|unit cost|cost price|purchase price)/,
    ],
    ['cost', /\b(maliyet|cost|cogs|smm|alis tutar)/],
    ['amount', /\b(toplam fiyat|total price)/],
    ['unitPrice', /\b(fiyat|price|birim tutar)/],
    [
      null,
      /\b(iade|return).*\b(ade[td]|miktar|qty|quantity)|\b(ortalama|ort|average|avg|kumulatif|cumulative)\b/,
    ],
    ['returns', /\b(iade|return|refund)/],
    ['profit', /\b(kar|kari|profit)\b/],
    ['credit', /\balacak bakiye|\bbakiye alacak|\bcredit balance/],
    ['expense', /\b(gider|masraf|harcama|expense)/],
    [
      'balance',
      /\b(bakiye|balance|kalan (tutar|borc|miktar|ade[td])|^kalan$|acik tutar|outstanding|amount due)/,
    ],
    [
      'usage',
      /^(?!.*\b(tutar|amount|tl)).*\b(gunluk|haftalik|aylik|yillik|daily|weekly|monthly|annual|\d+ (gun|day)\w*) .*\b(satis|tuketim|cikis|kullanim|talep|sales|sold|usage|demand)/,
    ],
    ['stock', /\b(stok|mevcut|eldeki|envanter|stock|on hand|inventory)/],
    ['quantity', /\b(miktar|adet|adedi|quantity|qty|units)/],
    [null, /\b(sayisi|count|number of)\b/],
    [
      'amount',
      /\b(net (tutar|satis|ciro|toplam|amount|sales|revenue|total)|(kdv|vergi|vergiler) haric|matrah|ara toplam|subtotal)/,
    ],
    ['amount', SALES_WORDS],
    ['amount', /\b(tutar|amount|bedel)/],
    ['amount', /\b(toplam|total)\b/],
  ],
  text: [
    ['currency', /\b(para birimi|doviz|currency|pb)\b/],
    ['cancelled', /^(iptal|iptal mi|iptal edildi( mi)?|cancell?ed)$/],
    ['payment', /\b(odeme|tahsilat|payment) (durum|status)/],
    ['side', /^(b ?a|borc alacak|bakiye (turu|tipi|yonu))$/],
    [null, /\b(e ?posta|e ?mail|telefon|tel|phone|adres|address|vkn|tckn|vergi|iban|odeme|payment)/],
    [
      'category',
      /\b(kategori|category|grup|grubu|group|segment|marka|brand|departman|department|(urun|musteri|product|customer) (turu|tipi|type))/,
    ],
    ['status', /\b(durum|status)/],
    ['kind', /\b(tur|turu|tip|tipi|type|kind)\b|^(islem|hareket|transaction)$/],
    [
      'seller',
      /\b(temsilci|satici|plasiyer|personel|calisan|sorumlu|mudur|yetkili|salesperson|sales rep|rep\b|seller|employee)/,
    ],
    ['region', /\b(bolge|sehir|sehri|il\b|ili\b|sube|magaza|ulke|region|city|branch|store|country)/],
    ['channel', /\b(kanal|channel)/],
    ['warehouse', /\b(depo|ambar|warehouse)/],
    ['supplier', /\b(tedarikci|supplier|vendor)/],
    [
      'customer',
      /^(?!.*\b(kod|kodu|no|id|code)\b).*\b(musteri|cari|firma|unvan|alici|bayi|customer|client|buyer|company)/,
    ],
    ['product', /^(?!.*\b(kod|kodu|no|id|code)\b).*\b(urun|malzeme|mal\b|hizmet|stok ad|product|item)/],
    ['customer', /\b(musteri|cari|customer|client)/],
    ['product', /\b(urun|malzeme|stok kod|product|item|sku)/],
    ['period', /^(ay|aylar|donem|ceyrek|hafta|month|period|quarter|week)\b/],
  ],
};

/** The same word means different things in a stock list and in a list of sales. */
function settle(found: Meanings, sourceName: string): Meanings {
  const isLedger = Boolean(found.date ?? found.customer ?? found.period);
  const isSales = SALES_WORDS.test(wordsOf(found.amount?.header ?? ''));
  const isStockList =
    !isLedger && !isSales && Boolean(found.warehouse ?? STOCK_WORDS.exec(wordsOf(sourceName)));
  function move(from: Meaning, to: Meaning | null): void {
    if (to) found[to] ??= found[from];
    found[from] = undefined;
  }

  if (!found.balance) move('credit', 'balance');
  const remainder = wordsOf(found.balance?.header ?? '');
  const isOfGoods = found.product && !(found.customer ?? found.supplier ?? found.due);
  if (isOfGoods && !found.balance?.currency && !/tutar|borc|amount/.test(remainder)) move('balance', 'stock');
  else if (/miktar|ade[td]/.test(remainder)) move('balance', null);
  if (!found.stock && (found.minStock ?? isStockList)) move('quantity', 'stock');
  if (!found.stock) move('usage', 'amount');
  else if (!isLedger) {
    // Beside a stock level, a bare "Satış" may count units, and over an unknown time.
    if (!isSales) move('amount', 'stockValue');
    else if (
      !found.amount?.currency &&
      !/tutar|ciro|amount|revenue/.test(wordsOf(found.amount?.header ?? ''))
    )
      move('amount', null);
    if (!found.amount && /toplam|total|tutar/.test(wordsOf(found.cost?.header ?? '')))
      move('cost', 'stockValue');
  }
  return found;
}

interface Match {
  column: Column;
  rank: number;
  meaning: Meaning | null | undefined;
}

function matchesOf(columns: readonly Column[]): Match[] {
  return columns
    .filter(({ isPercent, values }) => !isPercent && values.some((value) => value !== null))
    .map((column) => {
      const words = wordsOf(column.header);
      const rank = RULES[column.kind].findIndex(([, pattern]) => pattern.test(words));
      return { column, rank, meaning: RULES[column.kind][rank]?.[0] };
    })
    .sort((a, b) => a.rank - b.rank);
}

/** The other columns with as good a claim to be the amount, as "Şubat satış" has beside "Ocak satış". */
export function rivalsOf(amount: Column | undefined, columns: readonly Column[]): Column[] {
  const matches = matchesOf(columns).filter(({ meaning }) => meaning === 'amount');
  const own = matches.find(({ column }) => column === amount);
  return matches.filter((each) => each !== own && each.rank === own?.rank).map(({ column }) => column);
}

/** What each column is, from its Turkish or English header. */
export function findMeanings(columns: readonly Column[], sourceName: string): Meanings {
  const matches = matchesOf(columns);
  const found: Meanings = {};
  for (const { column, meaning } of matches) if (meaning) found[meaning] ??= column;
  // Beside "Nakit satış" and "Kartlı satış", the sales are under "Toplam".
  if (SALES_WORDS.test(wordsOf(found.amount?.header ?? '')) && rivalsOf(found.amount, columns).length > 0)
    found.amount =
      matches.find(({ column, meaning }) => meaning === 'amount' && isTotal(column))?.column ?? found.amount;
  return settle(found, sourceName);
}
