import { randomUUID } from 'node:crypto';
import { usePlatform } from '../../support/platform';
import { addMember, addRole } from '../../support/team';

const platform = usePlatform();
const API = '/api/support';
const HOUR = 3_600_000;
const patch = (client, path, body) => client.ok('PATCH', path, body);
const refusalOf = async (client, ...request) => (await client.send(...request)).body.detail;
const detailsOf = async (client, feed) =>
  (await client.get(`${API}/${feed}-notifications`)).items.map(({ detail }) => detail);

async function openTicket(owner, extra = {}) {
  const email = `${randomUUID()}@example.com`;
  const party = await owner.addParty('Işık Otel', ['customer'], { email });
  const ticket = await owner.post(`${API}/tickets`, { partyId: party.id, subject: 'Eksik koli', ...extra });
  return { ticket, email, path: `${API}/tickets/${ticket.id}` };
}

describe('a task', () => {
  it('rings the bell of its assignee until it is begun, and again when it is late', async () => {
    const owner = await platform.register();
    const member = await addMember(owner, platform.mailbox, 'supervisor');
    const { id } = await owner.post(`${API}/tasks`, { title: 'Sayım', assigneeId: member.me.id });
    expect([await detailsOf(member, 'task'), await detailsOf(owner, 'task')]).toEqual([['Size atandı'], []]);
    await patch(member, `${API}/tasks/${id}`, { status: 'doing' });
    expect(await detailsOf(member, 'task')).toEqual([]);
    // Work that is under way rings too when it changes hands.
    await patch(member, `${API}/tasks/${id}`, { assigneeId: owner.me.id });
    expect(await detailsOf(owner, 'task')).toEqual(['Size atandı']);
    await patch(member, `${API}/tasks/${id}`, { assigneeId: member.me.id });
    expect([await detailsOf(member, 'task'), await detailsOf(owner, 'task')]).toEqual([[], []]);
    await patch(owner, `${API}/tasks/${id}`, { dueDate: '2025-03-01' });
    expect(await detailsOf(member, 'task')).toEqual(['Gecikti; son tarih 01.03.2025']);
    const { columns } = await member.get(`${API}/task-board?assignee=me`);
    expect(columns.map(({ count }) => count)).toEqual([0, 1, 0, 0]);

    const outsider = await addMember(owner, platform.mailbox, (await addRole(owner, ['sales:view'])).id);
    expect(await refusalOf(owner, 'PATCH', `${API}/tasks/${id}`, { assigneeId: outsider.me.id })).toContain(
      'yetkisi yok',
    );
  });

  it('can be moved, ticked and commented on by an assignee who may otherwise only look', async () => {
    const owner = await platform.register();
    const worker = await addMember(owner, platform.mailbox, 'employee');
    const { id } = await owner.post(`${API}/tasks`, { title: 'Sayım', assigneeId: worker.me.id });
    const path = `${API}/tasks/${id}`;
    const { checklist } = await owner.post(`${path}/checklist`, { title: 'Raflar' });
    const work = async (client, headers = {}) => [
      (await client.send('POST', `${path}/move`, { status: 'done' }, headers)).status,
      (await client.send('PATCH', `${path}/checklist/${checklist[0].id}`, { done: true }, headers)).status,
      (await client.send('POST', `${path}/comments`, { text: 'Bitti' }, headers)).status,
    ];
    expect(await work(worker)).toEqual([200, 200, 201]);
    expect(await owner.get(path)).toMatchObject({ status: 'done', checklist: [{ done: true }] });
    expect((await worker.send('PATCH', path, { title: 'Tatil' })).status).toBe(403);

    await patch(owner, path, { assigneeId: owner.me.id });
    expect(await work(worker)).toEqual([403, 403, 403]);
    const { secret } = await owner.post('/api/identity/api-keys', { name: 'Okur', scopes: ['tasks:view'] });
    expect(await work(platform.visitor(), { authorization: `Bearer ${secret}` })).toEqual([403, 403, 403]);
  });

  it('takes one of two edits made on the same version, and every checklist step', async () => {
    const owner = await platform.register();
    const { id, version } = await owner.post(`${API}/tasks`, { title: 'Sayım' });
    const path = `${API}/tasks/${id}`;
    await Promise.all(['A', 'B'].map((title) => owner.post(`${path}/checklist`, { title })));
    const replies = await Promise.all(
      ['Bir', 'İki'].map((title) => owner.send('PATCH', path, { title, version })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await owner.get(path)).checklist).toHaveLength(2);
  });

  it('is deleted with its comments', async () => {
    const owner = await platform.register();
    const { id } = await owner.post(`${API}/tasks`, { title: 'Sayım' });
    await owner.post(`${API}/tasks/${id}/comments`, { text: 'Gerek kalmadı' });
    await owner.ok('DELETE', `${API}/tasks/${id}`);
    expect((await owner.get(`${API}/tasks`)).total).toBe(0);
    expect(await platform.collection('support', 'taskComments').countDocuments({ taskId: id })).toBe(0);
  });

  it("cannot point at another company's records, nor be read by it", async () => {
    const [owner, other] = [await platform.register(), await platform.register()];
    const project = await other.post(`${API}/projects`, { name: 'Gizli' });
    const party = await other.addParty('Gizli');
    for (const link of [
      { projectId: project.id },
      { partyId: party.id },
      { assigneeId: other.me.id },
      { documentId: 'none' },
    ])
      expect(
        (await owner.send('POST', `${API}/tasks`, { title: 'Sayım', ...link })).body.errors[0].path,
      ).toBe(Object.keys(link)[0]);
    expect((await owner.send('GET', `${API}/projects/${project.id}`)).status).toBe(404);
  });
});

