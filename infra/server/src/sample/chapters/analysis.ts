import { analysesApi } from '@ta/contracts';
import { formatDate, formatNumber, money, startOfMonth, addDays } from '@ta/domain';
import type { Chapter } from '../sample';

const DEALERS = [
  'Örnek Bayi Marmara',
  'Örnek Bayi Ege',
  'Örnek Bayi Akdeniz',
  'Örnek Bayi Karadeniz',
  'Örnek Bayi Anadolu',
];
/** With price and cost in kuruş. */
const GOODS: [string, bigint, bigint][] = [
  ['Zeytinyağı 5 L', 145_000n, 118_000n],
  ['Siyah çay 1 kg', 28_950n, 21_400n],
  ['Pirinç 5 kg', 39_900n, 33_250n],
  ['Süzme bal 850 g', 42_500n, 29_000n],
];
const MONTHS = 6;
const ROWS_A_MONTH = 14;

/** Half a year of dealers' sales, as Turkish Excel saves it. */
function dealersFile(today: string): string {
  const rows = Array.from({ length: MONTHS * ROWS_A_MONTH }, (_, index) => {
    const month = Math.floor(index / ROWS_A_MONTH);
    const [product = '', price = 0n, cost = 0n] = GOODS[index % GOODS.length] ?? [];
    const count = BigInt(10 + ((index * 7) % 23) + 2 * month);
    const date = addDays(startOfMonth(today, month - MONTHS), 2 * (index % ROWS_A_MONTH));
    const amounts = [price, cost].map((each) => formatNumber(money.format(each * count)));
    return [
      formatDate(date),
      DEALERS[(index % 7) % DEALERS.length],
      product,
      index % 19 === 18 ? 'İade' : 'Satış',
      count,
      ...amounts,
    ].join(';');
  });
  return ['Bayi satışları (örnek veri)', '', 'Tarih;Bayi;Ürün;İşlem;Miktar;Tutar;Maliyet', ...rows].join(
    '\r\n',
  );
}

export const analysis: Chapter = {
  name: 'analysis',
  async write(sample) {
    const file = {
      name: 'Örnek bayi satışları.csv',
      bytes: new TextEncoder().encode(dealersFile(sample.today)),
    };
    await sample.send(analysesApi.startAnalysis, {
      body: { type: 'satis', files: [file], useModel: 'false' },
    });
  },
};
