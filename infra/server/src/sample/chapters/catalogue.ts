import { itemsApi } from '@ta/contracts';
import type { UnitCode } from '@ta/domain';
import type { Chapter } from '../sample';
import type { Range } from './parties';

export interface Priced {
  code: string;
  name: string;
  unit: UnitCode;
  vatRate: '1' | '10' | '20';
  /** Today's list prices in whole lira, without KDV. */
  price: number;
}

export interface Good extends Priced {
  range: Range;
  cost: number;
}

type Row = [name: string, unit: UnitCode, vatRate: Priced['vatRate'], cost: number, price: number];

const rangeOf = (range: Range, prefix: string, rows: Row[]): Good[] =>
  rows.map(([name, unit, vatRate, cost, price], index) => ({
    code: `${prefix}-${101 + index}`,
    name,
    unit,
    vatRate,
    cost,
    price,
    range,
  }));

export const GOODS: readonly Good[] = [
  ...rangeOf('staples', 'BKL', [
    ['Baldo Pirinç 5 kg', 'PA', '1', 385, 490],
    ['Pilavlık Bulgur 5 kg', 'PA', '1', 165, 215],
    ['Kırmızı Mercimek 5 kg', 'PA', '1', 270, 345],
    ['Koçbaşı Nohut 5 kg', 'PA', '1', 340, 435],
    ['Kuru Fasulye (dökme)', 'KGM', '1', 88, 115],
    ['Buğday Unu 25 kg', 'C62', '1', 590, 725],
    ['Toz Şeker 25 kg', 'C62', '1', 1090, 1320],
    ['Burgu Makarna 500 g (20’li)', 'CT', '1', 295, 380],
  ]),
  ...rangeOf('pantry', 'YAG', [
    ['Ayçiçek Yağı 5 L', 'C62', '1', 395, 485],
    ['Ayçiçek Yağı 18 L Teneke', 'C62', '1', 1380, 1680],
    ['Sızma Zeytinyağı 5 L', 'C62', '1', 1350, 1750],
    ['Domates Salçası 4,3 kg', 'C62', '1', 245, 320],
    ['Siyah Zeytin (dökme)', 'KGM', '1', 195, 260],
    ['Salatalık Turşusu 5 kg', 'C62', '1', 230, 305],
    ['Tahin 1 kg', 'C62', '1', 210, 275],
  ]),
  ...rangeOf('drinks', 'ICK', [
    ['Siyah Çay 5 kg', 'PA', '1', 1080, 1380],
    ['Türk Kahvesi 500 g', 'PA', '1', 340, 450],
    ['Filtre Kahve 1 kg', 'PA', '1', 820, 1090],
    ['Küp Şeker 5 kg', 'BX', '1', 255, 325],
    ['Kaynak Suyu 0,5 L (24’lü)', 'CT', '1', 92, 125],
    ['Sade Gazoz 250 ml (24’lü)', 'CT', '10', 330, 430],
    ['Limonata 1 L (12’li)', 'CT', '10', 365, 480],
  ]),
  ...rangeOf('cleaning', 'TMZ', [
    ['Bulaşık Deterjanı 5 L', 'C62', '20', 165, 235],
    ['Çamaşır Suyu 5 L', 'C62', '20', 98, 140],
    ['Yüzey Temizleyici 5 L', 'C62', '20', 135, 195],
    ['Sıvı El Sabunu 5 L', 'C62', '20', 150, 215],
    ['Z Katlama Kâğıt Havlu (12’li)', 'CT', '20', 310, 425],
    ['Tuvalet Kâğıdı (32’li)', 'PA', '20', 225, 305],
  ]),
  ...rangeOf('packaging', 'AMB', [
    ['Karton Bardak 7 oz (1.000’li)', 'CT', '20', 480, 660],
    ['Kapaklı Yemek Kabı (100’lü)', 'PA', '20', 260, 365],
    ['Streç Film 45 cm × 300 m', 'C62', '20', 215, 300],
    ['Alüminyum Folyo 45 cm', 'C62', '20', 290, 395],
    ['Çöp Torbası Jumbo (100’lü)', 'PA', '20', 240, 340],
    ['Kraft Taşıma Çantası (250’li)', 'CT', '20', 610, 840],
  ]),
];

export const DELIVERY: Priced = {
  code: 'HZM-101',
  name: 'Adrese Teslimat',
  unit: 'C62',
  vatRate: '20',
  price: 750,
};

/** How many are in a koli. */
const SOLD_BY_THE_CASE: Record<string, string> = {
  'Ayçiçek Yağı 5 L': '4',
  'Tahin 1 kg': '12',
  'Türk Kahvesi 500 g': '10',
};

const CATEGORIES: Record<Range, string> = {
  staples: 'Bakliyat ve un',
  pantry: 'Yağ ve konserve',
  drinks: 'İçecek',
  cleaning: 'Temizlik',
  packaging: 'Ambalaj',
};

/** An EAN-13 in the range kept for a shop's own use, so that it is no real product's. */
function barcodeOf(serial: number): string {
  const digits = `200${String(serial).padStart(9, '0')}`;
  const sum = Array.from(digits, Number).reduce((total, digit, at) => total + digit * (at % 2 ? 3 : 1), 0);
  return `${digits}${(10 - (sum % 10)) % 10}`;
}

export const catalogue: Chapter = {
  name: 'catalogue',
  async write(sample) {
    for (const [index, item] of [...GOODS, DELIVERY].entries()) {
      const { code, name, unit, vatRate, price } = item;
      const cost = 'cost' in item ? String(item.cost) : null;
      await sample.send(itemsApi.createItem, {
        body: {
          code,
          name,
          unit,
          otherUnits: SOLD_BY_THE_CASE[name] ? [{ unit: 'CT', factor: SOLD_BY_THE_CASE[name] }] : [],
          vatRate,
          kind: cost ? 'goods' : 'service',
          salePrice: String(price),
          purchasePrice: cost,
          category: GOODS[index] && CATEGORIES[GOODS[index].range],
          barcode: cost && barcodeOf(101 + index),
        },
      });
    }
  },
};
