import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '@ta/domain';
import { MongoClient } from 'mongodb';
import { LightClient } from '../support/light-client';
import type { Product } from '../support/product';
import { openShop, today, type Shop } from '../support/shop';
import { growCustomers } from './grow-customers';
import { growTrade } from './grow-trade';
import { collectionOf, recordPattern, tradeCollections, type Databases } from './pattern';

export const HISTORY_DAYS = 730;

/** Building an index afresh is several times quicker than adding to it key by key. */
async function withoutIndexes(databases: Databases, names: string[], work: () => Promise<void>) {
  const collections = names.map((name) => collectionOf(databases, name));
  const indexes = await Promise.all(collections.map((collection) => collection.indexes()));
  for (const collection of collections) await collection.dropIndexes();
  await work();
  console.error('  building the indexes');
  await Promise.all(collections.map((collection, index) => collection.createIndexes(indexes[index])));
}

/** A company for each number of invoices, with half as many customers. A data folder that has them is used as it is. */
export async function grownShops(product: Product, sizes: number[]): Promise<Shop[]> {
  const note = join(product.folder, 'grown-shops.json');
  if (existsSync(note)) {
    return JSON.parse(readFileSync(note, 'utf8')).map(({ owner: { cookie, me }, ...shop }) => ({
      ...shop,
      owner: Object.assign(new LightClient(product.url), { cookie, me }),
    }));
  }

  await using mongo = await MongoClient.connect(product.databaseUri, {
    useBigInt64: true,
    writeConcern: { w: 1 },
  });
  const databases = (service: string) => mongo.db(`ta_${service}`);
  const firstDay = addDays(today(), -HISTORY_DAYS);
  const shops = await Promise.all(
    sizes.map(() => openShop(product.url, { stockedOn: addDays(firstDay, -40) })),
  );
  const patterns = await Promise.all(shops.map((shop) => recordPattern(databases, shop, firstDay)));
  await withoutIndexes(databases, [...(await tradeCollections(databases)), 'customers.parties'], async () => {
    for (const [index, invoices] of sizes.entries()) {
      console.error(`  growing a company to ${invoices} invoices`);
      await growTrade(databases, shops[index], patterns[index], invoices);
      await growCustomers(databases, shops[index], invoices / 2);
    }
  });
  writeFileSync(note, JSON.stringify(shops.map((shop) => ({ ...shop, clerks: undefined }))));
  return shops;
}
