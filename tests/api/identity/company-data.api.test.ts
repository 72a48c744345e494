import { fold } from '@ta/domain';
import { strFromU8, unzipSync } from 'fflate';
import { MongoClient } from 'mongodb';
import { PASSWORD, sale } from '../../support/client';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { addMember, joinCompany } from '../../support/team';

const platform = usePlatform();
const API = '/api/identity';
const DAY = '2026-01-15';
// Words that no other test uses, since the search covers every database of this worker.
const BUYER = {
  name: 'Şükufe Zırhlıoğlu',
  email: 'zirhli@example.com',
  phone: '0532 987 65 43',
  taxNumber: '10000000146',
  taxOffice: 'Kızılbey',
  address: { street: 'Menekşe Sokak 4', district: 'Pülümür', city: 'Tunceli' },
};
const WORKER = 'Pakize Yıldırımsöz';
const COLLEAGUE = 'Nurullah Özdağıstan';
const FILE = new Uint8Array(300_000).map((_, index) => index * 7);
let owner, other, buyer, tea, invoice, ticket, worker, apiKey;

async function upload(path, name) {
  const headers = { cookie: owner.cookie, 'content-type': 'application/octet-stream' };
  const url = `${platform.url}${path}/attachments?name=${encodeURIComponent(name)}`;
  expect((await fetch(url, { method: 'POST', headers, body: FILE })).status).toBe(201);
}

