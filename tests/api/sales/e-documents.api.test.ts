import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { extractText, getDocumentProxy } from 'unpdf';
import { sale } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { DOCUMENTS, paperwork } from './paperwork';
import { DAY, failedChecks, INVOICES } from './shop';

const E_DOCUMENTS = '/api/sales/e-documents';
const exchange = mkdtempSync(join(tmpdir(), 'ta-exchange-'));
const platform = usePlatform({ TA_EXCHANGE_DIR: exchange });
afterAll(() => rmSync(exchange, { recursive: true }));

const address = { street: 'Örnek Sokak No: 1', district: 'Konak', city: 'İzmir' };
const identity = (taxNumber) => ({ taxNumber, taxOffice: 'Konak', address });
const [OURS, BUYERS, SUPPLIERS] = ['1234567890', '0000000019', '0000000027'];

const valuesOf = (xml, name) =>
  [...xml.matchAll(new RegExp(`<cbc:${name}(?: [^>]*)?>([^<]*)`, 'g'))].map(([, text]) => text);
const pathsOf = ({ body }) => body.errors.map(({ path }) => path);
const own = ({ id }, rest = '') => `${DOCUMENTS}/${id}/e-document${rest}`;

async function bytesOf(client, path) {
  const response = await fetch(platform.url + path, { headers: { cookie: client.cookie } });
  return new Uint8Array(await response.arrayBuffer());
}

test('with e-documents off anything can be issued, and the XML says what it lacks until that is supplied', async () => {
  const owner = await platform.register();
  const [buyer, service] = [
    await owner.addParty('Işık Market'),
    await owner.addItem('Eğitim', { kind: 'service' }),
  ];
  const invoice = await owner.sell(buyer, DAY, [[service, '1', '100', { vatRate: '0' }]]);
  const ubl = `${INVOICES}/${invoice.id}/ubl`;

  const refused = await owner.send('GET', ubl);
  expect([refused.status, ...pathsOf(refused)]).toEqual([409, 'company', 'partyId', 'lines.0.exemptionCode']);
  expect(
    pathsOf(await owner.send('PUT', `${E_DOCUMENTS}/settings`, { invoices: true, deliveries: false })),
  ).toEqual(['company']);
  const zip = unzipSync(await bytesOf(owner, `${E_DOCUMENTS}/archive?from=${DAY}&to=${DAY}`));
  expect(Object.keys(zip)).toEqual(['EKSIKLER.txt']);
  expect(strFromU8(zip['EKSIKLER.txt'])).toContain(
    `${invoice.number}: e-Belge için şirket bilgilerinizde eksik var`,
  );

  await owner.ok('PUT', own(invoice), { exemptionCode: '201' });
  await owner.patch('/api/identity/company', identity(OURS));
  await owner.patch(`/api/customers/parties/${buyer.id}`, identity(BUYERS));
  const { body: xml, headers } = await owner.send('GET', ubl);
  expect(headers.get('content-type')).toContain('application/xml');
  expect(xml).toMatch(new RegExp(`EARSIVFATURA.*ISTISNA.*"VKN">${OURS}.*"VKN">${BUYERS}`, 's'));

  await owner.post(own(invoice, '/result'), { status: 'sent' });
  await owner.patch(`/api/customers/parties/${buyer.id}`, { name: 'Yeni Unvan' });
  expect(await owner.get(ubl)).toBe(xml);
  expect((await owner.send('PUT', own(invoice), { exemptionCode: '351' })).body.code).toBe(
    'e-document/already-sent',
  );
  expect((await (await platform.register()).send('GET', ubl)).status).toBe(404);
});

