// Times a receipt dated before 100,000 later moves of one product, through the public API of a running product.
// Usage: node tests/bench/backdated-receipt.mjs http://127.0.0.1:3000 [invoices] [lines per invoice]
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const [url, invoices = '200', linesEach = '500'] = process.argv.slice(2);
assert(url, 'Give the address of a running product');
const moves = Number(invoices) * Number(linesEach);

async function openCompany() {
  let cookie = '';
  async function call(path, body) {
    const response = await fetch(`${url}/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify(body),
    });
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    const reply = await response.json();
    assert(response.ok, `${path}: ${reply.detail}`);
    return reply;
  }
  const email = `${randomUUID()}@example.com`;
  const password = randomUUID();
  await call('/identity/register', {
    name: 'Deneme',
    email,
    phone: '+905550000000',
    companyName: 'Deneme',
    password,
  });
  const party = await call('/customers/parties', { name: 'Deneme', roles: ['customer', 'supplier'] });
  const item = await call('/products/items', { code: '1', name: 'Çay' });
  const invoice = (direction, date, quantity, unitPrice, lines = 1) =>
    call('/sales/invoices', {
      direction,
      partyId: party.id,
      date,
      issue: true,
      ...(direction === 'purchase' && { supplierNumber: randomUUID() }),
      lines: Array(lines).fill({ productId: item.id, quantity: String(quantity), unitPrice }),
    });
  return { call, invoice, stock: async () => (await call(`/products/items/${item.id}`)).stock };
}

async function timed(action) {
  const start = performance.now();
  await action();
  return Math.round(performance.now() - start);
}

const summary = (times) => {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms, of ${sorted.length}`;
};

const [busy, other] = [await openCompany(), await openCompany()];
await other.invoice('purchase', '2025-01-01', 1_000_000, '10');
await busy.invoice('purchase', '2025-01-01', 2 * moves, '10');
for (let index = 0; index < Number(invoices); index++) {
  const date = new Date(Date.UTC(2025, 1, 1 + Math.floor((300 * index) / Number(invoices))));
  await busy.invoice('sale', date.toISOString().slice(0, 10), 1, '50', Number(linesEach));
}
while ((await busy.stock()).quantity !== String(moves)) await sleep(500);

const sellElsewhere = () => timed(() => other.invoice('sale', '2025-12-31', 1, '50'));
const [atRest, meanwhile] = [[], []];
for (let sale = 0; sale < 20; sale++) atRest.push(await sellElsewhere());

const replay = await timed(async () => {
  await busy.invoice('purchase', '2025-01-15', 2 * moves, '20');
  while ((await busy.stock()).quantity !== String(3 * moves)) await sleep(100);
  while ((await busy.call('/products/stock/recosts')).total > 0) {
    meanwhile.push(await sellElsewhere());
    await sleep(250);
  }
});

assert.equal((await busy.stock()).value, `${3 * moves * 15}.00`);
const { rows } = await busy.call('/accounting/trial-balance');
assert.equal(rows.find((row) => row.code === '621').balance, `${moves * 15}.00`);
let reconciliation;
const proof = await timed(async () => (reconciliation = await busy.call('/accounting/reconciliation')));
assert.deepEqual(
  reconciliation.checks.filter((check) => !check.ok),
  [],
);

console.log(`Replay of ${moves} moves: ${replay} ms; reconciliation: ${proof} ms`);
console.log(`Another company's sale before: ${summary(atRest)}`);
console.log(`Another company's sale meanwhile: ${summary(meanwhile)}`);
