import sharp from 'sharp';
import { extractImages, extractText, getDocumentProxy } from 'unpdf';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();

async function download(client, path) {
  const response = await fetch(platform.url + path, { headers: { cookie: client.cookie } });
  return {
    status: response.status,
    headers: response.headers,
    bytes: new Uint8Array(await response.arrayBuffer()),
  };
}

async function pagesOf(bytes) {
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(bytes)));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

const readPdf = async (client, path) => pagesOf((await download(client, path)).bytes);

async function shop() {
  const owner = await platform.register();
  const customer = await owner.addParty('Iğdır Şişe İç Ölçü Ürünleri');
  const item = await owner.addItem('ÇĞİÖŞÜ çğıöşü', { kind: 'service' });
  const invoice = await owner.sell(customer, '2025-03-10', [[item, '1', '1028.80']]);
  return { owner, customer, item, invoice, path: `/api/sales/documents/${invoice.id}` };
}

describe("a document's PDF", () => {
  it('keeps Turkish letters and the lira sign, and carries the logo, IBAN and amount in words', async () => {
    const { owner, invoice } = await shop();
    const webp = await sharp({ create: { width: 90, height: 30, channels: 4, background: '#0b8a7e80' } })
      .webp()
      .toBuffer();
    await owner.patch('/api/identity/company', {
      logo: `data:image/webp;base64,${webp.toString('base64')}`,
      bankAccounts: [{ bankName: 'Örnek Banka', iban: 'TR809999900000000000000001' }],
    });

    const { headers, bytes } = await download(owner, `/api/sales/invoices/${invoice.id}/pdf`);
    expect(headers.get('content-type')).toBe('application/pdf');
    expect(Buffer.from(bytes).includes('/FontFile2')).toBe(true);
    const [page] = await pagesOf(bytes);
    for (const text of [
      invoice.number,
      'Iğdır Şişe İç Ölçü Ürünleri',
      'ÇĞİÖŞÜ çğıöşü',
      '₺205,76',
      '₺1.234,56',
      'YALNIZ BİNİKİYÜZOTUZDÖRT TL ELLİALTI KURUŞ',
      'TR80 9999 9000 0000 0000 0000 01',
    ]) {
      expect(page).toContain(text);
    }
    expect(await extractImages(await getDocumentProxy(bytes), 1)).toMatchObject([{ width: 90, height: 30 }]);
  });

  it('is still made when the logo is a broken picture', async () => {
    const { owner, path } = await shop();
    await owner.patch('/api/identity/company', {
      logo: `data:image/png;base64,${Buffer.from('89504e470d0a1a0a0000', 'hex').toString('base64')}`,
    });
    expect((await readPdf(owner, `${path}/pdf`))[0]).toContain('₺1.234,56');
  });

  it('runs 200 lines over numbered pages, each with the header, and totals them once', async () => {
    const { owner, customer, item } = await shop();
    const long = await owner.sell(
      customer,
      '2025-03-10',
      Array.from({ length: 200 }, (_, index) => [item, '1', String(index + 1)]),
    );
    const pages = await readPdf(owner, `/api/sales/documents/${long.id}/pdf`);
    expect(pages.length).toBeGreaterThan(4);
    pages.forEach((page, index) => expect(page).toContain(`Sayfa ${index + 1} / ${pages.length}`));
    expect(
      pages.filter((page) => page.includes('çğıöşü')).every((page) => page.includes('Birim fiyat')),
    ).toBe(true);
    expect(pages.join(' ').match(/çğıöşü/g)).toHaveLength(200);
    expect(pages.join(' ').match(/Ödenecek tutar ₺[\d.,]+/g)).toEqual(['Ödenecek tutar ₺24.120,00']);
  });

  it('shows withholding, a foreign currency with its lira equivalent, and that a draft is one', async () => {
    const { owner, customer, item } = await shop();
    const quote = await owner.post('/api/sales/documents', {
      type: 'quote',
      direction: 'sale',
      partyId: customer.id,
      currency: 'USD',
      exchangeRate: '40',
      lines: [{ productId: item.id, quantity: '1', unitPrice: '20000', withholdingCode: '624' }],
    });
    const [page] = await readPdf(owner, `/api/sales/documents/${quote.id}/pdf`);
    for (const text of [
      'Satış teklifi',
      'TASLAK',
      '24.000,00 USD',
      '-800,00 USD',
      '23.200,00 USD',
      '₺928.000,00',
      '(2/10)',
      '%20 · tevk. 2/10',
    ])
      expect(page).toContain(text);
  });

  it('is not found by another company', async () => {
    const { path } = await shop();
    expect((await download(await platform.register(), `${path}/pdf`)).status).toBe(404);
  });
});

