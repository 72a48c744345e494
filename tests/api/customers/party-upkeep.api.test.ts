import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const PARTIES = '/api/customers/parties';
const names = (page) => page.items.map((party) => party.name);
const duplicates = async (client, query) =>
  (await client.get(`/api/customers/party-duplicates?${new URLSearchParams(query)}`)).items;

describe("a party's trade terms", () => {
  it('are stored tidily, and cleared by a blank', async () => {
    const owner = await platform.register();
    const party = await owner.addParty('Işık Gıda', ['customer'], {
      iban: 'tr33 0006 1005 1978 6457 8413 26',
      creditLimit: '50000',
      tags: ['Bayi', 'BAYİ', 'Ege'],
      contacts: [{ title: 'Satın alma', email: 'ALIM@example.com' }],
    });
    expect(party).toMatchObject({
      iban: 'TR330006100519786457841326',
      creditLimit: '50000.00',
      tags: ['Bayi', 'Ege'],
      contacts: [{ title: 'Satın alma', name: null, phone: null, email: 'alim@example.com' }],
    });
    expect(await owner.patch(`${PARTIES}/${party.id}`, { creditLimit: '', iban: null })).toMatchObject({
      creditLimit: null,
      iban: null,
      tags: ['Bayi', 'Ege'],
    });
    expect((await owner.patch(`${PARTIES}/${party.id}`, { creditLimit: '0' })).creditLimit).toBe('0.00');
  });

  it('are refused at the field that is wrong', async () => {
    const owner = await platform.register();
    const { body } = await owner.send('POST', PARTIES, {
      name: 'X',
      roles: ['customer'],
      iban: 'TR330006100519786457841327',
      contacts: [{ title: '' }],
      tags: Array.from({ length: 21 }, (_, index) => `e${index}`),
      creditLimit: '-1',
    });
    expect(body.errors.map(({ path }) => path)).toEqual(['iban', 'contacts.0.title', 'tags', 'creditLimit']);
  });

  it("filter the list by tag, among the company's own tags", async () => {
    const [owner, other] = [await platform.register(), await platform.register()];
    await owner.addParty('A', ['customer'], { tags: ['Bayi', 'Ege'] });
    await owner.addParty('B', ['customer'], { tags: ['Ege'] });
    await other.addParty('C', ['customer'], { tags: ['Bayi', 'Gizli'] });
    expect(names(await owner.get(`${PARTIES}?tag=Bayi`))).toEqual(['A']);
    expect((await owner.get('/api/customers/party-tags')).items).toEqual([
      { tag: 'Ege', count: 2 },
      { tag: 'Bayi', count: 1 },
    ]);
  });
});

describe('a duplicate', () => {
  it('is noticed by tax number or folded name, and never blocks saving', async () => {
    const [owner, other] = [await platform.register(), await platform.register()];
    const first = await owner.addParty('Işık Gıda A.Ş.', ['customer'], { taxNumber: '1234567890' });
    expect(await duplicates(owner, { name: 'ISIK GIDA AS' })).toMatchObject([
      { id: first.id, reason: 'name' },
    ]);
    expect(await duplicates(owner, { name: 'Başka', taxNumber: '1234567890' })).toMatchObject([
      { reason: 'taxNumber' },
    ]);
    expect(await duplicates(owner, { name: 'Işık Gıda' })).toEqual([]);
    expect(await duplicates(owner, { name: first.name, exceptId: first.id })).toEqual([]);
    expect(await duplicates(other, { name: first.name, taxNumber: '1234567890' })).toEqual([]);
    expect((await owner.addParty(first.name, ['customer'], { taxNumber: '1234567890' })).code).toBe('C00002');
  });

  it('is not suspected of consumers who share the stand-in number', async () => {
    const owner = await platform.register();
    await owner.addParty('Perakende', ['customer'], { taxNumber: '11111111111' });
    expect(await duplicates(owner, { name: 'Başka', taxNumber: '11111111111' })).toEqual([]);
  });
});

describe('an archived party', () => {
  it('leaves the default list, keeps its page, and can come back', async () => {
    const owner = await platform.register();
    const party = await owner.addParty('Eski');
    await owner.addParty('Yeni');
    await owner.post(`${PARTIES}/${party.id}/archive`);
    expect(names(await owner.get(PARTIES))).toEqual(['Yeni']);
    expect(names(await owner.get(`${PARTIES}?archived=true`))).toEqual(['Eski']);
    expect((await owner.get(`${PARTIES}/${party.id}`)).archived).toBe(true);
    expect(await duplicates(owner, { name: 'eski' })).toMatchObject([{ archived: true }]);

    await owner.post(`${PARTIES}/${party.id}/restore`);
    expect(names(await owner.get(PARTIES))).toEqual(['Eski', 'Yeni']);
  });

  it('is archived only by its own company, with the edit permission', async () => {
    const [owner, other] = [await platform.register(), await platform.register()];
    const path = `${PARTIES}/${(await owner.addParty('A')).id}/archive`;
    expect((await other.send('POST', path)).status).toBe(404);
    await platform.setPermissions(owner, ['customers:view', 'customers:create']);
    expect((await owner.send('POST', path)).status).toBe(403);
  });
});
