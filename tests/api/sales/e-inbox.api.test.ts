import { zipSync } from 'fflate';
import { eInvoice, THEM, US } from '../../support/e-invoices';
import { usePlatform } from '../../support/platform';
import { INBOX, receive, upload } from './inbox';

const platform = usePlatform();
const DOCUMENTS = '/api/sales/documents';
let owner, supplier, stranger;

async function open({ name, ...identity }) {
  const client = await platform.register({ companyName: name });
  await client.patch('/api/identity/company', identity);
  return client;
}

const addFirm = (client, { name, ...identity }) => client.addParty(name, ['customer', 'supplier'], identity);
const lineOf = (item, extra = {}) => ({
  name: item.name,
  quantity: '10',
  price: '100',
  vatRate: '20',
  ...extra,
});

beforeAll(async () => {
  [owner, stranger] = [await open(US), await open(THEM)];
  supplier = await addFirm(owner, THEM);
});
beforeEach(() => platform.setClock('2026-03-20T09:00:00Z'));

describe("a supplier's e-invoice", () => {
  it('is matched once, becomes the purchase that it states, and is known the next time', async () => {
    const seller = { ...THEM, name: 'Yeni Tedarikçi', taxNumber: '10000000146' };
    const [bottle, cork] = [await owner.addItem('Şişe'), await owner.addItem('Mantar tıpa')];
    const entry = await receive(owner, eInvoice({ seller }));
    expect(entry).toMatchObject({ status: 'unmatched', party: null, counterpart: seller });
    expect(entry.lines.map(({ match }) => match?.product.id)).toEqual([undefined, cork.id]);
    expect(await entry.refusal()).toBe('e-inbox/unmatched');

    const party = await addFirm(owner, entry.counterpart);
    const matched = await entry.choose({ lines: [{ line: 0, productId: bottle.id, unitFactor: '12' }] });
    expect(matched).toMatchObject({ status: 'ready', party: { id: party.id } });
    expect(await entry.issue()).toMatchObject({
      direction: 'purchase',
      supplierNumber: entry.number,
      date: '2026-03-02',
      totals: { net: '1090.00', vat: '218.00', payable: '1308.00' },
      lines: [{ productId: bottle.id, baseQuantity: '120', discountRates: ['10'] }, { productId: cork.id }],
    });
    expect((await receive(owner, eInvoice({ seller }))).status).toBe('ready');
    expect((await receive(owner, eInvoice())).status).toBe('unmatched');
  });

  it('is stored once however it comes again, is kept byte for byte, and belongs to its company', async () => {
    const xml = eInvoice();
    const original = Buffer.from(`\uFEFF${xml}`, 'utf16le');
    const twice = await Promise.all([1, 2].map(() => upload(owner, { 'çay.xml': original })));
    expect(twice.map(([{ outcome }]) => outcome).sort()).toEqual(['added', 'duplicate']);
    const zip = zipSync({
      'a.xml': Buffer.from(xml),
      'b.xml': Buffer.from('<a>'),
      'c.xml': Buffer.from(eInvoice()),
    });
    const receipts = await upload(owner, { 'mart.zip': zip });
    expect(receipts.map(({ outcome }) => outcome)).toEqual(['duplicate', 'refused', 'added']);

    const path = `${INBOX}/${receipts[0].id}`;
    const file = await fetch(`${owner.url}${path}/file`, { headers: { cookie: owner.cookie } });
    expect(file.headers.get('content-disposition')).toMatch(/^attachment/);
    expect(Buffer.from(await file.arrayBuffer()).equals(original)).toBe(true);
    for (const end of ['', '/file']) expect((await stranger.send('GET', path + end)).status).toBe(404);
  });

  it('makes one draft, and waits again when that is deleted or its invoice is cancelled', async () => {
    const entry = await receive(owner, eInvoice({ lines: [lineOf(await owner.addItem('Etiket'))] }));
    const replies = await Promise.all([1, 2].map(() => owner.send('POST', `${entry.path}/draft`, {})));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    await owner.ok('DELETE', `${DOCUMENTS}/${(await entry.read()).document.id}`);

    const invoice = await entry.issue();
    await owner.post(`${DOCUMENTS}/${invoice.id}/cancel`, { reason: 'Yanlış ürün', date: invoice.date });
    expect(await entry.read()).toMatchObject({ status: 'ready', document: null });
  });

  it('does not bring in again the goods of a receipt', async () => {
    const item = await owner.addItem('Koli bandı');
    const receipt = await owner.post(DOCUMENTS, {
      ...{ type: 'delivery', direction: 'purchase', partyId: supplier.id, date: '2026-03-01', issue: true },
      lines: [{ productId: item.id, quantity: '10', unitPrice: '95' }],
    });
    const larger = await receive(owner, eInvoice({ lines: [lineOf(item, { quantity: '11' })] }));
    expect(larger.holds).toMatchObject([{ code: 'source' }]);
    expect((await larger.choose({ skipsDeliveries: true })).status).toBe('ready');

    const invoice = await (await receive(owner, eInvoice({ lines: [lineOf(item)] }))).issue();
    expect(invoice.lines).toMatchObject([{ source: { documentId: receipt.id }, net: '1000.00' }]);
  });
});

