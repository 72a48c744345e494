import { issuingApi } from '@ta/contracts';
import { usePlatform } from '../../support/platform';
import { column, DOCUMENTS, paperwork } from './paperwork';
import { DAY, INVOICES, openShop } from './shop';

const platform = usePlatform();

/** These rules do not depend on stock, so the documents carry a service. */
async function openOffice() {
  const shop = await openShop(platform);
  const { owner, customer, supplier, service } = shop;
  const lines = (count = '10', price = '100', more = {}) => [[service, count, price, more]];
  return {
    ...shop,
    lines,
    selling: paperwork(owner, customer),
    buying: paperwork(owner, supplier, 'purchase'),
  };
}

describe('a quote', () => {
  it('is accepted or rejected, and ordering from it accepts it', async () => {
    const { selling, lines } = await openOffice();
    const quote = await selling.issue('quote', lines());
    expect(await selling.read(quote)).toMatchObject({
      number: 'TKL2026000000001',
      dueDate: '2026-03-25',
      actions: ['copy', 'accept', 'reject', 'cancel'],
      nextTypes: ['order', 'delivery', 'invoice'],
    });

    await selling.act(quote, 'reject');
    expect((await selling.read(quote)).nextTypes).toEqual([]);
    expect((await selling.refusalOf(selling.bodyFrom(quote, 'order', ['10']))).detail).toContain(
      'reddedilmiş',
    );
    expect((await selling.act(quote, 'accept')).body.status).toBe('accepted');

    const second = await selling.issue('quote', lines());
    const order = await selling.take(second, 'order', ['12']);
    expect(await selling.read(second)).toMatchObject({
      status: 'accepted',
      progress: 'all',
      actions: ['copy'],
      history: [{ action: 'quote.issued', actor: 'Deneme Kullanıcı' }, { action: 'quote.accepted' }],
    });
    expect((await selling.act(second, 'reject')).body.detail).toContain(order.number);
    expect((await selling.act(order, 'accept')).body.code).toBe('document/cannot-accept');
  });
});

describe('an order', () => {
  it('is never delivered or invoiced beyond its quantity, even at the same moment', async () => {
    const { owner, selling, lines } = await openOffice();
    const order = await selling.issue('order', lines());
    const replies = await Promise.all(
      ['delivery', 'invoice', 'delivery', 'invoice', 'delivery', 'invoice'].map((type) =>
        owner.send('POST', DOCUMENTS, selling.bodyFrom(order, type, ['3'])),
      ),
    );
    const refused = replies.filter((reply) => reply.status !== 201);
    expect(refused.map((reply) => reply.body.code)).toEqual(Array(3).fill('document/above-remainder'));
    expect(refused[0].body.detail).toContain('teslim edilmemiş miktar 1 adet, istenen 3 adet');

    const body = selling.bodyFrom(order, 'delivery', ['1']);
    const twice = await selling.refusalOf({ ...body, lines: [...body.lines, ...body.lines] });
    expect(twice.errors).toMatchObject([{ path: 'lines.1.quantity' }]);
  });

  it('can give up its remainder, and what was delivered is still invoiced', async () => {
    const { owner, selling, lines } = await openOffice();
    const order = await selling.issue('order', lines());
    await selling.take(order, 'delivery', ['4']);
    const waiting = await selling.take(order, 'delivery', ['6'], { issue: false });
    expect((await owner.get(`${DOCUMENTS}?type=order&open=true`)).total).toBe(1);

    await selling.act(order, 'close');
    expect(await selling.read(order)).toMatchObject({
      status: 'closed',
      lineProgress: [{ delivered: '4', remaining: '0' }],
      nextTypes: ['invoice'],
    });
    expect((await owner.get(`${DOCUMENTS}?type=order&open=true`)).total).toBe(0);
    expect((await selling.act(waiting, 'issue')).body.detail).toContain('kapatılmış');
    expect(column(await selling.convert(order, 'invoice'), 'quantity')).toEqual(['4']);
  });

  it('hands on only the remainder, with what is left of its discount', async () => {
    const { selling, lines } = await openOffice();
    const order = await selling.issue('order', lines('2', '120', { unit: 'CT', unitFactor: '12' }), {
      discount: '24.00',
    });
    await selling.take(order, 'delivery', [{ quantity: '5', unit: 'C62' }], { discount: '5.00' });
    expect(await selling.prepare(order, 'delivery')).toMatchObject({
      content: { discount: '19.00', lines: [{ quantity: '19', unit: 'C62', unitPrice: '10.00' }] },
      preview: { totals: { net: '171.00' } },
      limits: ['19'],
    });
  });
});

