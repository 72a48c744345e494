import { usePlatform } from '../../support/platform';
import { announced, column, DOCUMENTS, paperwork } from './paperwork';
import { balanceOf, DAY, failedChecks, openShop } from './shop';

const platform = usePlatform();

async function openTrade(options?) {
  const shop = await openShop(platform, options);
  const { owner, customer, supplier, goods } = shop;
  return {
    ...shop,
    selling: paperwork(owner, customer),
    buying: paperwork(owner, supplier, 'purchase'),
    /** The books reconcile, and the stock's quantity and value and the party's balance are as given. */
    async expectBooks(party, expected) {
      expect(await failedChecks(owner)).toEqual([]);
      const { stock } = await owner.get(`/api/products/items/${goods.id}`);
      expect([stock.quantity, stock.value, await balanceOf(owner, party)]).toEqual(expected);
    },
    async accounts() {
      const { rows } = await owner.get('/api/accounting/trial-balance?from=2026-01-01&to=2099-12-31');
      return Object.fromEntries(
        rows.filter((row) => Number(row.balance)).map((row) => [row.code, row.balance]),
      );
    },
    pay: (party, direction, amount) =>
      owner.post('/api/accounting/payments', {
        direction,
        partyId: party.id,
        date: DAY,
        amount,
        method: 'cash',
      }),
  };
}

describe('the books reconcile at every step', () => {
  it('from quote through two part deliveries, invoice and part payment to return', async () => {
    const { selling, customer, goods, expectBooks, pay } = await openTrade({ stock: '20' });
    const quote = await selling.issue('quote', [[goods, '10', '150']]);
    const order = await selling.convert(quote, 'order');
    await expectBooks(customer, ['20', '2000.00', '0.00']);

    await selling.take(order, 'delivery', ['4']);
    await expectBooks(customer, ['16', '1600.00', '0.00']);
    expect(column(await selling.convert(order, 'delivery'), 'quantity')).toEqual(['6']);
    await expectBooks(customer, ['10', '1000.00', '0.00']);

    const invoice = await selling.convert(order, 'invoice');
    await expectBooks(customer, ['10', '1000.00', '1800.00']);
    await pay(customer, 'in', '500.00');
    await expectBooks(customer, ['10', '1000.00', '1300.00']);
    await selling.take(invoice, 'return', ['1', '2']);
    await expectBooks(customer, ['13', '1300.00', '760.00']);

    const { chain, lineProgress, nextTypes } = await selling.read(order);
    expect(chain.map((link) => link.type)).toEqual([
      'quote',
      'order',
      'delivery',
      'delivery',
      'invoice',
      'return',
    ]);
    expect(lineProgress).toEqual([{ delivered: '10', invoiced: '10', returned: '3', remaining: '0' }]);
    expect(nextTypes).toEqual([]);
  });

  it('from purchase order through two receipts, invoice and part payment to return', async () => {
    const { buying, supplier, goods, expectBooks, pay } = await openTrade();
    const order = await buying.convert(await buying.issue('quote', [[goods, '10', '100']]), 'order');
    await expectBooks(supplier, ['0', '0.00', '0.00']);

    await buying.take(order, 'delivery', ['4']);
    await expectBooks(supplier, ['4', '400.00', '0.00']);
    await buying.convert(order, 'delivery');
    await expectBooks(supplier, ['10', '1000.00', '0.00']);

    const invoice = await buying.convert(order, 'invoice');
    await expectBooks(supplier, ['10', '1000.00', '-1200.00']);
    await pay(supplier, 'out', '500.00');
    await expectBooks(supplier, ['10', '1000.00', '-700.00']);
    await buying.take(invoice, 'return', [null, '3']);
    await expectBooks(supplier, ['7', '700.00', '-340.00']);
  });

  it('when received goods are invoiced in parts, at another price', async () => {
    const { owner, buying, goods } = await openTrade();
    const receipt = await buying.issue('delivery', [[goods, '1', '100', { unit: 'CT', unitFactor: '3' }]]);
    const cleared = [];
    for (const unitPrice of ['30', '35', '40']) {
      const invoice = await buying.take(receipt, 'invoice', [{ quantity: '1', unit: 'C62', unitPrice }]);
      cleared.push(...column(invoice, 'receivedValue'));
      expect(await failedChecks(owner)).toEqual([]);
    }
    expect(cleared).toEqual(['33.33', '33.34', '33.33']);
  });

  it('while whole chains are cancelled, which leaves every account at zero', async () => {
    const { owner, selling, buying, customer, goods, expectBooks, accounts } = await openTrade();
    const receipt = await buying.issue('delivery', [[goods, '10', '100']]);
    const bill = await buying.convert(receipt, 'invoice');
    const sentBack = await buying.take(bill, 'return', ['1']);
    const delivery = await selling.issue('delivery', [[goods, '6', '150']]);
    const invoice = await selling.convert(delivery, 'invoice');
    const direct = await selling.issue('invoice', [[goods, '2', '150']]);
    const cameBack = await selling.take(invoice, 'return', ['2']);

    for (const document of [cameBack, direct, invoice, delivery, sentBack, bill, receipt]) {
      await selling.cancel(document);
      expect(await failedChecks(owner)).toEqual([]);
    }
    await expectBooks(customer, ['0', '0.00', '0.00']);
    expect(await accounts()).toEqual({});
  });
});

