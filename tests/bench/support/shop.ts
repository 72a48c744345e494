import { randomUUID } from 'node:crypto';
import { sale } from '../../support/client';
import { registerOwner, signInAgain, type LightClient } from './light-client';

const WORDS =
  'Anadolu Boğaz Çınar Deniz Ege Fırat Güneş Hisar Işık İnci Kuzey Lale Meriç Nehir Öztürk Pınar'.split(' ');
const AT_ONCE = 16;

export const today = () => new Date().toLocaleDateString('sv', { timeZone: 'Europe/Istanbul' });

/** Makes `count` things, sixteen at a time. */
export async function makeMany(count: number, make: (index: number) => Promise<unknown>) {
  const made = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return made;
}

export type Shop = Awaited<ReturnType<typeof openShop>>;

/** The peer's company: 1,000 customers, and 100 products of which 100,000 each were bought at 6.00. */
export async function openShop(
  url: string,
  { customerCount = 1000, productCount = 100, stockedOn = today() } = {},
) {
  const owner = await registerOwner(url);
  const customers = await makeMany(customerCount, (index) =>
    owner.addParty(`${WORDS[index % 16]} ${WORDS[(index >> 4) % 16]} ${index}`),
  );
  const products = await makeMany(productCount, (index) =>
    owner.addItem(`Ürün ${index}`, { salePrice: '10' }),
  );
  const supplier = await owner.addParty('Toptancı', ['supplier']);
  await owner.buy(
    supplier,
    stockedOn,
    products.map((product) => [product, '100000', '6']),
  );
  await checkBooks(owner);
  const clerks = await makeMany(AT_ONCE, () => signInAgain(owner));
  return { owner, clerks, customers, products };
}

/** The peer's invoice: 1, 2 and 3 of three products at 10.00, so 72.00 with KDV. It carries a key, as the screens' do. */
export function sell(
  { owner, clerks = [owner], customers, products }: Shop,
  turn: number,
  date = today(),
  extra = {},
) {
  const lines = [1, 2, 3].map((count) => [
    products[(turn * 37 + count * 11) % products.length],
    `${count}`,
    '10',
  ]);
  const customer = customers[(turn * 7919) % customers.length];
  return clerks[turn % clerks.length].post('/api/sales/invoices', sale(customer, date, lines, extra), {
    'idempotency-key': randomUUID(),
  });
}

export async function checkBooks(owner: LightClient) {
  const { ok, checks } = await owner.get('/api/accounting/reconciliation');
  if (!ok) throw new Error(`The books are wrong: ${JSON.stringify(checks.filter((check) => !check.ok))}`);
}