describe('a delivery note', () => {
  it('is late once seven days have passed without its invoice', async () => {
    const { owner, selling, lines } = await openOffice();
    const [early, late] = [
      await selling.issue('delivery', lines()),
      await selling.issue('delivery', lines()),
    ];
    await selling.issue('delivery', lines(), { date: '2026-03-11' });
    await selling.take(early, 'invoice', ['10']);
    await selling.take(late, 'invoice', ['9']);

    platform.setClock('2026-03-18T09:00:00Z');
    expect((await owner.get(`${DOCUMENTS}?lateToInvoice=true`)).items).toMatchObject([
      { id: late.id, invoiceBy: '2026-03-17', progress: 'part' },
    ]);
    expect((await selling.read(early)).invoiceBy).toBeNull();
  });

  it('can share one invoice with others of the same party', async () => {
    const { owner, selling, lines } = await openOffice();
    const [first, second] = [
      await selling.issue('delivery', lines('1')),
      await selling.issue('delivery', lines('2')),
    ];
    const { preview } = await selling.prepare(first, 'invoice', `&with=${second.id}`);
    expect(column(preview, 'quantity')).toEqual(['1', '2']);

    const foreign = await paperwork(owner, await owner.addParty('Çam Büfe')).issue('delivery', lines());
    const mixed = await owner.send('GET', `${DOCUMENTS}/${first.id}/convert?type=invoice&with=${foreign.id}`);
    expect(mixed.body.detail).toContain('başka bir cariye ait');
  });
});

describe('a return', () => {
  it("takes its share of the invoice's amounts, and the last takes the remainder", async () => {
    const { selling, lines } = await openOffice();
    const terms = { discount: '20.00', currency: 'USD', exchangeRate: '42.1235' };
    const invoice = await selling.issue('invoice', lines('3', '40'), terms);
    const giveBack = () => selling.take(invoice, 'return', [{ quantity: '1', unitPrice: '999' }]);

    const returns = [await giveBack(), await giveBack(), await giveBack()];
    expect(returns.map(({ totals }) => totals.net)).toEqual(['33.33', '33.34', '33.33']);
    expect(returns.map(({ inLira }) => inLira.payable)).toEqual(['1684.94', '1684.95', '1684.93']);
    expect(invoice.inLira.payable).toBe('5054.82');
    expect((await selling.refusalOf(selling.bodyFrom(invoice, 'return', ['1']))).code).toBe(
      'document/above-remainder',
    );

    await selling.cancel(returns[1]);
    expect((await giveBack()).inLira).toEqual(returns[1].inLira);
  });
});

describe('a cancellation', () => {
  it('keeps the number, waits for later documents, and gives the remainders back', async () => {
    const { owner, selling, lines } = await openOffice();
    const order = await selling.issue('order', lines());
    const delivery = await selling.take(order, 'delivery', ['10']);
    const invoice = await selling.take(delivery, 'invoice', ['10']);
    const cancel = async (document, date) =>
      (await selling.act(document, 'cancel', { reason: 'Hata', date })).body;

    expect((await cancel(delivery)).detail).toContain(
      `${invoice.number} numaralı satış faturası iptal edilmelidir`,
    );
    expect((await cancel(invoice, '2026-03-09')).errors[0].path).toBe('date');
    expect(await cancel(invoice, '2026-03-12')).toMatchObject({
      status: 'cancelled',
      number: 'SAT2026000000001',
    });
    expect((await cancel(invoice)).code).toBe('document/cannot-cancel');
    expect((await cancel(delivery, '2026-03-11')).detail).toContain('12.03.2026');
    await cancel(delivery, '2026-03-12');

    expect(await selling.read(order)).toMatchObject({
      progress: 'none',
      lineProgress: [{ delivered: '0', invoiced: '0', remaining: '10' }],
      chain: [{ status: 'issued' }, { status: 'cancelled' }, { status: 'cancelled' }],
    });
    expect((await selling.take(order, 'invoice', ['10'], { date: '2026-03-12' })).number).toBe(
      'SAT2026000000002',
    );
    expect(await owner.get(INVOICES)).toMatchObject({ total: 2, totals: { payable: '1200.00' } });
  });

  it("frees the supplier's number for the corrected invoice", async () => {
    const { buying, lines } = await openOffice();
    await buying.cancel(await buying.issue('invoice', lines(), { supplierNumber: 'EGE17' }));
    expect((await buying.issue('invoice', lines(), { supplierNumber: 'EGE17' })).number).toBe(
      'ALS2026000000002',
    );
  });
});

