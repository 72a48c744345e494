import { randomUUID } from 'node:crypto';

export const PASSWORD = 'gizli-şifre';

/** An outside program's view of the API: plain HTTP, with a cookie jar of one. */
export class Client {
  cookie = '';
  me;

  constructor(readonly url: string) {}

  /** Returns `{status, body, headers}` whatever the status. */
  async send(method, path, body?, headers = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(this.cookie && { cookie: this.cookie }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      body: isJson ? await response.json() : await response.text(),
      headers: response.headers,
    };
  }

  /** Returns the body, and throws unless the request succeeded. */
  async ok(method, path, body?, headers?) {
    const reply = await this.send(method, path, body, headers);
    if (reply.status >= 300)
      throw new Error(`${method} ${path} gave ${reply.status}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  get = (path) => this.ok('GET', path);
  post = (path, body?, headers?) => this.ok('POST', path, body, headers);
  patch = (path, body) => this.ok('PATCH', path, body);

  addParty = (name, roles = ['customer'], extra = {}) =>
    this.post('/api/customers/parties', { name, roles, ...extra });

  addItem = (name, extra = {}) =>
    this.post('/api/products/items', {
      code: randomUUID().slice(0, 8),
      name,
      kind: 'goods',
      unit: 'C62',
      vatRate: '20',
      ...extra,
    });

  buy = (supplier, date, lines, extra = {}) =>
    this.post('/api/sales/invoices', purchase(supplier, date, lines, extra));
  sell = (customer, date, lines, extra = {}) =>
    this.post('/api/sales/invoices', sale(customer, date, lines, extra));
}

/** The body of a sales invoice; each line is `[item, quantity, unitPrice, extra?]`. */
export function sale(party, date, lines, extra = {}) {
  return {
    direction: 'sale',
    partyId: party.id,
    date,
    issue: true,
    lines: lines.map(([item, quantity, unitPrice, more]) => ({
      productId: item.id,
      quantity,
      unitPrice,
      ...more,
    })),
    ...extra,
  };
}

export function purchase(party, date, lines, extra = {}) {
  return sale(party, date, lines, {
    direction: 'purchase',
    supplierNumber: randomUUID().slice(0, 13),
    ...extra,
  });
}

export function registration(extra = {}) {
  return {
    name: 'Deneme Kullanıcı',
    email: `${randomUUID()}@example.com`,
    phone: '+905550000000',
    companyName: 'Deneme Ticaret',
    password: PASSWORD,
    ...extra,
  };
}

/** A new company, and a client signed in as its owner. */
export async function registerCompany(url, extra = {}) {
  const client = new Client(url);
  client.me = await client.post('/api/identity/register', registration(extra));
  return client;
}
