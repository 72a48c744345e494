import { Controller } from '@nestjs/common';
import {
  partyPricesApi,
  priceExportApi,
  priceListsApi as api,
  pricesImport,
  type Done,
  type FileBytes,
  type Input,
  type ListPrice,
  type Page,
  type PartyPrices,
  type PriceList,
  type RisePreview,
} from '@ta/contracts';
import {
  Handles,
  importableTable,
  listPage,
  searchFilter,
  sendTable,
  wholeList,
  type Context,
  type Exchange,
} from '@ta/service-kit';
import { applyRise, previewRise } from './bulk-rise';
import { findPartyPrices } from './party-prices';
import { presentPrice, presentPriceList, PRICE_LIST, PriceLists, Prices } from './price-list.model';
import { createPriceList, deletePriceList, renamePriceList } from './save-list';
import { setPrices } from './set-prices';

function listPrices(
  ctx: Context,
  listId: string,
  query: Input<typeof api.listPrices>['query'],
): Promise<Page<ListPrice>> {
  const filter = { listId, ...searchFilter(query.q) };
  return listPage(
    ctx.db(Prices),
    { query, filter, sorts: { name: 'sortName', price: 'price' } },
    presentPrice,
  );
}

@Controller()
export class PriceListsController {
  @Handles(api.listPriceLists)
  list(ctx: Context, { query }: Input<typeof api.listPriceLists>): Promise<Page<PriceList>> {
    return listPage(
      ctx.db(PriceLists),
      { query, filter: searchFilter(query.q), sorts: { name: 'sortName' } },
      presentPriceList,
    );
  }

  @Handles(api.getPriceList)
  async get(ctx: Context, { params }: Input<typeof api.getPriceList>): Promise<PriceList> {
    return presentPriceList(await ctx.db(PriceLists).get(params.id, PRICE_LIST));
  }

  @Handles(api.createPriceList)
  create(ctx: Context, { body }: Input<typeof api.createPriceList>): Promise<PriceList> {
    return createPriceList(ctx, body);
  }

  @Handles(api.renamePriceList)
  rename(ctx: Context, { params, body }: Input<typeof api.renamePriceList>): Promise<PriceList> {
    return renamePriceList(ctx, params.id, body);
  }

  @Handles(api.deletePriceList)
  delete(ctx: Context, { params }: Input<typeof api.deletePriceList>): Promise<Done> {
    return deletePriceList(ctx, params.id);
  }

  @Handles(api.listPrices)
  async prices(ctx: Context, { params, query }: Input<typeof api.listPrices>): Promise<Page<ListPrice>> {
    await ctx.db(PriceLists).get(params.id, PRICE_LIST);
    return listPrices(ctx, params.id, query);
  }

  @Handles(api.setPrices)
  setPrices(ctx: Context, { params, body }: Input<typeof api.setPrices>): Promise<PriceList> {
    return setPrices(ctx, params.id, body.prices);
  }

  @Handles(api.previewRise)
  previewRise(ctx: Context, { params, query }: Input<typeof api.previewRise>): Promise<RisePreview> {
    return previewRise(ctx, params.id, query);
  }

  @Handles(api.applyRise)
  applyRise(ctx: Context, { params, body }: Input<typeof api.applyRise>): Promise<PriceList> {
    return applyRise(ctx, params.id, body);
  }

  @Handles(partyPricesApi.getPartyPrices)
  partyPrices(
    ctx: Context,
    { params, query }: Input<typeof partyPricesApi.getPartyPrices>,
  ): Promise<PartyPrices> {
    return findPartyPrices(ctx, params.id, query.ids);
  }

  @Handles(priceExportApi.exportPrices)
  async export(
    ctx: Context,
    { params, query }: Input<typeof priceExportApi.exportPrices>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const { name: subtitle } = await ctx.db(PriceLists).get(params.id, PRICE_LIST);
    const table = importableTable(
      pricesImport,
      await wholeList((page) => listPrices(ctx, params.id, { ...query, ...page })),
      { code: ({ code }) => code, name: ({ name }) => name, price: ({ unitPrice }) => unitPrice },
    );
    return sendTable(ctx, exchange, query.format, { ...table, subtitle });
  }
}