describe('a locked month', () => {
  it('takes no new document or cancellation that would reach the books, until it is unlocked', async () => {
    const { owner, selling, buying, lines } = await openOffice();
    const lock = (through) =>
      platform.contextOf('accounting', owner).call(issuingApi.lockMonths, { body: { through } });
    const invoice = await selling.issue('invoice', lines());
    const { head } = await lock('2026-03');
    expect(head).toBe(
      await platform.collection('sales', 'outbox').countDocuments({ companyId: owner.me.companyId }),
    );

    const refusal = await buying.refusalOf(buying.bodyOf('delivery', lines(), { date: '2026-02-01' }));
    expect(refusal).toMatchObject({
      code: 'period/locked',
      detail: expect.stringContaining('Şubat 2026 dönemi kapalı'),
    });
    expect((await selling.act(invoice, 'cancel', { reason: 'Hata' })).body.code).toBe('period/locked');
    await selling.issue('quote', lines());
    await selling.take(invoice, 'return', ['1'], { date: '2026-04-01' });

    await lock(null);
    expect((await selling.issue('invoice', lines())).date).toBe(DAY);
  });
});

describe('every type of document', () => {
  it('has its own series, in date order where we are the author', async () => {
    const { owner, selling, buying, lines } = await openOffice();
    await owner.ok('PUT', '/api/sales/series/sale', { type: 'order', prefix: 'SPR' });
    expect((await selling.issue('order', lines())).number).toBe('SPR2026000000001');
    const earlier = { date: '2026-03-09' };
    expect((await selling.refusalOf(selling.bodyOf('order', lines(), earlier))).code).toBe(
      'document/date-out-of-order',
    );
    await buying.issue('delivery', lines());
    await buying.issue('delivery', lines(), earlier);

    const { items } = await owner.get('/api/sales/series?year=2026');
    expect(new Set(items.map((series) => series.prefix)).size).toBe(12);
    expect(items.filter((series) => series.issued).map((series) => series.nextNumber)).toEqual([
      'SPR2026000000002',
      'AIR2026000000003',
    ]);
  });

  it('can be copied into a new one that is linked to nothing', async () => {
    const { owner, buying, lines } = await openOffice();
    const invoice = await buying.take(await buying.issue('order', lines()), 'invoice', ['4']);
    const { content } = await owner.get(`${DOCUMENTS}/${invoice.id}/copy`);
    expect(content).toMatchObject({ supplierNumber: null, lines: [{ source: null, quantity: '4' }] });
    expect((await owner.post(DOCUMENTS, { ...content, supplierNumber: 'B2' })).totals).toEqual(
      invoice.totals,
    );
  });

  it('is refused at the field when it is faulty, and takes no number', async () => {
    const { owner, selling, buying, lines, goods } = await openOffice();
    const order = await selling.issue('order', lines());
    const draft = await selling.issue('order', lines(), { issue: false });
    const archived = await owner.addParty('Eski Bakkal');
    await owner.post(`/api/customers/parties/${archived.id}/archive`);
    const expense = { quantity: '1', unitPrice: '5', account: '770' };
    const payment = { method: 'cash', amount: '1200.01' };

    for (const [body, path, message] of [
      [
        selling.bodyOf('invoice', lines(), { currency: 'USD' }),
        'exchangeRate',
        'USD için döviz kuru gereklidir',
      ],
      [selling.bodyOf('invoice', lines(), { exchangeRate: '40' }), 'exchangeRate', 'kuru yazılmaz'],
      [selling.bodyOf('invoice', lines('1', '1', { unit: 'CT' })), 'lines.0.unitFactor', '1 koli kaç adet'],
      [
        selling.bodyOf('invoice', lines('1', '1', { unitPrice: undefined })),
        'lines.0.unitPrice',
        'gereklidir',
      ],
      [selling.bodyOf('invoice', [], { lines: [expense] }), 'lines.0.account', 'yalnızca alış'],
      [buying.bodyOf('invoice', [], { lines: [expense] }), 'lines.0.description', 'gereklidir'],
      [
        buying.bodyOf('invoice', [], { lines: [{ ...expense, account: '100' }] }),
        'lines.0.account',
        'tanınmıyor',
      ],
      [selling.bodyOf('invoice', lines(), { partyId: archived.id }), 'partyId', 'arşivlenmiş'],
      [selling.bodyOf('invoice', lines(), { payment }), 'payment.amount', '₺1.200,00'],
      [selling.bodyOf('order', lines(), { payment }), 'payment', 'yalnızca fatura'],
      [buying.bodyOf('return', lines()), 'lines.0.source', 'faturadaki bir satırdan'],
      [selling.bodyFrom(order, 'return', ['1']), 'lines.0.source', 'düzenlenemez'],
      [buying.bodyFrom(order, 'invoice', ['1']), 'lines.0.source', 'düzenlenemez'],
      [selling.bodyFrom(draft, 'invoice', ['1']), 'lines.0.source', 'henüz kesinleşmemiş'],
      [selling.bodyFrom(order, 'invoice', [null, '1']), 'lines.0.source', 'bulunamadı'],
      [
        selling.bodyFrom(order, 'invoice', [{ quantity: '1', productId: goods.id }]),
        'lines.0.productId',
        'değiştirilemez',
      ],
      [selling.bodyFrom(order, 'invoice', ['1'], { date: '2026-03-09' }), 'date', '10.03.2026 tarihli'],
      [selling.bodyFrom(order, 'invoice', ['1'], { currency: 'EUR' }), 'currency', 'değiştirilemez'],
    ]) {
      expect((await selling.refusalOf(body)).errors).toEqual([
        { path, message: expect.stringContaining(message) },
      ]);
    }
    expect((await selling.issue('invoice', lines())).number).toBe('SAT2026000000001');
  });

  it("stays within its company and its user's permissions", async () => {
    const [ours, theirs] = [await openOffice(), await openOffice()];
    const order = await theirs.selling.issue('order', theirs.lines());
    for (const path of ['', '/copy', '/convert?type=invoice']) {
      expect((await ours.owner.send('GET', `${DOCUMENTS}/${order.id}${path}`)).status).toBe(404);
    }
    expect((await ours.selling.act(order, 'cancel', { reason: 'Hata' })).status).toBe(404);
    expect((await ours.selling.refusalOf(ours.selling.bodyFrom(order, 'invoice', ['1']))).detail).toContain(
      'bulunamadı',
    );
    expect((await theirs.owner.send('GET', `${INVOICES}/${order.id}`)).status).toBe(404);

    await platform.setPermissions(theirs.owner, ['sales:view']);
    expect(await theirs.selling.read(order)).toMatchObject({ actions: [], nextTypes: [] });
    await platform.setPermissions(theirs.owner, ['sales:view', 'sales:create']);
    expect((await theirs.selling.read(order)).actions).toEqual(['copy']);
    expect((await theirs.selling.act(order, 'close')).status).toBe(403);
    expect((await theirs.selling.act(order, 'cancel', { reason: 'Hata' })).status).toBe(403);
    const paid = theirs.selling.bodyFrom(order, 'invoice', ['1'], {
      payment: { method: 'cash', amount: '1' },
    });
    expect((await theirs.selling.refusalOf(paid)).status).toBe(403);
  });
});
