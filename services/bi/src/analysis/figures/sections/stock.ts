import { divideHalfUp, sum } from '@ta/domain';
import { wordsOf } from '@ta/table-reader';
import {
  counted,
  countInWords,
  descending,
  inWords,
  isAbove,
  ONE,
  shareOf,
  times,
  type Exact,
} from '../exact';
import { RANKED, SectionWriter, type Section } from '../findings';
import type { Meaning } from '../meanings';
import { shortLabel, type Group, type Sheet } from '../sheet';

const SHORT_COVER_DAYS = 14n;
const LONG_COVER_DAYS = 180n;
const COVER = 'Stok yeterlilik süresi';

interface Item {
  name: string;
  stock: Exact;
  minimum: Exact | null;
  value: Exact | null;
  usage: Exact | null;
}

const add = (a: Exact | null | undefined, b: Exact | null | undefined): Exact | null =>
  b == null ? (a ?? null) : (a ?? 0n) + b;

function listOf(items: Item[]): string {
  return (
    items
      .slice(0, 3)
      .map(({ name }) => name)
      .join(', ') + (items.length > 3 ? ' ve diğerleri' : '')
  );
}

/** In a dated table a product's level is that of its latest row; levels of different days must not be added up. */
function currentRows({ columns: { date, period, product, warehouse, stock }, table }: Sheet): number[] {
  const rows = [...table.lines.keys()].filter((row) => stock?.values[row] != null);
  if (!date && !period) return rows;
  const latest = new Map<string, number>();
  for (const row of rows) {
    const key = `${product?.values[row] ?? ''}\t${warehouse?.values[row] ?? ''}`;
    if ((date?.values[row] ?? '') >= (date?.values[latest.get(key) ?? row] ?? '')) latest.set(key, row);
  }
  return [...latest.values()];
}

function itemsOf(sheet: Sheet, valuedBy: Meaning | undefined): Item[] {
  const [stocks, minimums, usages] = (['stock', 'minStock', 'usage'] as const).map((meaning) =>
    sheet.numbers(meaning),
  );
  const prices = valuedBy && sheet.numbers(valuedBy);
  const items = new Map<string, Item>();
  for (const row of currentRows(sheet)) {
    const name = sheet.columns.product?.values[row] ?? `${sheet.table.lines[row] ?? 0}. satır`;
    const [earlier, stock, price] = [items.get(name), stocks?.[row] ?? 0n, prices?.[row]];
    items.set(name, {
      name: shortLabel(name),
      stock: (earlier?.stock ?? 0n) + stock,
      minimum: add(earlier?.minimum, minimums?.[row]),
      value: add(earlier?.value, price == null || valuedBy === 'stockValue' ? price : times(stock, price)),
      usage: add(earlier?.usage, usages?.[row]),
    });
  }
  return [...items.values()];
}

function writeValue(out: SectionWriter, sheet: Sheet, items: Item[], valuedBy: Meaning): void {
  const unit = sheet.currencyOf(valuedBy);
  const ranked = items
    .flatMap(({ name, value }): Group[] => (value === null ? [] : [[name, value]]))
    .sort((a, b) => descending(a[1], b[1]));
  const total = sum(ranked.map(([, value]) => value));
  const name = valuedBy === 'unitPrice' ? 'Stok değeri (birim fiyatla)' : 'Stok değeri';
  out.from(
    sheet.sourceOf('stock', valuedBy),
    sheet.reliabilityOf(
      items.map(({ value }) => value),
      items.length,
    ),
  );
  out.metric(name, { value: total, unit });
  out.summarise(`${name} ${inWords({ value: total, unit })}.`);
  out.calculated(
    `Stok değeri: ${valuedBy === 'stockValue' ? '' : `${sheet.header('stock')} × `}${sheet.header(valuedBy)} toplamı.`,
  );
  out.chart('Değeri en yüksek stoklar', 'ranking', unit, { Değer: ranked.slice(0, RANKED) });
  const [first] = ranked;
  if (first && ranked.length > 1 && total > 0n)
    out.insight('info', `En çok para ${first[0]} stokunda bağlı; payı ${inWords(shareOf(first[1], total))}.`);
}

function writeLevels(out: SectionWriter, sheet: Sheet, items: Item[]): void {
  const empty = items.filter(({ stock }) => stock <= 0n);
  const isMany = isAbove(shareOf(BigInt(empty.length), BigInt(items.length)), 10);
  out.metric('Tükenen ürün', counted(empty.length), {
    status: empty.length === 0 ? 'iyi' : isMany ? 'kötü' : 'orta',
  });
  if (empty.length > 0) {
    out.insight('warn', `${countInWords(empty.length)} ürünün stoku yok: ${listOf(empty)}.`);
    out.advise(`Tükenen ürünler için sipariş açın: ${listOf(empty)}.`, 'Yüksek', 'Hemen', 'Düşük');
    out.risk(
      'Tükenen ürünlerde satış kaybı yaşanabilir.',
      'Yüksek',
      isMany ? 'Yüksek' : 'Orta',
      'Her ürüne asgari stok belirleyip düzenli izleyin.',
    );
  }
  const negative = items.filter(({ stock }) => stock < 0n);
  if (negative.length > 0)
    out.advise(`Stoku eksi görünen ürünleri sayın: ${listOf(negative)}.`, 'Orta', 'Bu hafta', 'Düşük');
  if (!sheet.columns.minStock) return;

  const low = items.filter(({ stock, minimum }) => minimum !== null && stock < minimum);
  out.from(
    sheet.sourceOf('stock', 'minStock'),
    sheet.reliabilityOf(
      items.map(({ minimum }) => minimum),
      items.length,
    ),
  );
  out.metric('Asgari stokun altındaki ürün', counted(low.length), {
    status: low.length > 0 ? 'kötü' : 'iyi',
  });
  if (low.length === 0) return out.insight('good', 'Bütün ürünler asgari stok düzeyini karşılıyor.');
  out.summarise(`${countInWords(low.length)} ürün asgari stokun altında.`);
  out.advise(`Asgari stokun altındaki ürünleri tamamlayın: ${listOf(low)}.`, 'Yüksek', 'Bu hafta', 'Düşük');
}

