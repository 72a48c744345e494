// These need no browser. They run here because the sample company, which has a record of every kind, exists here.
import { request } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { Client, registerCompany } from '../support/client';
import { eventually } from '../support/eventually';
import '../support/seed-properties';
import { exampleOf, idPathsOf, isIdField, operationsOf, shapeOf, spoiled, typesOf } from './support/openapi';
import { expect, test as withBrowser } from './support/fixtures';
import { storedDataOf } from './support/stored-data';

const test = withBrowser.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  pageErrors: ({}, use) => use([]),
});

let picks;
let picked = 0;
test.beforeAll(async () => (picks = await fc.sample(fc.noBias(fc.nat()), 997)));
const oneOf = (values) => values[picks[picked++ % picks.length] % values.length];

const DEEP = '<deep>';
const WRONG_VALUES = { string: 'yanlış', number: 12.5, boolean: true, array: [[1]], object: { a: 1 } };
const OPERATORS = [{ $ne: null }, { $gt: '' }, { $regex: '.*' }, { $where: '1' }, { $in: [] }];
const only = (type, make) => (schema) => (typesOf(schema).includes(type) ? make() : undefined);
const SPOILERS = {
  'wrong types': (schema) =>
    typesOf(schema).includes(undefined)
      ? undefined
      : oneOf(Object.entries(WRONG_VALUES).filter(([type]) => !typesOf(schema).includes(type)))[1],
  'operator objects': only('string', () => oneOf(OPERATORS)),
  'deep nesting': only('string', () => DEEP),
  'overlong text': (schema) => {
    const { type, maxLength = 5000 } = shapeOf(schema);
    return type === 'string' && maxLength < 100_000 ? 'x'.repeat(maxLength + 1) : undefined;
  },
};
const ODD_TEXTS = [
  '\0',
  '(',
  '$where',
  '{"$ne":null}',
  '-1',
  '1e999',
  '9'.repeat(400),
  '0000-00-00',
  '__proto__',
  '\\',
];

/** Where the sample company lists the records that a path segment or a field names. */
const LISTS = {
  party: 'customers/parties',
  parties: 'customers/parties',
  supplier: 'customers/parties',
  product: 'products/items',
  products: 'products/items',
  warehouse: 'products/warehouses',
  toWarehouse: 'products/warehouses',
  account: 'accounting/money-accounts',
  from: 'accounting/money-accounts',
  to: 'accounting/money-accounts',
  document: 'sales/invoices',
  documents: 'sales/invoices',
  invoices: 'sales/invoices',
  source: 'sales/invoices',
  priceList: 'sales/price-lists',
  opportunity: 'customers/opportunities',
  project: 'support/projects',
  employee: 'personnel/employees',
  role: 'identity/roles',
  assignee: 'identity/members',
  user: 'identity/members',
};

function recordsOf(client) {
  const firsts = new Map();
  const firstOf = async (list) => {
    const { body } = await client.send('GET', `/api/${list}`);
    return (body.items ?? body)[0]?.id;
  };
  return {
    async learn(lists) {
      for (const list of new Set(lists)) firsts.set(list, await firstOf(list));
      return this;
    },
    in: (list) => firsts.get(list),
    named: (field) => firsts.get(LISTS[field.replace(/Ids?$/, '')]),
  };
}