describe('a sales return', () => {
  it('names the delivery whose move it undoes, and how much was undone before', async () => {
    const { owner, selling, goods, service } = await openTrade({ stock: '5' });
    const delivery = await selling.issue('delivery', [
      [service, '1', '50'],
      [goods, '5', '150'],
    ]);
    await selling.take(await selling.take(delivery, 'invoice', [null, '2']), 'return', ['2']);
    await selling.take(await selling.take(delivery, 'invoice', [null, '3']), 'return', ['1']);

    const events = await announced(platform, owner, 'document.issued');
    expect(events.slice(-2).map((event) => event.goods)).toMatchObject([
      [],
      [
        {
          flow: 'in',
          quantity: '1',
          undoes: { documentId: delivery.id, line: 1, quantity: '5', undoneBefore: '2' },
        },
      ],
    ]);
  });
});

describe('goods that have been sold', () => {
  it('cannot go back to the supplier, by return or by cancellation', async () => {
    const { selling, buying, supplier, goods, service, expectBooks } = await openTrade();
    const bill = await buying.issue('invoice', [
      [service, '1', '50'],
      [goods, '5', '100'],
    ]);
    await selling.issue('delivery', [[goods, '4', '150']]);

    const refusal = await buying.refusalOf(buying.bodyFrom(bill, 'return', ['1', '2']));
    expect([refusal.code, refusal.errors[0].path]).toEqual(['stock/insufficient', 'lines.1.quantity']);
    expect((await buying.act(bill, 'cancel', { reason: 'Hata' })).body.code).toBe('stock/insufficient');
    await expectBooks(supplier, ['1', '100.00', '-660.00']);
  });
});

describe('an invoice', () => {
  it('with withholding leaves the seller owing only the rest of the KDV', async () => {
    const { selling, service, accounts } = await openTrade();
    const { totals } = await selling.issue('invoice', [[service, '1', '20000', { withholdingCode: '624' }]]);
    expect(totals).toEqual({ net: '20000.00', vat: '4000.00', withheld: '800.00', payable: '23200.00' });
    expect(await accounts()).toEqual({ 120: '23200.00', 391: '-3200.00', 600: '-20000.00' });
  });

  it("in foreign currency and the product's own packs is booked in lira and pieces", async () => {
    const { owner, buying, supplier, goods, expectBooks } = await openTrade();
    await owner.patch(`/api/products/items/${goods.id}`, { otherUnits: [{ unit: 'CT', factor: '12' }] });
    const lines = [[goods, '2', '50', { unit: 'CT', vatRate: '0' }]];
    await buying.issue('invoice', lines, { currency: 'USD', exchangeRate: '42.1235' });
    await expectBooks(supplier, ['24', '4212.35', '-4212.35']);
  });

  it('for an expense is charged to the chosen account', async () => {
    const { owner, buying, accounts } = await openTrade();
    const lines = [{ account: '760', description: 'Katalog baskısı', quantity: '1', unitPrice: '1000' }];
    await buying.issue('invoice', [], { lines });
    expect(await accounts()).toEqual({ 191: '200.00', 320: '-1200.00', 760: '1000.00' });
    expect(await failedChecks(owner)).toEqual([]);
  });

  it('takes its payment as it is issued, which stays as credit if it is cancelled', async () => {
    const { owner, selling, customer, goods, expectBooks } = await openTrade({ stock: '5' });
    const draft = await selling.issue('invoice', [[goods, '2', '150']], { issue: false });
    await owner.post(`${DOCUMENTS}/${draft.id}/issue`, { payment: { method: 'cash', amount: '300' } });
    await expectBooks(customer, ['3', '300.00', '60.00']);
    await selling.cancel(draft);
    await expectBooks(customer, ['5', '500.00', '-300.00']);
  });
});
