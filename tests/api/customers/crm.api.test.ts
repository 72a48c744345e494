import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const API = '/api/customers';
const addLead = (client, extra = {}) =>
  client.post(`${API}/opportunities`, {
    title: 'Yıllık tedarik',
    lead: { name: 'Işık Otel', phone: '0212 000 00 00' },
    ...extra,
  });
const pathOf = ({ id }) => `${API}/opportunities/${id}`;
const move = (client, opportunity, body) => client.post(`${pathOf(opportunity)}/move`, body);

async function totals(client, q = '') {
  const { stages } = await client.get(`${API}/pipeline?q=${q}`);
  return stages
    .filter(({ count }) => count > 0)
    .map(({ stage, count, amount }) => `${stage} ${count} ${amount}`);
}

describe('the pipeline', () => {
  it('totals each stage, and follows a move', async () => {
    const owner = await platform.register();
    const first = await addLead(owner, { amount: '1000.10' });
    await addLead(owner, { amount: '0.20', title: 'Çay' });
    await addLead(owner);
    expect(await totals(owner)).toEqual(['new 3 1000.30']);
    await move(owner, first, { stage: 'negotiating' });
    expect(await totals(owner)).toEqual(['new 2 0.20', 'negotiating 1 1000.10']);
    expect(await totals(owner, 'cay isik')).toEqual(['new 1 0.20']);
  });

  it('loses an opportunity only with a reason, which reopening clears', async () => {
    const owner = await platform.register();
    const lead = await addLead(owner);
    const refused = await owner.send('POST', `${pathOf(lead)}/move`, { stage: 'lost', lostReason: ' ' });
    expect(refused.body.errors).toEqual([{ path: 'lostReason', message: 'Kaybetme nedeni gereklidir' }]);
    expect(await move(owner, lead, { stage: 'lost', lostReason: 'Fiyat' })).toMatchObject({
      lostReason: 'Fiyat',
      closedOn: expect.any(String),
    });
    expect(await move(owner, lead, { stage: 'contacted' })).toMatchObject({
      lostReason: null,
      closedOn: null,
    });
  });

  it('drops what closed over 90 days ago, which the list keeps', async () => {
    const owner = await platform.register();
    const lead = await addLead(owner, { amount: '5' });
    platform.setClock(Date.now() - 92 * 86_400_000);
    await move(owner, lead, { stage: 'won' });
    expect(await totals(owner)).toEqual(['won 1 5.00']);
    platform.setClock(Date.now());
    expect(await totals(owner)).toEqual([]);
    expect((await owner.get(`${API}/opportunities?stage=won`)).totals.amount).toBe('5.00');
  });
});

describe('a lead', () => {
  it('becomes one customer, who inherits its activities and lends it their name', async () => {
    const owner = await platform.register();
    const lead = await addLead(owner);
    await owner.post(`${API}/activities`, {
      opportunityId: lead.id,
      kind: 'visit',
      text: 'Numune bırakıldı',
    });
    const replies = await Promise.all([1, 2].map(() => owner.send('POST', `${pathOf(lead)}/convert`, {})));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);

    const { items: parties } = await owner.get(`${API}/parties`);
    expect(parties).toMatchObject([{ name: 'Işık Otel', phone: '0212 000 00 00', roles: ['customer'] }]);
    expect((await owner.get(`${API}/activities?partyId=${parties[0].id}`)).items).toMatchObject([
      { text: 'Numune bırakıldı' },
    ]);

    await owner.patch(`${API}/parties/${parties[0].id}`, { name: 'Güneş Otel' });
    expect((await owner.get(`${API}/opportunities?q=gunes`)).items).toMatchObject([{ name: 'Güneş Otel' }]);
    expect((await owner.send('PATCH', pathOf(lead), { lead: { name: 'X' } })).body.code).toBe(
      'opportunity/not-a-lead',
    );
  });

  it('can join an existing party instead, unless that is archived', async () => {
    const owner = await platform.register();
    const [lead, party] = [await addLead(owner), await owner.addParty('Işık Turizm')];
    await owner.post(`${API}/parties/${party.id}/archive`);
    expect((await owner.send('POST', `${pathOf(lead)}/convert`, { partyId: party.id })).body.code).toBe(
      'party/archived',
    );
    await owner.post(`${API}/parties/${party.id}/restore`);
    expect(await owner.post(`${pathOf(lead)}/convert`, { partyId: party.id })).toMatchObject({
      partyId: party.id,
      name: 'Işık Turizm',
    });
    expect((await owner.get(`${API}/parties`)).total).toBe(1);
  });
});