test("a project's figures follow its invoices, returns and expenses, without KDV", async () => {
  const owner = await platform.register();
  const party = await owner.addParty('Işık Otel', ['customer', 'supplier']);
  const service = await owner.addItem('Montaj', { kind: 'service' });
  const { id: projectId } = await owner.post(`${API}/projects`, { name: 'Mutfak', budget: '500' });
  const path = `${API}/projects/${projectId}`;
  const date = '2025-03-10';
  const sale = await owner.sell(party, date, [[service, '4', '250']], { projectId });
  const purchase = await owner.buy(party, date, [[service, '1', '450.10']], { projectId });
  await owner.sell(party, date, [[service, '1', '999']]);
  await owner.post('/api/sales/documents', {
    ...{ type: 'return', direction: 'sale', partyId: party.id, date, issue: true },
    lines: [{ source: { documentId: sale.id, line: 0 }, quantity: '1' }],
  });
  const spent = { date, description: 'Yakıt', amount: '120', vatRate: '20', projectId };
  const expense = await owner.post('/api/accounting/expenses', spent);
  await owner.post(`${path}/time`, { date, hours: '1.5', note: 'Keşif' });

  expect((await owner.get(`${path}/items`)).total).toBe(4);
  expect(await owner.get(path)).toMatchObject({
    hours: '1.5',
    actuals: { income: '750.00', cost: '550.10', profit: '199.90', left: '-50.10' },
  });

  await owner.post(`/api/sales/documents/${purchase.id}/cancel`, { reason: 'Hata' });
  await owner.post(`/api/accounting/expenses/${expense.id}/reverse`, { reason: 'Hata', date });
  expect((await owner.get(`${path}/items`)).total).toBe(2);
  expect((await owner.get(path)).actuals).toMatchObject({ cost: '0.00', left: '500.00' });

  expect(await refusalOf(owner, 'POST', '/api/accounting/expenses', { ...spent, projectId: 'none' })).toBe(
    'Proje bulunamadı',
  );
  await expect(owner.sell(party, date, [[service, '1', '1']], { projectId: 'none' })).rejects.toThrow(
    'Proje bulunamadı',
  );
  expect((await owner.post(`${API}/tasks`, { title: 'Tahsilat', documentId: sale.id })).document.name).toBe(
    `Satış faturası ${sale.number}`,
  );
  await platform.setPermissions(owner, ['tasks:view']);
  expect((await owner.get(path)).actuals).toBeNull();
});