function daysOf(header: string): bigint {
  const words = wordsOf(header);
  const stated = /(\d+) (?:gun|day)/.exec(words)?.[1];
  if (stated) return BigInt(stated);
  return /gunluk|daily/.test(words)
    ? 1n
    : /hafta|week/.test(words)
      ? 7n
      : /yil|annual/.test(words)
        ? 365n
        : 30n;
}

function writeCover(out: SectionWriter, sheet: Sheet, items: Item[], days: bigint): void {
  const coverOf = ({ stock, usage }: Pick<Item, 'stock' | 'usage'>): Exact =>
    divideHalfUp(stock * days * ONE, usage ?? 1n);
  const moving = items
    .filter(({ stock, usage }) => stock > 0n && (usage ?? 0n) > 0n)
    .sort((a, b) => descending(coverOf(b), coverOf(a)));
  const middle = moving[Math.floor((moving.length - 1) / 2)];
  if (!middle) return void out.notComputable(COVER, 'days', 'Hem stoku hem satışı olan ürün yok.');

  const short = moving.filter((item) => coverOf(item) < SHORT_COVER_DAYS * ONE);
  const idle = items.filter(
    (item) =>
      item.stock > 0n && item.usage !== null && (item.usage <= 0n || coverOf(item) > LONG_COVER_DAYS * ONE),
  );
  out.from(
    sheet.sourceOf('stock', 'usage'),
    sheet.reliabilityOf(
      items.map(({ usage }) => usage),
      items.length,
    ),
  );
  out.metric(`${COVER} (ortanca ürün)`, { value: coverOf(middle), unit: 'days' });
  out.metric('İki haftada tükenecek ürün', counted(short.length), {
    status: short.length > 0 ? 'kötü' : 'iyi',
  });
  out.metric('Atıl ürün', counted(idle.length), { status: idle.length > 0 ? 'orta' : 'iyi' });
  out.calculated(
    `${COVER}: ${sheet.header('stock')} ÷ (${sheet.header('usage')} ÷ ${days.toString()} gün). Satılmayan ya da altı aydan uzun yetecek ürün atıl sayıldı.`,
  );
  out.chart('En önce tükenecek ürünler', 'ranking', 'days', {
    Süre: moving.slice(0, RANKED).map((item) => [item.name, coverOf(item)]),
  });
  if (short.length > 0) {
    out.insight(
      'warn',
      `${countInWords(short.length)} ürün bu hızla iki hafta içinde tükenir: ${listOf(short)}.`,
    );
    out.risk(
      'Hızlı satan ürünler yeni sipariş gelmeden tükenebilir.',
      'Yüksek',
      'Orta',
      'Siparişi tedarik süresine göre öne çekin.',
    );
  }
  if (idle.length > 0) {
    out.insight('warn', `${countInWords(idle.length)} ürün atıl duruyor: ${listOf(idle)}.`);
    out.advise('Atıl ürünlerin alımını durdurun; kampanya ya da iadeyle eritin.', 'Orta', 'Bu ay', 'Orta');
  }
}

export function stock(sheet: Sheet): Section | null {
  const { columns } = sheet;
  if (!columns.stock) return null;
  // In a stock list a bare "Maliyet" is per unit; in a list of sales it is the row's.
  const bases: Meaning[] = [
    'stockValue',
    'unitCost',
    ...(columns.amount ? [] : (['cost'] as const)),
    'unitPrice',
  ];
  const valuedBy = bases.find((meaning) => columns[meaning]);
  const items = itemsOf(sheet, valuedBy);
  if (items.length === 0) return null;

  const out = new SectionWriter('stok', 'risk').from(
    sheet.sourceOf('stock'),
    sheet.reliabilityOf(sheet.numbers('stock') ?? []),
  );
  const total = { value: sum(items.map((item) => item.stock)), unit: 'number' } as const;
  out.metric('Ürün sayısı', counted(items.length));
  out.metric('Toplam stok miktarı', total);
  out.summarise(`${countInWords(items.length)} üründe toplam stok miktarı ${inWords(total)}.`);
  out.calculated(
    `Stok miktarı: ${sheet.header('stock')} sütunu${(columns.date ?? columns.period) ? '; her ürünün en son kaydı alındı' : ''}.`,
  );
  writeLevels(out, sheet, items);
  if (valuedBy) writeValue(out, sheet, items, valuedBy);
  else {
    out.notComputable('Stok değeri', 'TRY', 'Maliyet ya da fiyat sütunu yok.');
    const largest = items.toSorted((a, b) => descending(a.stock, b.stock)).slice(0, RANKED);
    out.chart('Miktarı en yüksek stoklar', 'ranking', 'number', {
      Miktar: largest.map((item) => [item.name, item.stock]),
    });
  }
  if (columns.usage) writeCover(out, sheet, items, daysOf(columns.usage.header));
  else out.notComputable(COVER, 'days', '"Aylık satış" gibi, dönemi belli bir satış miktarı sütunu yok.');
  return out.section;
}
