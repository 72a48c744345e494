import { RISE_PREVIEW_ROWS, type PriceList, type RisePreview, type RiseTerms } from '@ta/contracts';
import { formatMoney, formatPercent, percent, unitPrice, type UnitPrice } from '@ta/domain';
import { conflict, invalidField, searchFilter, type Context, type Reader } from '@ta/service-kit';
import { presentPriceList, PRICE_LIST, PriceLists, Prices, type PriceRecord } from './price-list.model';
import { risenPrice } from './risen-price';

type Planned = PriceRecord & { next: UnitPrice };

const ROUNDING_WORDS: Record<RiseTerms['rounding'], string> = {
  nearest: 'en yakına',
  up: 'yukarı',
  down: 'aşağı',
};

const isChanged = ({ price, next }: Planned): boolean => next !== price;

async function plan(reader: Reader, listId: string, terms: RiseTerms): Promise<Planned[]> {
  const prices = await reader
    .db(Prices)
    .find({ listId, ...searchFilter(terms.q) }, { sort: { sortName: 1, _id: 1 }, omit: ['words'] });
  return prices.map((record) => {
    const next = risenPrice(record.price, terms);
    if (next > unitPrice.max)
      throw invalidField('percent', `${record.product.name} için yeni fiyat üst sınırı aşıyor`);
    return { ...record, next };
  });
}

export function previewRise(ctx: Context, listId: string, terms: RiseTerms): Promise<RisePreview> {
  return ctx.snapshot(async (reader) => {
    const { version } = await reader.db(PriceLists).get(listId, PRICE_LIST);
    const planned = await plan(reader, listId, terms);
    return {
      version,
      matched: planned.length,
      changed: planned.filter(isChanged).length,
      items: planned.slice(0, RISE_PREVIEW_ROWS).map(({ productId, product, price, next }) => ({
        productId,
        name: product.name,
        before: unitPrice.format(price),
        after: unitPrice.format(next),
      })),
    };
  });
}

export function applyRise(
  ctx: Context,
  listId: string,
  { version, ...terms }: RiseTerms & { version: number },
): Promise<PriceList> {
  return ctx.command(async (tx) => {
    const list = await tx.db(PriceLists).get(listId, PRICE_LIST);
    if (list.version !== version)
      throw conflict(
        'record/changed',
        'Önizlemeden sonra bu listenin fiyatları değişti. Yeni önizlemeye bakıp tekrar deneyin.',
      );
    const changed = (await plan(tx, listId, terms)).filter(isChanged);
    if (changed.length === 0)
      throw conflict('price-list/no-change', 'Bu oran ve yuvarlamayla hiçbir fiyat değişmiyor');
    await tx
      .db(Prices)
      .updateEach(changed.map(({ _id, next }) => ({ filter: { _id }, update: { $set: { price: next } } })));

    const rate = percent.parse(terms.percent);
    const isRise = terms.direction === 'rise';
    const saved = {
      ...list,
      version: version + 1,
      lastRise: { date: ctx.today(), percent: percent.format(isRise ? rate : -rate) },
    };
    await tx.db(PriceLists).save(saved);

    const what = `${formatPercent(percent.format(rate))} ${isRise ? 'zam' : 'indirim'}`;
    const how = `${formatMoney(terms.step)} adımla ${ROUNDING_WORDS[terms.rounding]} yuvarlandı${terms.q ? `; arama: ${terms.q}` : ''}`;
    tx.audit({
      action: 'price-list.risen',
      recordId: listId,
      summary: `${list.name} listesinde ${changed.length} ürüne ${what} yapıldı (${how})`,
    });
    return presentPriceList(saved);
  });
}