test("a stand-in tax number gives way to the real one where it cannot serve, and stays an unknown consumer's", async () => {
  const owner = await platform.register();
  const unknown = identity('11111111111');
  await owner.patch('/api/identity/company', unknown);
  const [registered, consumer, service] = await Promise.all([
    owner.addParty('Ege Market', ['customer'], { ...unknown, eInvoiceProfile: 'TEMELFATURA' }),
    owner.addParty('Nihai Tüketici', ['customer'], unknown),
    owner.addItem('Eğitim', { kind: 'service' }),
  ]);
  const ublOf = async (party) =>
    `${INVOICES}/${(await owner.sell(party, DAY, [[service, '1', '100']])).id}/ubl`;
  const [eInvoice, archived] = [await ublOf(registered), await ublOf(consumer)];
  expect(pathsOf(await owner.send('GET', eInvoice))).toEqual(['company', 'partyId']);

  await owner.patch('/api/identity/company', identity(OURS));
  await owner.patch(`/api/customers/parties/${registered.id}`, identity(BUYERS));
  await owner.patch(`/api/customers/parties/${consumer.id}`, identity(SUPPLIERS));
  expect(await owner.get(eInvoice)).toMatch(new RegExp(`"VKN">${OURS}.*"VKN">${BUYERS}`, 's'));
  expect(await owner.get(archived)).toMatch(/"TCKN">11111111111.*FirstName>Nihai<.*FamilyName>Tüketici</s);
});

