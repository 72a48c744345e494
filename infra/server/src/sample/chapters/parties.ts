import { companyApi, partiesApi, type EInvoiceProfile } from '@ta/contracts';
import { isVkn } from '@ta/domain';
import type { Chapter } from '../sample';

export type Range = 'staples' | 'pantry' | 'drinks' | 'cleaning' | 'packaging';

interface Firm {
  name: string;
  /** In İstanbul. */
  district: string;
  termDays: number;
}

export interface Supplier extends Firm {
  range: Range;
  /** The three letters that its invoice numbers begin with. */
  series: string;
}

export interface Customer extends Firm {
  ranges: readonly Range[];
  /** 1 to 4: both how often and how much they order. */
  size: number;
  discountRates: string[];
  /** They have paid nothing of what they bought in this many last days. */
  unpaidDays?: number;
}

// The names come from fairy tales, and each says that it is made up.
const firm = (name: string, district: string, termDays: number): Firm => ({
  name: `${name} (örnek)`,
  district,
  termDays,
});

export const SUPPLIERS: readonly Supplier[] = [
  { ...firm('Bin Bereket Bakliyat ve Un', 'Bayrampaşa', 60), range: 'staples', series: 'BBU' },
  { ...firm('Altın Elma Yağ ve Konserve', 'Tuzla', 60), range: 'pantry', series: 'AEY' },
  { ...firm('Abıhayat Çay ve İçecek', 'Sancaktepe', 45), range: 'drinks', series: 'ACI' },
  { ...firm('Sihirli Köpük Kimya', 'Esenyurt', 60), range: 'cleaning', series: 'SKK' },
  { ...firm('Kırk Bohça Ambalaj', 'Başakşehir', 30), range: 'packaging', series: 'KBA' },
];

const MARKET: Range[] = ['staples', 'pantry', 'drinks', 'cleaning'];
const KITCHEN: Range[] = ['staples', 'pantry', 'cleaning', 'packaging'];
const CAFE: Range[] = ['drinks', 'cleaning', 'packaging'];

const customer = (details: Firm, ranges: Range[], size: number, ...discountRates: string[]): Customer => ({
  ...details,
  ranges,
  size,
  discountRates,
});

export const CUSTOMERS: readonly Customer[] = [
  customer(firm('Kafdağı Marketleri', 'Ümraniye', 30), MARKET, 4, '5', '2'),
  customer(firm('Kırk Kazan Toplu Yemek', 'Kağıthane', 45), KITCHEN, 4, '5'),
  customer(firm('Billur Köşk Otel', 'Beyoğlu', 30), [...MARKET, 'packaging'], 3, '3'),
  customer(firm('Evvel Zaman Lokantası', 'Fatih', 15), KITCHEN, 2),
  customer(firm('Zümrüdüanka Süpermarket', 'Maltepe', 30), MARKET, 3, '3'),
  customer(firm('Uçan Halı Kafe', 'Kadıköy', 0), CAFE, 1),
  customer(firm('Üç Elma Bakkaliyesi', 'Üsküdar', 0), MARKET, 1),
  customer(firm('Açıl Susam Fırını', 'Bakırköy', 15), KITCHEN, 2),
  customer(firm('Sihirli Lamba Çay Evi', 'Eyüpsultan', 0), CAFE, 1),
  customer(firm('Yedi Deniz Balık Evi', 'Sarıyer', 30), KITCHEN, 2),
  customer(firm('Gökten Üç Market', 'Pendik', 30), MARKET, 2),
  customer(firm('Masal Diyarı Okul Kantini', 'Ataşehir', 15), CAFE, 2),
  customer(firm('İnci Tanesi Pastanesi', 'Şişli', 15), KITCHEN, 1),
  customer(firm('Çınaraltı Düşler Kahvesi', 'Beykoz', 0), CAFE, 1),
  customer(firm('Dere Tepe Düz Büfe', 'Beşiktaş', 0), CAFE, 1),
  customer(firm('Arpa Boyu Gıda Pazarı', 'Bağcılar', 30), MARKET, 3, '3'),
  customer(firm('Ötedünya Ofis Hizmetleri', 'Kartal', 30), CAFE, 2),
  { ...customer(firm('Kırk Gün Kırk Gece Davet', 'Küçükçekmece', 30), KITCHEN, 2), unpaidDays: 130 },
  { ...customer(firm('Kalbur Saman Market', 'Sultanbeyli', 30), MARKET, 2), unpaidDays: 95 },
  { ...customer(firm('Şıngır Mıngır Kafe', 'Avcılar', 15), CAFE, 2), unpaidDays: 65 },
];

/** Passes the check digit, and is mostly zeros so that nobody takes it for a real one. */
export function taxNumberOf(serial: number): string | undefined {
  return Array.from({ length: 10 }, (_, digit) => `${String(serial).padStart(9, '0')}${digit}`).find(isVkn);
}

const addressOf = (district: string, serial: number): { street: string; district: string; city: string } => ({
  street: `Örnek Sokak No: ${serial}`,
  district,
  city: 'İstanbul',
});

/** Suppliers and the larger customers are registered for e-Fatura. */
function eInvoiceProfileOf(party: Customer | Supplier): EInvoiceProfile | null {
  if ('series' in party || party.size === 3) return 'TEMELFATURA';
  return party.size === 4 ? 'TICARIFATURA' : null;
}

export const parties: Chapter = {
  name: 'parties',
  async write(sample) {
    await sample.send(companyApi.updateCompany, {
      body: { taxNumber: taxNumberOf(100), taxOffice: 'Bayrampaşa', address: addressOf('Bayrampaşa', 100) },
    });
    for (const [index, party] of [...CUSTOMERS, ...SUPPLIERS].entries()) {
      const { name, district, termDays } = party;
      const serial = index + 1;
      await sample.send(partiesApi.createParty, {
        body: {
          name,
          roles: ['series' in party ? 'supplier' : 'customer'],
          taxNumber: taxNumberOf(serial),
          taxOffice: district,
          address: addressOf(district, serial),
          email: `cari${serial}@example.com`,
          phone: `0212 000 00 ${String(serial).padStart(2, '0')}`,
          paymentTermDays: termDays,
          eInvoiceProfile: eInvoiceProfileOf(party),
        },
      });
    }
  },
};