async function download(path, client = owner) {
  const reply = await fetch(platform.url + API + path, { headers: { cookie: client.cookie } });
  expect(reply.headers.get('content-type')).toBe('application/zip');
  const files = unzipSync(new Uint8Array(await reply.arrayBuffer()));
  const names = Object.keys(files);
  return {
    files,
    names,
    manifest: JSON.parse(strFromU8(files['manifest.json'])),
    text: names.map((name) => (name.includes('.json') ? strFromU8(files[name]) : '')).join(''),
    records: (name) =>
      strFromU8(files[`${name}.jsonl`])
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

/** The collections, of all services, in which any of these is stored, whatever its case and accents. */
async function placesOf(...marks) {
  const mongo = new MongoClient(process.env.TA_TEST_MONGODB_URI);
  const prefix = `test${process.env.JEST_WORKER_ID}_`;
  const ours = {
    $or: [{ companyId: { $exists: false } }, { companyId: { $in: [owner.me.companyId, 'platform'] } }],
  };
  const places = [];
  for (const { name } of (await mongo.db().admin().listDatabases({ nameOnly: true })).databases) {
    if (!name.startsWith(prefix)) continue;
    for (const collection of await mongo.db(name).collections()) {
      const records = await collection.find(ours, { projection: { base64: 0 } }).toArray();
      // Sort keys spell "ı" as "h~", and mark other Turkish letters with "~".
      const text = fold(JSON.stringify(records)).replaceAll('h~', 'i').replaceAll('~', '');
      if (marks.some((mark) => text.includes(fold(mark))))
        places.push(`${name.slice(prefix.length)}.${collection.collectionName}`);
    }
  }
  await mongo.close();
  return places.sort();
}

const find = async (q, kind) =>
  (await owner.get(`${API}/people?q=${encodeURIComponent(q)}`)).items.filter((each) => each.kind === kind);
const anonymise = ({ kind, id }) => owner.send('POST', `${API}/anonymisations`, { kind, id });

async function expectWholeBooks() {
  const { checks } = await owner.get('/api/accounting/reconciliation');
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
}

beforeAll(async () => {
  [owner, other] = [await platform.register(), await platform.register()];
  await other.addParty('Başkasının Carisi');
  apiKey = await owner.post(`${API}/api-keys`, { name: 'Mağaza', scopes: ['*'] });
  buyer = await owner.post(
    '/api/customers/parties',
    { ...BUYER, name: 'Şükufe Kızlıksoyadı', roles: ['customer', 'supplier'], note: 'Salıları kapalı' },
    { 'idempotency-key': 'buyer' },
  );
  await owner.patch(`/api/customers/parties/${buyer.id}`, { name: BUYER.name });
  tea = await owner.addItem('Çay', { salePrice: '12.3456' });
  await owner.buy(buyer, DAY, [[tea, '10.5', '60']]);
  invoice = await owner.sell(buyer, DAY, [[tea, '2', '100']]);
  await owner.post('/api/sales/invoices', sale(buyer, DAY, [[tea, '1', '100']], { issue: false }));
  await upload(`/api/sales/documents/${invoice.id}`, '../imza: 1.png');
  await owner.post(`/api/sales/documents/${invoice.id}/mail`, { to: BUYER.email });
  await owner.post('/api/customers/activities', {
    partyId: buyer.id,
    kind: 'call',
    text: 'Ameliyat olacakmış',
  });
  await owner.post('/api/customers/opportunities', { partyId: buyer.id, title: 'Düğün', amount: '1' });
  ticket = await owner.post('/api/support/tickets', { partyId: buyer.id, subject: BUYER.name });
  await owner.post(`/api/support/tickets/${ticket.id}/messages`, {
    kind: 'reply',
    text: 'Ameliyat geçmiş olsun',
  });
  await upload(`/api/support/tickets/${ticket.id}`, 'rapor.pdf');
  await owner.post('/api/support/tasks', { title: 'SUKUFE ZIRHLIOGLU aranacak: +90 532 987 6543' });
  worker = await owner.post('/api/personnel/employees', {
    name: WORKER,
    department: 'Depo',
    position: 'Depocu',
    startDate: '2026-01-01',
    salary: '43210.98',
  });
});

describe("a company's archive", () => {
  test('holds its records and files from every service, with figures as decimals', async () => {
    const { files, manifest, records } = await download('/archive');
    expect(records('products/items')).toMatchObject([
      { id: tea.id, salePrice: '12.3456', stock: { quantity: '8.5', value: '510.00' } },
    ]);
    expect(records('sales/documents').find(({ id }) => id === invoice.id)).toMatchObject({
      totals: { payable: '240.00' },
      exchangeRate: '1.00',
    });
    expect(records('identity/users')).toMatchObject([{ email: owner.me.email }]);
    expect(records('personnel/employees').find(({ id }) => id === worker.id).pay.salaries[0].amount).toBe(
      '43210.98',
    );
    for (const service of ['sales', 'support'])
      expect(files[`${service}/${records(`${service}/attachments`)[0].archivedAs}`]).toEqual(FILE);
    expect(Object.keys(files).filter((name) => /(^|\/)\.\.|:/.test(name))).toEqual([]);
    expect(manifest).toMatchObject({ withheld: [], records: { 'sales/documents.jsonl': 3 } });
    for (const [name, count] of Object.entries(manifest.records))
      expect(records(name.replace('.jsonl', ''))).toHaveLength(count);
  });

  test('holds no secret and nothing of another company, even of one that a member also works in', async () => {
    await joinCompany(owner, platform.mailbox, 'employee', other);
    const { text, names } = await download('/archive');
    const user = await platform.collection('identity', 'users').findOne({ _id: owner.me.id });
    const key = await platform.collection('identity', 'apiKeys').findOne({ companyId: owner.me.companyId });
    for (const secret of [
      user.passwordHash,
      key.secretHash,
      apiKey.secret,
      owner.cookie.split('=')[1],
      other.me.companyId,
      'Başkasının',
    ])
      expect(text).not.toContain(secret);
    expect(text).not.toMatch(/token=/);
    expect(text).toContain(other.me.email);
    expect(names.filter((name) => /sessions|links|secondFactors|outbox|Copies/.test(name))).toEqual([]);
  });

  test('leaves out personnel for one who may not see pay, and a link can name the company', async () => {
    const views = ['customers', 'sales', 'products', 'accounting', 'tasks', 'support'].map(
      (each) => `${each}:view`,
    );
    const role = await owner.post(`${API}/roles`, {
      name: 'Arşivci',
      permissions: [...views, 'company:manage', 'personnel:*'],
    });
    await owner.patch(`${API}/members/${other.me.id}`, { roleId: role.id });
    const { text, manifest } = await download(`/archive?forCompany=${owner.me.companyId}`, other);
    expect(manifest).toMatchObject({ companyId: owner.me.companyId, withheld: ['personnel'] });
    expect(text).not.toMatch(/43\.?210/);
    expect(
      (await other.send('GET', `${API}/people/employee/${worker.id}?forCompany=${owner.me.companyId}`))
        .status,
    ).toBe(404);
    expect((await owner.send('GET', `${API}/archive?forCompany=${other.me.companyId}`)).status).toBe(403);
  });
});

describe('a person', () => {
  test('gets what is about them, and not the rest', async () => {
    const { records, text, names } = await download(`/people/party/${buyer.id}/archive`);
    expect(records('customers/parties')).toMatchObject([BUYER]);
    expect(records('sales/documents')).toHaveLength(3);
    expect(records('support/ticketMessages').map((message) => message.text)).toContain(
      'Ameliyat geçmiş olsun',
    );
    expect(records('support/tasks')).toHaveLength(1);
    expect(names.filter((name) => name.endsWith('rapor.pdf'))).toHaveLength(1);
    expect(text).not.toContain(WORKER);
    expect((await other.send('GET', `${API}/people/party/${buyer.id}/archive`)).status).toBe(404);
  });

  test('who traded stays only in issued documents and the books, and a closed month still reconciles', async () => {
    const person = { kind: 'party', id: buyer.id };
    expect((await anonymise(person)).body).toMatchObject({
      code: 'person/in-use',
      detail: expect.stringContaining('hesabını kapatın'),
    });
    for (const [direction, amount] of [
      ['in', '240'],
      ['out', '756'],
    ])
      await owner.post('/api/accounting/payments', {
        direction,
        partyId: buyer.id,
        date: DAY,
        amount,
        method: 'bank',
      });
    const before = await owner.get('/api/accounting/trial-balance');
    await owner.post('/api/accounting/periods/2026-01/close');
    expect(await placesOf('Zırhlıoğlu')).toEqual(
      expect.arrayContaining(['mail.mail', 'sales.outbox', 'bi.reportParties']),
    );

    const { body } = await anonymise(person);
    expect(body).toMatchObject({ alias: 'Anonim kişi 1', finishedAt: expect.any(String) });
    expect(body.kept.map(({ reason }) => reason)).toEqual(['documents', 'books']);
    expect(await placesOf('Şükufe', 'Zırhlıoğlu')).toEqual([
      'accounting.entries',
      'accounting.lines',
      'accounting.payments',
      'accounting.vatRecords',
      'sales.documents',
    ]);
    expect(
      await placesOf('Kızlıksoyadı', BUYER.email, '987 65', 'Ameliyat', 'Salıları', 'rapor.pdf'),
    ).toEqual([]);
    expect(await placesOf('Kızılbey', 'Menekşe Sokak', 'Pülümür', 'Tunceli')).toEqual(['sales.documents']);
    const { items } = await owner.get(`/api/sales/invoices?partyId=${buyer.id}`);
    expect(items.map(({ status, party }) => `${status} ${party.name}`).sort()).toEqual([
      'draft Anonim kişi 1',
      ...Array(2).fill(`issued ${BUYER.name}`),
    ]);
    expect((await owner.get(`/api/support/tickets/${ticket.id}`)).subject).toBe('Anonim kişi 1');
    expect(await owner.get('/api/accounting/trial-balance')).toEqual(before);
    await expectWholeBooks();
    expect((await anonymise(person)).body.id).toBe(body.id);
  });

  test('who is a contact or a lead vanishes, and their namesake does not', async () => {
    const name = 'Hayrünnisa Çöpatlamaz';
    const contacts = [
      { title: 'Satın alma', name, email: 'copatlamaz@example.com' },
      { title: 'Depo', name: 'Ali Can' },
    ];
    const firm = await owner.addParty('Firma', ['customer'], { contacts, note: `${name} ile görüşülür` });
    const lead = await owner.post('/api/customers/opportunities', {
      title: 'Teklif',
      lead: { name },
      amount: '1',
    });
    const [contact] = await find('hayrunnisa', 'contact');
    expect((await owner.get(`${API}/people/contact/${contact.id}`)).namesakes).toEqual([
      `${name} (Aday müşteri)`,
    ]);

    await anonymise(contact);
    expect((await owner.get(`/api/customers/parties/${firm.id}`)).contacts).toMatchObject([
      { name: 'Ali Can' },
    ]);
    expect((await owner.get(`/api/customers/opportunities/${lead.id}`)).name).toBe(name);
    await anonymise({ kind: 'lead', id: lead.id });
    expect(await placesOf('Çöpatlamaz')).toEqual([]);
  });

  test('who worked here stays only in the payroll, once that is paid', async () => {
    const [person] = await find(WORKER, 'employee');
    const run = '/api/personnel/payroll/runs';
    expect((await anonymise(person)).body.detail).toContain('Hâlâ çalışıyor');
    await owner.post(`/api/personnel/employees/${worker.id}/departure`, {
      endDate: '2026-02-20',
      reason: 'İstifa',
    });
    await owner.post(run, { month: '2026-02' });
    expect((await anonymise(person)).body.detail).toContain('Ödenmemiş bordrosu');
    await owner.post(`${run}/2026-02/approve`, {});
    await owner.post(`${run}/2026-02/payment`, { date: '2026-03-02' });

    expect((await anonymise(person)).status).toBe(202);
    expect(await placesOf('Pakize', 'Yıldırımsöz')).toEqual(['personnel.payslips']);
    await expectWholeBooks();
  });

  test('who had a login loses it, unless it serves another company too', async () => {
    const colleague = await addMember(owner, platform.mailbox, 'supervisor');
    await colleague.patch(`${API}/profile`, { name: COLLEAGUE });
    await colleague.post('/api/support/tasks', { title: 'Sayım', assigneeId: colleague.me.id });
    await colleague.post(`/api/support/tickets/${ticket.id}/messages`, { kind: 'note', text: 'Baktım' });
    await colleague.addItem('Şeker');
    expect((await anonymise({ kind: 'user', id: colleague.me.id })).body.detail).toContain('pasife alın');

    for (const { me } of [colleague, other]) {
      await owner.patch(`${API}/members/${me.id}`, { isActive: false });
      expect((await anonymise({ kind: 'user', id: me.id })).body.finishedAt).not.toBeNull();
    }
    expect(await placesOf('Nurullah', 'Özdağıstan', colleague.me.email)).toEqual([]);
    const signIn = ({ me }) =>
      platform.visitor().send('POST', `${API}/login`, { email: me.email, password: PASSWORD });
    expect((await signIn(colleague)).status).toBe(401);
    expect((await signIn(other)).body).toMatchObject({ name: other.me.name, companyId: other.me.companyId });
    expect((await download('/archive')).text).not.toContain(other.me.email);
  });
});

test('with a service down nothing is handed out or begun, and one that was begun is finished later', async () => {
  const { id, name } = await owner.addParty('Abdülkerim Yarımkalan');
  await platform.whileDown('bi', async () => {
    expect((await owner.send('GET', `${API}/archive`)).status).toBe(503);
    expect((await anonymise({ kind: 'party', id })).status).toBe(503);
  });

  const begun = {
    kind: 'party',
    personId: id,
    alias: 'Anonim kişi 99',
    marks: [{ type: 'name', value: name }],
  };
  const rest = {
    companyId: owner.me.companyId,
    requestedBy: '',
    requestedAt: new Date(),
    finishedAt: null,
    kept: [],
  };
  await platform.collection('identity', 'anonymisations').insertOne({ _id: id, ...begun, ...rest });
  await platform.whileDown('identity', () => null);
  await eventually(async () =>
    expect(await platform.collection('identity', 'anonymisations').findOne({ _id: id })).toMatchObject({
      marks: [],
    }),
  );
  expect(await placesOf('Yarımkalan')).toEqual([]);
});