describe('a held e-invoice', () => {
  it('can be set aside and brought back, or drafted with its other tax as an expense', async () => {
    const entry = await receive(
      owner,
      eInvoice({ lines: [lineOf({ name: 'İnternet' })], communicationTax: '100' }),
    );
    await entry.choose({ lines: [0, 1].map((line) => ({ line, account: '770' })) });
    expect(await entry.refusal()).toBe('e-inbox/held');

    await owner.post(`${entry.path}/set-aside`, { reason: 'Müşavire soruldu' });
    expect((await owner.get(`${INBOX}?stage=setAside`)).items).toMatchObject([
      { id: entry.id, setAsideReason: 'Müşavire soruldu' },
    ]);
    await owner.post(`${entry.path}/restore`);
    const draft = await entry.draft({ despiteHolds: true });
    expect(draft.totals).toMatchObject({ net: '1100.00', vat: '200.00', payable: '1300.00' });
    expect((await owner.get(`${DOCUMENTS}/${draft.id}`)).history.at(-1).summary).toContain(
      'Özel İletişim Vergisi',
    );
  });

  it('is filed under the invoice that was typed by hand', async () => {
    const entry = await receive(owner, eInvoice());
    const typed = await owner.buy(supplier, '2026-03-02', [[await owner.addItem('Kapak'), '1', '1090']], {
      supplierNumber: entry.number,
    });
    expect(await entry.refusal({ despiteHolds: true })).toBe('e-inbox/held');
    expect(await owner.post(`${entry.path}/link`)).toMatchObject({
      status: 'imported',
      document: { id: typed.id },
    });
  });

  it('asks for a missing exchange rate, and says when it is addressed to someone else', async () => {
    const xml = eInvoice({
      lines: [lineOf(await owner.addItem('Huni'))],
      buyer: { ...US, taxNumber: '2222222222' },
    });
    const entry = await receive(owner, xml.replaceAll('TRY', 'USD'));
    expect(entry.holds.map(({ code }) => code)).toEqual(['addressee', 'rate']);
    await entry.choose({ exchangeRate: '40' });
    expect((await entry.draft({ despiteHolds: true })).inLira.payable).toBe('48000.00');
  });
});

test("the company's own invoices keep their numbers, and its series neither skips nor repeats one", async () => {
  const service = await owner.addItem('Montaj', { kind: 'service' });
  const own = (number) =>
    receive(owner, eInvoice({ number, seller: US, buyer: THEM, lines: [lineOf(service)] }));
  const sell = async () => (await owner.sell(supplier, '2026-03-10', [[service, '1', '1']])).number;

  const portal = await own('GIB2026000000007');
  const brought = await portal.issue();
  expect(await owner.get(`${DOCUMENTS}/${brought.id}/e-document`)).toEqual({ eDocument: null });
  expect(brought).toMatchObject({
    direction: 'sale',
    number: 'GIB2026000000007',
    imported: { ettn: portal.ettn },
  });
  await (await own('SAT2026000000041')).issue();
  expect((await owner.send('PUT', '/api/sales/series/sale', { prefix: 'SAT', startAt: 40 })).status).toBe(
    409,
  );
  expect(await sell()).toBe('SAT2026000000042');

  await (await own('SAT2026000000003')).issue();
  expect((await own('SAT2026000000042')).holds).toMatchObject([{ code: 'twin', blocks: true }]);
  const ahead = await own('SAT2026000000044');
  expect(ahead.holds).toMatchObject([{ code: 'number', blocks: true }]);
  await (await own('SAT2026000000043')).issue();
  await ahead.issue();
  expect(await sell()).toBe('SAT2026000000045');
  const { checks } = await owner.get('/api/accounting/reconciliation');
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
});

describe("another company's XML from this product", () => {
  const figuresOf = ({ currency, exchangeRate, dueDate, totals, inLira, vatByRate, lines }) => ({
    ...{ currency, exchangeRate, dueDate, totals, inLira, vatByRate },
    lines: lines.map(({ name, quantity, vatRate, withholdingCode, net, vat, withheld }) => [
      name,
      quantity,
      vatRate,
      withholdingCode,
      net,
      vat,
      withheld,
    ]),
  });
  const xmlOf = (client, { id }) => client.get(`${DOCUMENTS}/${id}/ubl`);
  let buyer, repair, cleaning;

  beforeAll(async () => {
    buyer = await addFirm(stranger, US);
    const add = (client) =>
      Promise.all(['Onarım', 'Temizlik'].map((name) => client.addItem(name, { kind: 'service' })));
    [[repair, cleaning]] = [await add(stranger), await add(owner)];
  });

  it.each([
    ['discounts and mixed rates', { discount: '77.77' }, { discountRates: ['10', '5'] }],
    ['withholding', {}, { withholdingCode: '603' }],
    ['a foreign currency', { currency: 'EUR', exchangeRate: '50.1234', dueDate: '2026-05-01' }, {}],
    ['prices that include KDV', { pricesIncludeVat: true, discount: '0.04' }, { discountRates: ['3'] }],
  ])('with %s is the same purchase, and its return the same sales return', async (_, terms, extra) => {
    const sold = await stranger.sell(
      buyer,
      '2026-03-20',
      [
        [repair, '3', '333.33', extra],
        [cleaning, '7.5', '19.99', { vatRate: '10' }],
      ],
      terms,
    );
    const xml = await xmlOf(stranger, sold);
    expect(await upload(stranger, { 'a.xml': xml })).toMatchObject([{ outcome: 'duplicate' }]);
    const bought = await (await receive(owner, xml)).issue();
    expect(figuresOf(bought)).toEqual(figuresOf(sold));

    const sentBack = await owner.post(DOCUMENTS, {
      ...{ type: 'return', direction: 'purchase', partyId: supplier.id, issue: true },
      lines: [0, 1].map((line) => ({ source: { documentId: bought.id, line }, quantity: '1' })),
    });
    const takenBack = await (await receive(stranger, await xmlOf(owner, sentBack))).issue();
    expect(takenBack.lines[0].source.documentId).toBe(sold.id);
    expect(figuresOf(takenBack)).toEqual(figuresOf(sentBack));
  });
});