describe('mailing', () => {
  it("sends a document's PDF once, with the message as text", async () => {
    const { owner, invoice, path } = await shop();
    const to = `alici.${invoice.id}@example.com`;
    const send = () =>
      owner.post(
        `${path}/mail`,
        { to, replyTo: owner.me.email, message: '<b>Saygılar</b>' },
        { 'idempotency-key': 'k' },
      );
    await Promise.all([send(), send()]);

    const mail = await platform.mailbox.waitFor(to, invoice.number);
    expect([mail.replyTo, mail.html.includes('<b>')]).toEqual([owner.me.email, false]);
    expect(mail.attachments[0].filename).toBe(`Satış faturası ${invoice.number}.pdf`);
    expect((await pagesOf(mail.attachments[0].content))[0]).toContain('₺1.234,56');
    expect(await platform.collection('mail', 'mail').countDocuments({ to })).toBe(1);
    expect((await owner.get(path)).history.at(-1).summary).toContain(to);
  });

  it("sends a party's statement, which carries the earlier balance into its period", async () => {
    const { owner, customer } = await shop();
    await owner.post('/api/accounting/payments', {
      direction: 'in',
      partyId: customer.id,
      date: '2025-04-02',
      amount: '234.56',
      method: 'cash',
    });
    const to = `ekstre.${customer.id}@example.com`;
    await owner.post(`/api/accounting/parties/${customer.id}/statement/mail?from=2025-04-01`, { to });
    const [page] = await pagesOf((await platform.mailbox.waitFor(to, 'ekstresi')).attachments[0].content);
    for (const text of [
      'Devreden bakiye 1.234,56 (B)',
      '234,56 1.000,00 (B)',
      'Bakiye ₺1.000,00 (B)',
      'YALNIZ BİN TL',
    ])
      expect(page).toContain(text);
  });
});

describe('attachments', () => {
  const upload = (client, path, name, body) =>
    fetch(`${platform.url}${path}/attachments?name=${encodeURIComponent(name)}`, {
      method: 'POST',
      headers: { cookie: client.cookie, 'content-type': 'application/octet-stream' },
      body,
    });

  it('come back byte for byte as downloads, to their own company only, until removed', async () => {
    const { owner, path } = await shop();
    const page = Buffer.from('<h1>Sözleşme</h1>');
    const { id, name } = await (await upload(owner, path, '../Sözleşme "1".html', page)).json();
    expect(name).toBe('.._Sözleşme "1".html');

    const file = await download(owner, `${path}/attachments/${id}`);
    expect(page.equals(file.bytes)).toBe(true);
    expect(file.headers.get('content-type')).toBe('application/octet-stream');
    expect(file.headers.get('content-disposition')).toBe(
      "attachment; filename*=UTF-8''.._S%C3%B6zle%C5%9Fme%20%221%22.html",
    );
    expect((await download(await platform.register(), `${path}/attachments/${id}`)).status).toBe(404);

    await owner.ok('DELETE', `${path}/attachments/${id}`);
    expect((await owner.get(`${path}/attachments`)).items).toEqual([]);
  });

  it('may be 10 MB, but not more and not empty', async () => {
    const { owner, path } = await shop();
    const statusAt = async (size) => (await upload(owner, path, 'tarama.pdf', Buffer.alloc(size, 1))).status;
    expect([
      await statusAt(10 * 1024 * 1024),
      await statusAt(10 * 1024 * 1024 + 1),
      await statusAt(0),
    ]).toEqual([201, 413, 400]);
  });
});