describe('a ticket', () => {
  it('mails a reply as text, and never an internal note', async () => {
    const owner = await platform.register();
    const { ticket, email, path } = await openTicket(owner);
    await owner.post(`${path}/messages`, { kind: 'note', text: 'Depo hatası' });
    expect(await owner.get(path)).toMatchObject({ status: 'open', response: { doneAt: null } });
    await owner.post(`${path}/messages`, { kind: 'reply', text: '<b>Yarın</b> gönderiyoruz' });

    const mail = await platform.mailbox.waitFor(email, ticket.number);
    expect(mail.text).toContain('<b>Yarın</b> gönderiyoruz');
    expect([mail.replyTo, mail.html.includes('<b>'), mail.html.includes('Depo')]).toEqual([
      owner.me.email,
      false,
      false,
    ]);
    expect(await platform.collection('mail', 'mail').countDocuments({ to: email })).toBe(1);
    expect(await owner.get(path)).toMatchObject({
      number: 'DST-0001',
      status: 'working',
      response: { state: 'met' },
    });
  });

  it("takes the company's own targets", async () => {
    const owner = await platform.register();
    const { hours, version } = await owner.get(`${API}/ticket-targets`);
    const body = { hours: { ...hours, normal: { response: 2, resolution: 5 } }, version };
    await owner.ok('PUT', `${API}/ticket-targets`, body);
    expect((await owner.send('PUT', `${API}/ticket-targets`, body)).status).toBe(409);
    const { ticket } = await openTicket(owner);
    expect(Date.parse(ticket.resolution.dueAt) - Date.parse(ticket.createdAt)).toBe(5 * HOUR);
  });

  it('follows the status flow, and refuses a stale edit', async () => {
    const owner = await platform.register();
    const { ticket, path } = await openTicket(owner);
    expect(await refusalOf(owner, 'PATCH', path, { status: 'closed' })).toContain('durumuna alınamaz');
    await patch(owner, path, { status: 'resolved' });
    expect(await refusalOf(owner, 'PATCH', path, { subject: 'Başka', version: ticket.version })).toContain(
      'başka biri',
    );
    await patch(owner, path, { status: 'closed' });
    expect(await refusalOf(owner, 'POST', `${path}/messages`, { kind: 'reply', text: 'Merhaba' })).toContain(
      'kapatılmış',
    );
  });

  it('is reported with its times and breaches, less the wait for the customer', async () => {
    const owner = await platform.register();
    const start = Date.now() - 40 * HOUR;
    const at = (hours) => platform.setClock(start + hours * HOUR);
    at(0);
    const late = await openTicket(owner, { priority: 'urgent', assigneeId: owner.me.id });
    const { path } = await openTicket(owner, { priority: 'urgent', category: 'billing' });
    at(0.5);
    await owner.post(`${path}/messages`, { kind: 'reply', text: 'Fotoğraf gönderir misiniz?' });
    await patch(owner, path, { status: 'waiting' });
    at(30);
    await patch(owner, path, { status: 'working' });
    at(32);
    await patch(owner, path, { status: 'resolved' });

    const { total, periods, categories } = await owner.get(`${API}/ticket-report`);
    expect(total).toEqual({
      opened: 2,
      resolved: 1,
      responseMinutes: 30,
      resolutionMinutes: 150,
      responseBreaches: 1,
      resolutionBreaches: 1,
    });
    expect(periods.map(({ opened }) => opened)).toEqual([0, 0, 0, 0, 0, 0, 0, 2]);
    expect(categories).toMatchObject([
      { category: 'billing', resolutionBreaches: 0 },
      { category: 'question', responseMinutes: null },
    ]);
    expect((await owner.get(`${API}/tickets?overdue=true`)).items).toMatchObject([{ id: late.ticket.id }]);
    expect(await owner.get(`${API}/ticket-counts`)).toEqual({
      unresolved: 1,
      overdue: 1,
      unassigned: 0,
      mine: 1,
    });
    expect(await detailsOf(owner, 'ticket')).toEqual(['Hedef süresi aşıldı']);
  });

  it('serves an attachment only as a download, and not through the routes of tasks', async () => {
    const owner = await platform.register();
    const { ticket, path } = await openTicket(owner);
    const headers = { cookie: owner.cookie, 'content-type': 'application/octet-stream' };
    const added = await fetch(`${platform.url}${path}/attachments?name=sayfa.html`, {
      method: 'POST',
      headers,
      body: '<p>Merhaba</p>',
    });
    const { id } = await added.json();
    const file = await fetch(`${platform.url}${path}/attachments/${id}`, { headers });
    expect(file.headers.get('content-disposition')).toMatch(/^attachment/);
    expect(await file.text()).toBe('<p>Merhaba</p>');
    expect((await owner.send('GET', `${API}/tasks/${ticket.id}/attachments/${id}`)).status).toBe(404);
  });
});
