import { lira } from './model';

const byId = (records, describe) =>
  Object.fromEntries(records.map((record) => [record.id, describe(record)]));
const idsOf = (records) => records.map(({ id }) => id).sort();

async function readAll(owner, path) {
  const records = [];
  for (let cursor = ''; cursor !== null;) {
    const query = `limit=200${cursor && `&cursor=${encodeURIComponent(cursor)}`}`;
    const page = await owner.get(`${path}${path.includes('?') ? '&' : '?'}${query}`);
    records.push(...page.items);
    cursor = page.next ?? null;
  }
  return records;
}

/** Every acknowledged write is there once, under the number that it was given, and nothing else is. */
export async function auditRecords({ owner, model }) {
  const all = await readAll(owner, '/api/sales/invoices');
  const invoices = all.filter(({ status }) => status !== 'draft');
  expect(byId(invoices, ({ number, status, totals }) => [number, status, totals.payable])).toEqual(
    byId(model.invoices, ({ number, status, payable }) => [number, status, lira(payable)]),
  );
  const serials = invoices.flatMap(({ direction, number }) =>
    direction === 'sale' ? Number(number.slice(-9)) : [],
  );
  expect(serials.sort((a, b) => a - b)).toEqual(serials.map((_, index) => index + 1));

  expect(idsOf(await readAll(owner, '/api/customers/parties'))).toEqual(idsOf(model.parties));
  expect(idsOf(await readAll(owner, '/api/accounting/payments'))).toEqual(model.payments.toSorted());
  expect(idsOf(await readAll(owner, '/api/support/tickets'))).toEqual(model.tickets.toSorted());
  expect(byId(await readAll(owner, '/api/sales/recurrences'), ({ made }) => made)).toEqual(
    Object.fromEntries(model.recurrences.map((id) => [id, 1])),
  );
  expect(all.length - invoices.length).toBe(model.recurrences.length);
}

/** What the other services made of those writes, through events. */
export async function auditFigures({ owner, model }, date) {
  const items = await readAll(owner, '/api/products/items');
  expect(byId(items, ({ stock }) => [stock.quantity, stock.value])).toEqual(
    byId(model.items, ({ quantity, value }) => [String(quantity), lira(value)]),
  );

  const period = `from=${date}&to=${date}`;
  const { rows } = await owner.get(`/api/accounting/trial-balance?${period}`);
  expect(Object.fromEntries(rows.map(({ code, balance }) => [code, balance]))).toEqual(
    Object.fromEntries([...model.accounts].map(([code, balance]) => [code, lira(balance)])),
  );
  for (const { id, balance } of model.parties)
    expect((await owner.get(`/api/accounting/parties/${id}/balance`)).balance).toBe(lira(balance));

  expect((await owner.get(`/api/bi/reports/sales?${period}`)).totals).toMatchObject({
    net: lira(-model.accounts.get('600')),
    cost: lira(model.accounts.get('621')),
  });

  const trail = await readAll(owner, '/api/admin/audit-log');
  const loggedAs = (name) =>
    trail.flatMap(({ action, recordId }) => (action === name ? recordId : [])).sort();
  expect(loggedAs('invoice.issued')).toEqual(idsOf(model.invoices));
  expect(loggedAs('payment.recorded')).toEqual(model.payments.toSorted());

  const { ok, checks } = await owner.get('/api/accounting/reconciliation');
  expect(checks.filter((check) => !check.ok)).toEqual([]);
  expect(ok).toBe(true);
}
