import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const PARTIES = '/api/customers/parties';
const names = (page) => page.items.map((party) => party.name);

describe('parties', () => {
  it('come back whole, with a code of their own', async () => {
    const owner = await platform.register();
    const party = await owner.addParty(' Işık Gıda ', ['customer', 'supplier'], {
      taxNumber: '1234567890',
      email: 'INFO@example.com',
      address: { city: 'İzmir' },
    });
    expect(party).toMatchObject({
      code: 'C00001',
      name: 'Işık Gıda',
      email: 'info@example.com',
      address: { street: null, city: 'İzmir' },
    });
    expect(await owner.get(`${PARTIES}/${party.id}`)).toEqual(party);
  });

  it('sort in Turkish order across pages, and are found without case or accents', async () => {
    const owner = await platform.register();
    for (const name of 'Zeytin İnci Çam Işık Şeker Ceviz Ömür Sabun Oluk Üzüm Un'.split(' '))
      await owner.addParty(name);

    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await owner.get(`${PARTIES}?sort=name&limit=4&cursor=${cursor}`);
      expect(page.total).toBe(11);
      seen.push(...names(page));
      cursor = page.next;
    }
    expect(seen.join(' ')).toBe('Ceviz Çam Işık İnci Oluk Ömür Sabun Şeker Un Üzüm Zeytin');

    for (const [q, found] of [
      ['inci', ['İnci']],
      ['İNCİ', ['İnci']],
      ['ışık', ['Işık']],
      ['IŞIK', ['Işık']],
      ['isik', ['Işık']],
      ['.*', []],
    ]) {
      expect(names(await owner.get(`${PARTIES}?q=${encodeURIComponent(q)}`))).toEqual(found);
    }
  });

  it('are found by several words, however common one or all of them are', async () => {
    const owner = await platform.register();
    for (const name of ['Mehmet Kaya Gıda', 'Mehmet Kayalar', 'Mehmet Demir', 'Ayşe Kaya'])
      await owner.addParty(name);
    const { id } = await owner.addParty('Mehmet Toptan');
    const parties = platform.collection('customers', 'parties');
    const original = await parties.findOne({ _id: id });
    await parties.insertMany(
      Array.from({ length: 5100 }, (_, copy) => ({ ...original, _id: `${id}-${copy}` })),
    );

    const search = (q, more = '') => owner.get(`${PARTIES}?q=${encodeURIComponent(q)}${more}`);
    expect(names(await search('kaya ayse'))).toEqual(['Ayşe Kaya']);
    expect(names(await search('mehmet kaya gı'))).toEqual(['Mehmet Kaya Gıda']);
    expect(await search('ayse demir')).toMatchObject({ items: [], total: 0 });
    expect((await search('mehmet toptan')).total).toBe(5101);
    const first = await search('kaya mehmet', '&limit=1');
    const second = await search('kaya mehmet', `&limit=1&cursor=${first.next}`);
    expect([first.total, ...names(first), ...names(second), second.next]).toEqual([
      2,
      'Mehmet Kaya Gıda',
      'Mehmet Kayalar',
      null,
    ]);
    await parties.deleteMany({ companyId: owner.me.companyId, _id: { $regex: `^${id}-` } });
  });

  it('name each bad field in Turkish', async () => {
    const owner = await platform.register();
    const { status, body } = await owner.send('POST', PARTIES, {
      name: { $gt: '' },
      roles: [],
      taxNumber: '1234567891',
    });
    expect(status).toBe(400);
    expect(body.errors).toEqual([
      { path: 'name', message: 'Bu alan metin olmalıdır' },
      { path: 'roles', message: expect.stringContaining('en az birini') },
      { path: 'taxNumber', message: expect.stringContaining('kontrol hanesi') },
    ]);
    expect((await owner.send('GET', `${PARTIES}?cursor=bozuk`)).body.errors[0].path).toBe('cursor');
    expect((await owner.send('GET', `${PARTIES}?limit=201`)).status).toBe(400);
  });

  it('refuse an edit made on a stale version', async () => {
    const owner = await platform.register();
    const party = await owner.addParty('Eski', ['customer'], { taxOffice: 'Konak', phone: '0232 000 00 00' });
    expect(
      await owner.patch(`${PARTIES}/${party.id}`, { name: 'Yeni', phone: '', version: 1 }),
    ).toMatchObject({ name: 'Yeni', taxOffice: 'Konak', phone: null });
    const stale = await owner.send('PATCH', `${PARTIES}/${party.id}`, { name: 'Başka', version: 1 });
    expect([stale.status, stale.body.code]).toEqual([409, 'record/changed']);
  });

  it('are invisible to another company', async () => {
    const [a, b] = [await platform.register(), await platform.register()];
    const party = await a.addParty('Gizli');
    expect((await b.send('GET', `${PARTIES}/${party.id}`)).status).toBe(404);
    expect((await b.send('PATCH', `${PARTIES}/${party.id}`, { name: 'X' })).status).toBe(404);
    expect((await b.send('GET', PARTIES, undefined, { 'x-company-id': a.me.companyId })).status).toBe(403);
    expect((await b.get(`${PARTIES}?q=gizli`)).total).toBe(0);
  });

  it('are created once for one Idempotency-Key', async () => {
    const owner = await platform.register();
    const post = (name) =>
      owner.send('POST', PARTIES, { name, roles: ['customer'] }, { 'idempotency-key': 'k1' });
    const replies = await Promise.all([post('Tek'), post('Tek'), post('Tek')]);
    expect(new Set(replies.map((reply) => `${reply.status} ${reply.body.id}`)).size).toBe(1);
    expect((await post('Farklı')).body.code).toBe('request/key-reused');
    expect((await owner.get(PARTIES)).total).toBe(1);
  });

  it('need the create permission to be added', async () => {
    const viewer = await platform.registerWith(['customers:view']);
    expect((await viewer.send('GET', PARTIES)).status).toBe(200);
    expect((await viewer.send('POST', PARTIES, { name: 'X', roles: ['customer'] })).status).toBe(403);
  });
});
