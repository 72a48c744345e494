import { inspect } from 'node:util';
import { addDays, monthOf } from '@ta/domain';
import { MongoClient } from 'mongodb';
import { growCustomers } from '../bench/growth/grow-customers';
import { growTrade } from '../bench/growth/grow-trade';
import { isTotals, PATTERN, recordPattern, tradeCollections } from '../bench/growth/pattern';
import { checkBooks, openShop, today } from '../bench/support/shop';
import { usePlatform } from '../support/platform';
import { API_ROUTES } from './api-routes';

const INVOICES = 800;
const CUSTOMERS = 600;
/** Of a collection's records. Two years are stored, and a page or the latest months are well under this. */
const MOST_READ = 1 / 4;

/** Files hold all that they are asked for. */
const FILES = /\/(export|exports|archive|pack|privacy|people)\b/;
/** These add the company's records up afresh, on purpose. */
const RECOUNTS = /\/(reconciliation|review)$/;

const platform = usePlatform();
const services = [...new Set(API_ROUTES.map(({ service }) => service))];
let mongo, shop, ids;
const databases = (service) => mongo.db(platform.collection(service, 'guards').dbName);

beforeAll(async () => {
  mongo = await MongoClient.connect(process.env.TA_TEST_MONGODB_URI, { useBigInt64: true });
  const firstDay = addDays(today(), -730);
  const sizes = { customerCount: PATTERN.customers, productCount: PATTERN.products };
  shop = await openShop(platform.url, { ...sizes, stockedOn: addDays(firstDay, -40) });
  await growTrade(databases, shop, await recordPattern(databases, shop, firstDay), INVOICES);
  await growCustomers(databases, shop, CUSTOMERS);

  const firstOf = async (path) => (await shop.owner.get(`/api/${path}`)).items[0].id;
  const invoice = await firstOf('sales/invoices?direction=sale');
  ids = {
    ...{ parties: shop.customers[0].id, items: shop.products[0].id, products: shop.products[0].id },
    ...{ documents: invoice, invoices: invoice, accounts: '120' },
    ...{ periods: monthOf(addDays(today(), -31)), years: today().slice(0, 4) },
    'money-accounts': await firstOf('accounting/money-accounts'),
    'journal-entries': await firstOf('accounting/journal-entries'),
    payments: await firstOf('accounting/payments'),
    warehouses: await firstOf('products/warehouses'),
  };
}, 180_000);

afterAll(() => mongo?.close());

/** Every GET route, each list again in each of its orders, and the filters that the screens lean on. */
function pathsToRead() {
  const routes = API_ROUTES.filter(
    ({ method, url, access }) => method === 'GET' && !access.role && !FILES.test(url),
  );
  const paths = routes.flatMap(({ url, query }) => {
    const path = url.replace(/([\w-]+)\/:\w+/g, (_, name) => `${name}/${ids[name] ?? 'yok'}`);
    const sorts = query?.shape?.sort?.unwrap().options ?? [];
    return [path, ...sorts.filter((sort) => sort.startsWith('-')).map((sort) => `${path}?sort=${sort}`)];
  });
  const halfWay = addDays(today(), -365);
  const filtered = [
    ...['status=draft', 'status=cancelled', 'open=true', 'q=42', `partyId=${ids.parties}`].map(
      (filter) => `sales/documents?${filter}`,
    ),
    ...[
      'sales/invoices',
      'accounting/journal-entries',
      'accounting/payments',
      'products/moves',
      'admin/audit-log',
    ].map((list) => `${list}?to=${halfWay}`),
    ...['role=supplier', 'q=yilmaz', 'archived=true'].map((filter) => `customers/parties?${filter}`),
    'accounting/journal-entries?account=320',
    'accounting/lines?accounts=600',
    `accounting/balance-sheet?date=${halfWay}`,
    `products/reports/valuation?date=${halfWay}`,
    ...['customer', 'product', 'seller', 'document'].map((by) => `bi/reports/sales/rows?by=${by}`),
  ];
  return [...paths, ...filtered.map((path) => `/api/${path}`)];
}

/** The queries that MongoDB ran meanwhile, as its profiler saw them. */
async function profiled(work) {
  const all = services.map(databases);
  for (const db of all) {
    await db.createCollection('system.profile', { capped: true, size: 2 ** 25 });
    await db.command({ profile: 2 });
  }
  try {
    await work();
    const queries = { planSummary: { $exists: true } };
    return (
      await Promise.all(all.map((db) => db.collection('system.profile').find(queries).toArray()))
    ).flat();
  } finally {
    for (const db of all) {
      await db.command({ profile: 0 });
      await db.dropCollection('system.profile');
    }
  }
}

test('no list or report scans a collection, or reads through a company’s history', async () => {
  const { companyId } = shop.owner.me;
  const sizes = new Map();
  for (const name of [...(await tradeCollections(databases)), 'customers.parties'].filter(
    (each) => !isTotals(each),
  )) {
    const collection = platform.collection(...name.split('.'));
    sizes.set(collection.namespace, await collection.countDocuments({ companyId }));
  }

  const requests = [];
  const queries = await profiled(async () => {
    for (const path of pathsToRead()) {
      const at = new Date();
      requests.push({ path, at, status: (await shop.owner.send('GET', path)).status });
    }
  });

  expect(requests.filter(({ status }) => status >= 500)).toEqual([]);
  expect(requests.filter(({ status }) => status === 200).length).toBeGreaterThan(150);
  const own = queries.filter(({ command }) => inspect(command, { depth: null }).includes(companyId));
  expect(own.length).toBeGreaterThan(requests.length);
  const scans = own.flatMap(({ ns, ts, planSummary, keysExamined, docsExamined }) => {
    const read = Math.max(Number(keysExamined), Number(docsExamined));
    const path = requests.findLast(({ at }) => at < ts)?.path;
    const isTooMuch = read > MOST_READ * (sizes.get(ns) ?? Infinity) && !RECOUNTS.test(path);
    return isTooMuch || planSummary.includes('COLLSCAN') ? `${path}: ${read} of ${ns} by ${planSummary}` : [];
  });
  expect(scans).toEqual([]);
}, 180_000);

test('the totals that lists show are those of their rows', async () => {
  const lists = [
    'sales/invoices?sort=payable',
    'accounting/payments?sort=amount',
    'products/moves?type=purchase-invoice',
  ];
  for (const list of lists) {
    const path = `/api/${list}&from=${addDays(today(), -400)}&to=${addDays(today(), -100)}&limit=70`;
    const first = await shop.owner.get(path);
    const seen = new Set();
    for (let page = first; page; page = page.next && (await shop.owner.get(`${path}&cursor=${page.next}`)))
      for (const { id } of page.items) seen.add(id);
    expect([list, seen.size]).toEqual([list, first.total]);
    expect(first.total).toBeGreaterThan(70);
  }
});

test('the grown books, which the benchmark reads too, are in order', () => checkBooks(shop.owner), 60_000);
