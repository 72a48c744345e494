import { addDays } from '@ta/domain';
import type { Db } from 'mongodb';
import { checkBooks, sell, type Shop } from '../support/shop';

export const PATTERN = { sales: 50, customers: 25, products: 25, dueAfter: 30, paidAfter: 35 };

/** What is added to, where the others are inserted. */
export const isTotals = (name: string) => /Totals$|monthlyVat|partyBalances/.test(name);

const RECORDS =
  /\.(documents|moves|entries|lines|openItems|vatRecords|payments|reportFacts|reportSellers|auditEntries)$/;

const RECORDS_AT_ONCE = 10_000;

/** Each collection's records, under `service.collection`. */
export type Records = Record<string, Record<string, unknown>[]>;

export type Databases = (service: string) => Db;

export function collectionOf(databases: Databases, name: string) {
  const [service, collection] = name.split('.');
  return databases(service).collection<{ _id: string } & Record<string, unknown>>(collection);
}

/** As a bare command: `insertMany` goes through every record twice, the first time to measure it. */
export async function insertAll(databases: Databases, name: string, records: object[]) {
  const [service, insert] = name.split('.');
  for (let done = 0; done < records.length; done += RECORDS_AT_ONCE) {
    const documents = records.slice(done, done + RECORDS_AT_ONCE);
    const { writeErrors } = await databases(service).command({ insert, documents, writeConcern: { w: 1 } });
    if (writeErrors) throw new Error(writeErrors[0].errmsg);
  }
}

export async function tradeCollections(databases: Databases) {
  const names: string[] = [];
  for (const service of ['sales', 'products', 'accounting', 'bi', 'admin'])
    for (const { collectionName } of await databases(service).collections())
      names.push(`${service}.${collectionName}`);
  return names.filter((name) => RECORDS.test(name) || isTotals(name));
}

async function readRecords(databases: Databases, { owner }: Shop, known: Records = {}) {
  // It also has every service catch up.
  await checkBooks(owner);
  const records: Records = {};
  for (const name of await tradeCollections(databases)) {
    const _id = { $nin: known[name]?.map((record) => record._id as string) ?? [] };
    records[name] = await collectionOf(databases, name)
      .find({ companyId: owner.me.companyId, _id })
      .toArray();
  }
  return records;
}

/**
 * One round of real trade, through the API: a purchase, the sales that use it up, and five weeks later the payments.
 * It leaves the stock as it found it, so rounds can be laid end to end. Returns its records before and after paying.
 */
export async function recordPattern(databases: Databases, shop: Shop, date: string) {
  const { owner } = shop;
  const supplier = await owner.addParty('Tedarikçi', ['supplier']);
  const [customers, products] = [
    shop.customers.slice(0, PATTERN.customers),
    shop.products.slice(0, PATTERN.products),
  ];
  const before = await readRecords(databases, shop);

  const each = (PATTERN.sales * 6) / PATTERN.products;
  const bought = await owner.buy(
    supplier,
    date,
    products.map((product) => [product, `${each}`, '6']),
    { supplierNumber: `TED${date.slice(0, 4)}000000001` },
  );
  const dueDate = addDays(date, PATTERN.dueAfter);
  for (let turn = 0; turn < PATTERN.sales; turn++)
    await sell({ ...shop, customers, products }, turn, date, { dueDate });
  const unpaid = await readRecords(databases, shop, before);

  const pay = (direction, { id: partyId }, amount) =>
    owner.post('/api/accounting/payments', {
      ...{ direction, partyId, amount, method: 'cash' },
      date: addDays(date, PATTERN.paidAfter),
    });
  for (const customer of customers) await pay('in', customer, `${(72 * PATTERN.sales) / PATTERN.customers}`);
  await pay('out', supplier, bought.totals.payable);
  return { date, supplier, before, unpaid, paid: await readRecords(databases, shop, before) };
}

export type Pattern = Awaited<ReturnType<typeof recordPattern>>;