describe('with e-documents on', () => {
  let owner, registered, consumer, supplier, service, goods;
  const ublOf = ({ id }) => owner.get(`${DOCUMENTS}/${id}/ubl`);
  const stateOf = async (document) => (await owner.get(own(document))).eDocument;
  const sell = (party) => owner.sell(party, DAY, [[service, '1', '100']]);
  const folder = (...names) => join(exchange, owner.me.companyId, ...names);

  beforeAll(async () => {
    owner = await platform.register();
    await owner.patch('/api/identity/company', identity(OURS));
    await owner.ok('PUT', `${E_DOCUMENTS}/settings`, { invoices: true, deliveries: true });
    const commercial = { eInvoiceProfile: 'TICARIFATURA' };
    [registered, consumer, supplier, service, goods] = await Promise.all([
      owner.addParty('Ege Lojistik A.Ş.', ['customer'], { ...identity(BUYERS), ...commercial }),
      owner.addParty('Nihai Tüketici', ['customer'], { taxNumber: '11111111111', address }),
      owner.addParty('Ege Toptan', ['supplier'], { ...identity(SUPPLIERS), ...commercial }),
      owner.addItem('Nakliye', { kind: 'service' }),
      owner.addItem('Zeytinyağı'),
    ]);
    await owner.buy(supplier, DAY, [[goods, '50', '10']]);
  });

  test('a freight invoice with withholding is the same on the screen, in the PDF, the XML and the journal', async () => {
    const date = '2025-06-02';
    const invoice = await owner.sell(registered, date, [[service, '1', '20000', { withholdingCode: '624' }]]);
    expect(invoice.totals).toEqual({
      net: '20000.00',
      vat: '4000.00',
      withheld: '800.00',
      payable: '23200.00',
    });

    const [head] = (await ublOf(invoice)).split('<cac:InvoiceLine>');
    expect(
      ['InvoiceTypeCode', 'TaxAmount', 'TaxInclusiveAmount', 'PayableAmount'].map((name) =>
        valuesOf(head, name),
      ),
    ).toEqual([['TEVKIFAT'], ['3200.00', '4000.00', '800.00', '800.00'], ['24000.00'], ['23200.00']]);

    const pdf = await getDocumentProxy(await bytesOf(owner, `${INVOICES}/${invoice.id}/pdf`));
    const { text } = await extractText(pdf, { mergePages: true });
    for (const shown of [
      '₺20.000,00',
      '₺4.000,00',
      '₺800,00',
      '₺24.000,00',
      '₺23.200,00',
      ...valuesOf(head, 'UUID'),
    ]) {
      expect(text.replace(/\s/g, '')).toContain(shown);
    }

    expect(await failedChecks(owner)).toEqual([]);
    const { rows } = await owner.get(`/api/accounting/trial-balance?from=${date}&to=${date}`);
    expect(Object.fromEntries(rows.map(({ code, balance }) => [code, balance]))).toEqual({
      120: '23200.00',
      391: '-3200.00',
      600: '-20000.00',
    });
  });

  test('what would make the XML invalid is refused at its field, and takes no number', async () => {
    const nameless = await owner.addParty('Adressiz Ltd.');
    const before = await owner.get('/api/sales/series?year=2026');
    const refusalOf = async (party, tax, extra?) =>
      pathsOf(await owner.send('POST', INVOICES, sale(party, DAY, [[service, '1', '5', tax]], extra)));

    expect(await refusalOf(registered, { vatRate: '0' })).toEqual(['lines.0.exemptionCode']);
    expect(await refusalOf(registered, {}, { currency: 'USD' })).toEqual(['exchangeRate']);
    expect(await refusalOf(nameless, {})).toEqual(['partyId']);
    const draft = await owner.sell(nameless, DAY, [[service, '1', '5']], { issue: false });
    expect(pathsOf(await owner.send('POST', `${INVOICES}/${draft.id}/issue`, {}))).toEqual(['partyId']);
    expect((await owner.send('GET', `${INVOICES}/${draft.id}/ubl`)).body.code).toBe(
      'e-document/not-outgoing',
    );
    expect(await owner.get('/api/sales/series?year=2026')).toEqual(before);
  });

  test('e-Fatura and e-Arşiv are numbered apart, and a period downloads as one ZIP', async () => {
    const date = '2024-05-06';
    await owner.ok('PUT', '/api/sales/series/sale', {
      prefix: 'EFT',
      eInvoice: true,
      year: 2024,
      startAt: 41,
    });
    const issued = [];
    for (const party of [registered, consumer, registered])
      issued.push(await owner.sell(party, date, [[service, '1', '9']]));
    expect(issued.map(({ number }) => number)).toEqual([
      'EFT2024000000041',
      'SAT2024000000001',
      'EFT2024000000042',
    ]);
    await owner.post(`${DOCUMENTS}/${issued[2].id}/cancel`, { reason: 'Mükerrer' });

    const period = 'from=2024-05-01&to=2024-05-31';
    const zip = unzipSync(await bytesOf(owner, `${E_DOCUMENTS}/archive?${period}`));
    expect(Object.keys(zip)).toEqual(['EFT2024000000041.xml', 'SAT2024000000001.xml', 'EKSIKLER.txt']);
    expect(strFromU8(zip['SAT2024000000001.xml'])).toBe(await ublOf(issued[1]));
    const { items } = await owner.get(`${E_DOCUMENTS}?${period}&status=ready&sort=date`);
    expect(items.map(({ profile }) => profile)).toEqual(['TICARIFATURA', 'EARSIVFATURA']);
    expect((await owner.send('POST', own(issued[2], '/send'))).body.code).toBe('e-document/cancelled');
  });

  test("a purchase return is a basic e-Fatura that names the supplier's invoice", async () => {
    const buying = paperwork(owner, supplier, 'purchase');
    const bill = await buying.issue('invoice', [[goods, '3', '10']], { supplierNumber: 'A-17' });
    expect(await stateOf(bill)).toBeNull();
    expect((await buying.refusalOf(buying.bodyFrom(bill, 'return', ['1']))).errors[0].path).toBe(
      'eDocument.returnedNumber',
    );

    const returned = await buying.take(bill, 'return', ['1'], {
      eDocument: { returnedNumber: 'EGE2026000000017' },
    });
    expect(await ublOf(returned)).toMatch(
      /TEMELFATURA.*EFI2026000000001.*>IADE<.*BillingReference.*EGE2026000000017/s,
    );
  });

  test('a delivery note needs its journey, and its invoice refers to it', async () => {
    const selling = paperwork(owner, registered);
    const lines = [[goods, '2', '15']];
    expect((await selling.refusalOf(selling.bodyOf('delivery', lines))).errors[0].path).toBe(
      'eDocument.shipment',
    );

    const driver = { plate: '35 abc 123', driverName: 'Örnek Şoför', driverId: '10000000146' };
    const shipment = { time: '14:30', postalCode: '35250', ...driver };
    const note = await selling.issue('delivery', lines, { eDocument: { shipment } });
    expect(await ublOf(note)).toMatch(/<DespatchAdvice.*35ABC123.*35250.*14:30:00/s);
    expect(await ublOf(await selling.convert(note, 'invoice'))).toMatch(
      new RegExp(`DespatchDocumentReference>\\s*<cbc:ID>${note.number}`),
    );
    const suggested = await owner.get(`${E_DOCUMENTS}/last-shipment?partyId=${consumer.id}`);
    expect(suggested.shipment).toMatchObject({ plate: '35ABC123', postalCode: null });
  });

  const responseTo = ({ ettn }, code, sender = BUYERS) =>
    `<?xml version="1.0"?><a:ApplicationResponse xmlns:a="urn:oasis:names:specification:ubl:schema:xsd:ApplicationResponse-2">
      <UUID>${randomUUID()}</UUID>
      <SenderParty><PartyIdentification><ID schemeID="VKN">${sender}</ID></PartyIdentification></SenderParty>
      <DocumentResponse>
        <Response><ResponseCode>${code}</ResponseCode><Description>Fiyat yanlış</Description></Response>
        <DocumentReference><ID>${ettn.toUpperCase()}</ID></DocumentReference>
      </DocumentResponse></a:ApplicationResponse>`;
  const upload = (xml) =>
    owner.send('POST', `${E_DOCUMENTS}/responses`, xml, { 'content-type': 'application/octet-stream' });

  test("the exchange folder gets the XML once, and gives back the buyer's answer", async () => {
    const invoice = await sell(registered);
    const clicks = await Promise.all([1, 2].map(() => owner.send('POST', own(invoice, '/send'))));
    expect(clicks.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(readFileSync(folder('giden', `${invoice.number}.xml`), 'utf8')).toBe(await ublOf(invoice));

    const answer = responseTo(await stateOf(invoice), 'RED');
    mkdirSync(folder('yanit'));
    writeFileSync(folder('yanit', 'ret.xml'), answer);
    writeFileSync(folder('yanit', 'yarim.xml'), answer.slice(0, 200));
    expect(await owner.post(`${E_DOCUMENTS}/collect`)).toMatchObject({
      read: 1,
      refused: [{ name: 'yarim.xml' }],
    });
    expect(readdirSync(folder('yanit'), { recursive: true }).sort()).toEqual([
      'okunamayan',
      'okunamayan/yarim.xml',
      'okunan',
      'okunan/ret.xml',
    ]);

    expect((await upload(answer)).body.history).toMatchObject([
      { status: 'handed', source: 'integrator' },
      { status: 'rejected', source: 'response', note: 'Fiyat yanlış' },
    ]);
  });

  test('sample data is not handed over', async () => {
    const invoice = await sell(consumer);
    await platform
      .collection('sales', 'documents')
      .updateOne({ _id: invoice.id }, { $set: { 'eDocument.isSample': true } });
    expect((await owner.send('POST', own(invoice, '/send'))).body.code).toBe('e-document/sample-company');
    expect(existsSync(folder('giden', `${invoice.number}.xml`))).toBe(false);
  });

  test('an answer that is not the buyer’s, or not to a commercial invoice, changes nothing', async () => {
    const [commercial, archived] = [
      await stateOf(await sell(registered)),
      await stateOf(await sell(consumer)),
    ];
    const codeOf = async (xml) => (await upload(xml)).body.code;
    expect(await codeOf(responseTo(commercial, 'KABUL', SUPPLIERS))).toBe('e-document/wrong-sender');
    expect(await codeOf(responseTo(commercial, 'S_APR'))).toBe('xml/unreadable');
    expect(await codeOf(responseTo({ ettn: randomUUID() }, 'KABUL'))).toBe('e-document/unknown-ettn');
    expect(await codeOf(responseTo(archived, 'KABUL'))).toBe('e-document/takes-no-answer');
    expect(await codeOf(await ublOf(commercial))).toBe('xml/unreadable');
    expect((await owner.send('POST', own(archived, '/result'), { status: 'accepted' })).status).toBe(409);
    expect([await stateOf(commercial), await stateOf(archived)]).toEqual([commercial, archived]);
  });
});
