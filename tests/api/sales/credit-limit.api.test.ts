import { exposureOf } from '../../../services/sales/src/credit/exposure';
import { usePlatform } from '../../support/platform';
import { DOCUMENTS, paperwork } from './paperwork';
import { DAY, failedChecks, openShop } from './shop';

const platform = usePlatform();

/** A customer whose limit is 1,000 lira. */
async function openAccount() {
  const { owner, service } = await openShop(platform);
  const customer = await owner.addParty('Çam Büfe', ['customer'], { creditLimit: '1000' });
  const selling = paperwork(owner, customer);
  const bodyOf = (type, amount, extra?) =>
    selling.bodyOf(type, [[service, '1', amount, { vatRate: '0' }]], extra);
  const sell = (...args: Parameters<typeof bodyOf>) => owner.post(DOCUMENTS, bodyOf(...args));
  return { owner, customer, selling, bodyOf, sell };
}

describe('a credit limit', () => {
  it('counts the balance and uninvoiced deliveries, and payments free it', async () => {
    const { owner, customer, selling, bodyOf, sell } = await openAccount();
    await sell('order', '5000');
    await sell('invoice', '600');
    const delivery = await sell('delivery', '400');
    expect(await selling.refusalOf(bodyOf('invoice', '0.01'))).toMatchObject({
      code: 'document/credit-limit',
      detail:
        'Çam Büfe için kredi limiti ₺0,01 aşılıyor. Limit ₺1.000,00; bakiye ₺600,00, faturalanmamış irsaliye ₺400,00, bu belge ₺0,01.',
    });

    await selling.convert(delivery, 'invoice');
    await sell('invoice', '250', { payment: { method: 'cash', amount: '250' } });
    await owner.post('/api/accounting/payments', {
      direction: 'in',
      partyId: customer.id,
      date: DAY,
      amount: '300',
    });
    await selling.cancel(await sell('invoice', '300'));
    await sell('invoice', '300');
    expect((await selling.refusalOf(bodyOf('delivery', '1'))).detail).toContain('bakiye ₺1.000,00');
  });

  it('counts a price that rises between the delivery note and its invoice', async () => {
    const { selling, bodyOf, sell } = await openAccount();
    const delivery = await sell('delivery', '100');
    const body = bodyOf('invoice', '1500');
    body.lines[0].source = { documentId: delivery.id, line: 0 };
    expect((await selling.refusalOf(body)).detail).toContain('irsaliye ₺100,00, bu belge ₺1.400,00');
  });

  it('counts a cheque until it is paid', async () => {
    const { owner, customer, selling, bodyOf, sell } = await openAccount();
    await sell('invoice', '1000');
    const cheque = { number: '004101', bank: 'Örnek Bankası', dueDate: '2026-05-05' };
    const payment = {
      direction: 'in',
      partyId: customer.id,
      date: DAY,
      amount: '700',
      method: 'cheque',
      cheque,
    };
    await owner.post('/api/accounting/payments', payment);
    expect((await selling.refusalOf(bodyOf('invoice', '1'))).detail).toContain(
      'bakiye ₺300,00, tahsil edilmemiş çek ₺700,00',
    );
    await sell('delivery', '50', { creditOverride: 'Eski müşteri' });
    expect(await owner.get(`/api/sales/parties/${customer.id}/credit`)).toEqual({
      limit: '1000.00',
      balance: '300.00',
      unclearedCheques: '700.00',
      uninvoiced: '50.00',
      remaining: '-50.00',
    });
  });

  it('holds under simultaneous sales', async () => {
    const { owner, bodyOf } = await openAccount();
    const replies = await Promise.all(
      Array.from({ length: 8 }, () => owner.send('POST', DOCUMENTS, bodyOf('invoice', '300'))),
    );
    expect(replies.map((reply) => reply.status).sort()).toEqual([201, 201, 201, 409, 409, 409, 409, 409]);
  });

  it('counts each invoice once, wherever in a shared commit accounting has got to', async () => {
    const { owner, customer, sell } = await openAccount();
    await Promise.all(Array.from({ length: 8 }, () => sell('invoice', '100')));
    const issues = await platform
      .collection('sales', 'outbox')
      .find({ companyId: owner.me.companyId, 'event.type': 'document.issued' })
      .sort({ seq: 1 })
      .toArray();
    expect(issues).toHaveLength(8);
    for (const [index, { seq }] of issues.entries()) {
      const booked = { balance: `${index + 1}00`, unclearedCheques: '0', salesApplied: seq };
      expect((await exposureOf(platform.contextOf('sales', owner), customer.id, booked)).balance).toBe(
        80000n,
      );
    }
  });

  it('is passed only with a reason and the permission, which the history records', async () => {
    const { owner, selling, bodyOf, sell } = await openAccount();
    const override = { creditOverride: 'Teminat mektubu alındı' };
    expect((await sell('invoice', '900', override)).creditOverride).toBeNull();

    const { history, creditOverride } = await selling.read(await sell('invoice', '600', override));
    expect(creditOverride).toBe('Teminat mektubu alındı');
    expect(history.at(-1)).toMatchObject({
      action: 'credit-limit.overridden',
      actor: 'Deneme Kullanıcı',
      summary: expect.stringMatching(/₺500,00 aşıldı.*Teminat mektubu alındı/),
    });

    await platform.setPermissions(owner, ['sales:view', 'sales:create', 'sales:edit']);
    expect((await selling.refusalOf(bodyOf('invoice', '1', override))).status).toBe(403);
  });

  it('does not stop selling while accounting is down, and the history says so', async () => {
    const { owner, selling, sell } = await openAccount();
    const invoice = await platform.whileDown('accounting', () => sell('invoice', '1500'));
    expect((await selling.read(invoice)).history.at(-1).action).toBe('credit-limit.unchecked');
    expect(await failedChecks(owner)).toEqual([]);
  });
});