const parentOf = (path) => /^\/api\/([^{]+)\/\{id\}/.exec(path)?.[1];

const addressOf = ({ path, params }, id) =>
  params.reduce(
    (address, { name, schema }) =>
      address.replace(
        `{${name}}`,
        exampleOf(schema, () => id, [name]),
      ),
    path,
  );

const queryOf = ({ query }, valueOf) =>
  new URLSearchParams(
    query.flatMap(({ name, schema, required }) =>
      [valueOf(name) ?? (required ? exampleOf(schema, () => 'x', [name]) : [])]
        .flat()
        .map((value) => [name, value]),
    ),
  );

/** Announces a body of a gigabyte, and sends none of it. */
const statusOfHuge = ({ url, cookie }, method, path) =>
  new Promise((resolve, reject) => {
    const headers = { cookie, 'content-type': 'application/json', 'content-length': 2 ** 30 };
    const sending = request(url + path, { method, headers }, ({ statusCode }) => {
      resolve(statusCode);
      sending.destroy();
    });
    sending.on('error', reject).flushHeaders();
  });

const atOnce = (items, each) => {
  const queue = items.values();
  return Promise.all(
    [1, 2, 3].map(async () => {
      for (const item of queue) await each(item);
    }),
  );
};

/** A company with a record of each kind that a body can name, and nothing on its way between services. */
async function smallCompany(url) {
  const owner = await registerCompany(url);
  await owner.addParty('Çam Market', ['customer', 'supplier']);
  await owner.addItem('Zeytinyağı');
  await owner.post('/api/support/projects', { name: 'Vitrin' });
  await eventually(async () => expect((await owner.get('/api/personnel/employees')).total).toBe(1));
  // A service sets a company up on its first request.
  for (const path of ['sales/invoices', 'bi/analyses', 'products/warehouses', 'accounting/reconciliation'])
    await owner.get(`/api/${path}`);
  return owner;
}

const settledDataOf = async (client) => {
  expect((await client.get('/api/accounting/reconciliation')).ok).toBe(true);
  return storedDataOf(client.me.companyId);
};

test('every route refuses wrong types, operators, and huge or deep bodies, and nothing changes @slow', async ({
  baseURL,
  operator,
}) => {
  test.slow();
  const owner = await smallCompany(baseURL);
  const operations = operationsOf(await owner.get('/api/openapi.json'));
  const before = await settledDataOf(owner);
  const faults = [];
  let sent = 0;

  await atOnce(operations, async (operation) => {
    const { name, method, body, query, params } = operation;
    const client = operation.isOperators ? operator : owner;
    const address = `${addressOf(operation, 'x')}?${queryOf(operation, () => undefined)}`;
    const send = async (what, path, content, isRight) => {
      const reply = await client.send(method, path, content);
      sent++;
      if (reply.status >= 500 || !isRight(reply))
        faults.push(`${name}, ${what}: ${reply.status} ${reply.body.detail}`);
      return reply;
    };

    for (const [what, spoil] of body ? Object.entries(SPOILERS) : []) {
      const { value, paths } = spoiled(body, spoil);
      if (paths.length === 0) continue;
      const text = JSON.stringify(value).replaceAll(`"${DEEP}"`, '['.repeat(3000) + ']'.repeat(3000));
      const { body: problem } = await send(what, address, text, ({ status }) => status >= 400);
      const named = (problem.errors ?? []).map(({ path }) => path);
      const missed = paths.filter(
        (path) => !named.some((each) => each.startsWith(path) || path.startsWith(`${each}.`)),
      );
      if (missed.length > 0) faults.push(`${name}, ${what}: took ${missed.join(', ')}`);
    }
    if (operation.takesBody && (await statusOfHuge(client, method, address)) !== 413)
      faults.push(`${name}: took a huge body`);

    if (method === 'GET' && query.length > 0) {
      const path = addressOf(operation, 'x');
      await send(
        'repeated parameters',
        `${path}?${queryOf(operation, () => ['a', 'b'])}`,
        undefined,
        ({ status }) => status >= 400,
      );
      // One at a time, so that another's refusal does not hide it.
      for (const { name: odd } of query.filter(
        ({ schema }) => !shapeOf(schema).enum && shapeOf(schema).type === 'string',
      )) {
        const search = queryOf(operation, (each) =>
          each === odd ? oneOf(odd === 'q' ? ODD_TEXTS.slice(0, 2) : ODD_TEXTS) : undefined,
        );
        await send(`odd ${search}`, `${path}?${search}`, undefined, () => true);
      }
    }
    if (params.length > 0) {
      const odd = operation.path.replace(/\{\w+\}/g, () => encodeURIComponent(oneOf(ODD_TEXTS)));
      await send(
        odd,
        odd,
        body && exampleOf(body, () => 'x'),
        ({ status }) => status >= 400 || method === 'GET',
      );
    }
  });

  expect(faults.sort()).toEqual([]);
  expect(sent).toBeGreaterThan(operations.length * 2);
  expect(await settledDataOf(owner)).toEqual(before);
});

test('another company’s ids show nothing and change nothing, on any route @slow', async ({ baseURL }) => {
  test.slow();
  const owner = await smallCompany(baseURL);
  const other = new Client(baseURL);
  other.me = await other.post('/api/identity/login', (await other.get('/api/site')).sampleLogin);
  const operations = operationsOf(await owner.get('/api/openapi.json')).filter(
    ({ isOperators }) => !isOperators,
  );
  const lists = [...Object.values(LISTS), ...operations.flatMap(({ path }) => parentOf(path) ?? [])];
  const [ours, theirs] = await Promise.all([owner, other].map((client) => recordsOf(client).learn(lists)));
  const theirTexts = [
    other.me.company.name,
    ...(await other.get('/api/customers/parties')).items.flatMap(({ id, name }) => [id, name]),
    ...(await other.get('/api/products/items')).items.flatMap(({ id, name }) => [id, name]),
  ];
  const before = await Promise.all([owner, other].map(settledDataOf));
  const faults = [];
  let sent = 0;

  await atOnce(operations, async (operation) => {
    const { name, method, path, body, query } = operation;
    const send = async (what, address, content) => {
      const reply = await owner.send(method, address, content);
      const [asked, answered] = [address + JSON.stringify(content), JSON.stringify(reply.body)];
      const leaks = theirTexts.filter((text) => answered.includes(text) && !asked.includes(text));
      sent++;
      if (reply.status >= 500 || leaks.length > 0) faults.push(`${name}, ${what}: ${reply.status} ${leaks}`);
      return reply;
    };
    const ourId = (steps) => ours.named(steps.findLast((step) => typeof step === 'string'));
    const parent = parentOf(path);

    if (parent) {
      const id = theirs.in(parent) ?? theirs.named(parent.split('/').at(-1)) ?? theirs.named('party');
      const ask = (each) =>
        send(
          'their record',
          `${addressOf(operation, each)}?${queryOf(operation, () => undefined)}`,
          body && exampleOf(body, ourId),
        );
      const reply = await ask(id);
      // A few reads answer "nothing yet" to any id, and must answer just that to theirs.
      const isLikeNoRecord = async () =>
        method === 'GET' && isDeepStrictEqual(reply.body, (await ask('x')).body);
      if (reply.status < 400 && !(await isLikeNoRecord()))
        faults.push(`${name}, their record: ${reply.status}`);
    }
    const address = addressOf(operation, ours.in(parent) ?? 'x');
    for (const { name: field } of method === 'GET' ? query.filter((each) => isIdField(each.name)) : []) {
      const id = theirs.named(field) ?? theirs.named('party');
      await send(
        `their ${field}`,
        `${address}?${queryOf(operation, (each) => (each === field ? id : undefined))}`,
      );
    }
    // One field at a time, so that the refusal of one does not hide another.
    for (const foreign of body ? idPathsOf(body) : []) {
      const field = foreign.findLast((step) => typeof step === 'string');
      const id = theirs.named(field) ?? theirs.named('party');
      // A built-in role has the same id in every company.
      if (id === ours.named(field)) continue;
      await send(
        `their ${field}`,
        address,
        exampleOf(body, (steps) => (`${steps}` === `${foreign}` ? id : ourId(steps))),
      );
    }
  });
  const asTheirCompany = await owner.send('GET', '/api/customers/parties', undefined, {
    'x-company-id': other.me.companyId,
  });

  expect(faults.sort()).toEqual([]);
  expect(asTheirCompany.status).toBe(403);
  expect(sent).toBeGreaterThan(operations.length / 2);
  expect(await Promise.all([owner, other].map(settledDataOf))).toEqual(before);
});