describe('a quote', () => {
  it('links both ways to one opportunity of its own party, and moves that on', async () => {
    const owner = await platform.register();
    const [party, stranger, item] = [
      await owner.addParty('Ege'),
      await owner.addParty('Başka'),
      await owner.addItem('Çay'),
    ];
    const write = (type, { id }) =>
      owner.post('/api/sales/documents', {
        type,
        direction: 'sale',
        partyId: id,
        lines: [{ productId: item.id, quantity: '1', unitPrice: '5' }],
      });
    const open = (title) => owner.post(`${API}/opportunities`, { title, partyId: party.id });
    const link = async (opportunity, { id }) =>
      (await owner.send('POST', `${pathOf(opportunity)}/quotes`, { quoteId: id })).body;
    const [first, second, quote] = [await open('Bir'), await open('İki'), await write('quote', party)];

    await link(first, quote);
    expect(await link(first, quote)).toMatchObject({ stage: 'quoted', quoteIds: [quote.id] });
    expect((await owner.get(`${API}/opportunities?quoteId=${quote.id}`)).items).toMatchObject([
      { id: first.id },
    ]);
    expect((await link(second, quote)).code).toBe('opportunity/quote-taken');
    expect((await link(second, await write('quote', stranger))).code).toBe('opportunity/other-party');
    expect((await link(second, await write('order', party))).detail).toBe('Teklif bulunamadı');
    expect((await link(await addLead(owner), quote)).code).toBe('opportunity/no-party');

    await owner.ok('DELETE', `${pathOf(first)}/quotes/${quote.id}`);
    await move(owner, second, { stage: 'negotiating' });
    expect(await link(second, quote)).toMatchObject({ stage: 'negotiating', quoteIds: [quote.id] });
  });
});

describe('a follow-up', () => {
  it("falls due on its day in the company's time zone, until it is done", async () => {
    const owner = await platform.register();
    const party = await owner.addParty('Ege Market');
    const add = (text, followUpDate) =>
      owner.post(`${API}/activities`, {
        partyId: party.id,
        kind: 'call',
        text,
        date: '2025-03-01',
        followUpDate,
      });
    const due = async (flag) =>
      (await owner.get(`${API}/follow-ups?due=${flag}`)).items.map(({ text }) => text);
    const [today] = [
      await add('bugün', '2025-03-10'),
      await add('geç', '2025-03-05'),
      await add('yarın', '2025-03-11'),
      await add('yok', null),
    ];

    platform.setClock('2025-03-09T21:30:00Z');
    expect([await due(true), await due(false)]).toEqual([['geç', 'bugün'], ['yarın']]);
    await owner.patch(`${API}/activities/${today.id}`, { done: true });
    expect(await due(true)).toEqual(['geç']);
    expect((await owner.patch(`${API}/activities/${today.id}`, { text: 'düzeltme' })).done).toBe(true);
    expect((await owner.patch(`${API}/activities/${today.id}`, { followUpDate: '2025-03-20' })).done).toBe(
      false,
    );
    expect((await owner.get(`${API}/follow-ups`)).total).toBe(3);
  });

  it('gives an opportunity its next date, and cannot precede its activity', async () => {
    const owner = await platform.register();
    const lead = await addLead(owner, { followUpDate: '2099-05-01' });
    const next = async () => (await owner.get(pathOf(lead))).followUpDate;
    const sooner = await owner.post(`${API}/activities`, {
      opportunityId: lead.id,
      kind: 'call',
      text: 'Ara',
      followUpDate: '2099-04-01',
    });
    expect([sooner.name, await next()]).toEqual(['Işık Otel', '2099-04-01']);
    await owner.ok('DELETE', `${API}/activities/${sooner.id}`);
    expect(await next()).toBe('2099-05-01');

    await expect(addLead(owner, { followUpDate: '2001-01-01' })).rejects.toThrow('tarihinden önce olamaz');
    expect((await owner.get(`${API}/opportunities`)).total).toBe(1);
  });
});

describe('access', () => {
  it("keeps one company's CRM from another", async () => {
    const [owner, other] = [await platform.register(), await platform.register()];
    const [lead, party] = [
      await addLead(owner, { followUpDate: '2099-01-01' }),
      await owner.addParty('Gizli'),
    ];
    const [activity] = (await owner.get(`${API}/activities`)).items;
    const note = { kind: 'note', text: 'x' };
    for (const [method, path, body] of [
      ['GET', pathOf(lead)],
      ['PATCH', pathOf(lead), { title: 'X' }],
      ['POST', `${pathOf(lead)}/move`, { stage: 'won' }],
      ['POST', `${pathOf(lead)}/convert`, {}],
      ['POST', `${pathOf(lead)}/quotes`, { quoteId: 'x' }],
      ['POST', `${API}/activities`, { ...note, opportunityId: lead.id }],
      ['POST', `${API}/activities`, { ...note, partyId: party.id }],
      ['PATCH', `${API}/activities/${activity.id}`, { done: true }],
      ['DELETE', `${API}/activities/${activity.id}`],
    ])
      expect([path, (await other.send(method, path, body)).status]).toEqual([path, 404]);
    expect((await other.send('POST', `${API}/opportunities`, { title: 'X', partyId: party.id })).status).toBe(
      400,
    );
    expect([await totals(other), (await other.get(`${API}/follow-ups`)).total]).toEqual([[], 0]);
  });

  it('lets a viewer look but not change', async () => {
    const user = await platform.register();
    const lead = await addLead(user);
    await platform.setPermissions(user, ['customers:view']);
    expect(await totals(user)).toEqual(['new 1 0.00']);
    for (const path of [
      `${API}/opportunities`,
      `${pathOf(lead)}/move`,
      `${pathOf(lead)}/convert`,
      `${API}/activities`,
    ])
      expect((await user.send('POST', path, {})).status).toBe(403);
    await platform.setPermissions(user, ['sales:view']);
    expect((await user.send('GET', `${API}/pipeline`)).status).toBe(403);
  });
});
