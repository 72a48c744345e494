import type { Words } from '../language';

export type Row = readonly [name: Words, first: number, second: number];

export interface Scenario {
  name: Words;
  columns: [Words, Words, Words];
  rows: Row[];
  analyse: (rows: Row[]) => Record<'success' | 'warning' | 'info', Words>;
}

const tr = (value: number): string => Math.round(value).toLocaleString('tr');
const en = (value: number): string => Math.round(value).toLocaleString('en');
const sum = (rows: Row[], column: 1 | 2): number => rows.reduce((total, row) => total + row[column], 0);
const highest = (rows: Row[], score: (row: Row) => number): Row =>
  rows.reduce((best, row) => (score(row) > score(best) ? row : best));

const daysOfStock = ([, stock, soldInMonth]: Row): number => (stock / soldInMonth) * 30;
const growth = ([, before, after]: Row): number => (after / before - 1) * 100;
const netCash = ([, received, paid]: Row): number => received - paid;

export const SCENARIOS = {
  inventory: {
    name: ['Stok', 'Inventory'],
    columns: [
      ['Ürün', 'Product'],
      ['Eldeki', 'On hand'],
      ['Aylık satış', 'Sold a month'],
    ],
    rows: [
      [['Pirinç', 'Rice'], 420, 360],
      [['Zeytinyağı', 'Olive oil'], 48, 240],
      [['Çay', 'Tea'], 300, 200],
      [['Un', 'Flour'], 260, 310],
      [['Turşu', 'Pickles'], 450, 75],
    ],
    analyse: (rows) => {
      const healthy = rows.map(daysOfStock).filter((days) => days >= 15 && days <= 60).length;
      const scarce = highest(rows, (row) => -daysOfStock(row));
      const idle = highest(rows, daysOfStock);
      return {
        success: [
          `${healthy} ürünün stoğu dengeli: 15 ile 60 gün arası yetiyor.`,
          `${healthy} products are well stocked, with 15 to 60 days of cover.`,
        ],
        warning: [
          `${scarce[0][0]} bu satış hızıyla ${tr(daysOfStock(scarce))} günde tükenir.`,
          `${scarce[0][1]} runs out in ${en(daysOfStock(scarce))} days at this pace.`,
        ],
        info: [
          `${idle[0][0]} stoğu ${tr(daysOfStock(idle))} gün yeter; yeni sipariş bekleyebilir.`,
          `${idle[0][1]} will last ${en(daysOfStock(idle))} days; the next order can wait.`,
        ],
      };
    },
  },
  sales: {
    name: ['Satış', 'Sales'],
    columns: [
      ['Kanal', 'Channel'],
      ['Geçen ay (₺)', 'Last month (₺)'],
      ['Bu ay (₺)', 'This month (₺)'],
    ],
    rows: [
      [['Marketler', 'Grocers'], 400_000, 504_000],
      [['Lokantalar', 'Restaurants'], 250_000, 290_000],
      [['Oteller', 'Hotels'], 200_000, 150_000],
      [['Kafeler', 'Cafés'], 90_000, 104_000],
      [['İnternet', 'Online'], 60_000, 72_000],
    ],
    analyse: (rows) => {
      const rise = (sum(rows, 2) / sum(rows, 1) - 1) * 100;
      const weakest = highest(rows, (row) => -growth(row));
      const largest = highest(rows, (row) => row[2]);
      const share = (largest[2] / sum(rows, 2)) * 100;
      return {
        success: [
          `Toplam satış geçen aya göre %${tr(rise)} arttı.`,
          `Total sales rose ${en(rise)}% on last month.`,
        ],
        warning: [
          `${weakest[0][0]} kanalında satış %${tr(-growth(weakest))} düştü.`,
          `Sales to ${weakest[0][1].toLowerCase()} fell ${en(-growth(weakest))}%.`,
        ],
        info: [
          `En büyük kanal ${largest[0][0]}; cirodaki payı %${tr(share)}.`,
          `${largest[0][1]} are the largest channel, with ${en(share)}% of sales.`,
        ],
      };
    },
  },
  finance: {
    name: ['Finans', 'Finance'],
    columns: [
      ['Ay', 'Month'],
      ['Tahsilat (₺)', 'Received (₺)'],
      ['Ödeme (₺)', 'Paid (₺)'],
    ],
    rows: [
      [['Ocak', 'January'], 820_000, 700_000],
      [['Şubat', 'February'], 760_000, 710_000],
      [['Mart', 'March'], 690_000, 840_000],
      [['Nisan', 'April'], 930_000, 760_000],
      [['Mayıs', 'May'], 980_000, 790_000],
    ],
    analyse: (rows) => {
      const net = sum(rows, 1) - sum(rows, 2);
      const worst = highest(rows, (row) => -netCash(row));
      const outflow = sum(rows, 2) / rows.length;
      return {
        success: [
          `${rows.length} ayda net nakit girişi ₺${tr(net)}.`,
          `Net cash inflow over ${rows.length} months is ₺${en(net)}.`,
        ],
        warning: [
          `${worst[0][0]} ayında ödemeler tahsilatı ₺${tr(-netCash(worst))} aştı.`,
          `In ${worst[0][1]}, payments exceeded receipts by ₺${en(-netCash(worst))}.`,
        ],
        info: [
          `Bir aylık ödemeyi karşılamak için ortalama ₺${tr(outflow)} gerekiyor.`,
          `A month of payments takes ₺${en(outflow)} on average.`,
        ],
      };
    },
  },
} satisfies Record<string, Scenario>;
