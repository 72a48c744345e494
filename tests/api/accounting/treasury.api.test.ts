import { exposureApi } from '@ta/contracts';
import { usePlatform } from '../../support/platform';
import { API } from './books';
import { of } from './documents';
import { openTreasury } from './treasury';

const platform = usePlatform();

let shop, customer, supplier;
beforeEach(async () => {
  shop = await openTreasury(platform);
  ({ customer, supplier } = shop);
});

describe('money accounts', () => {
  test('card takings wait in the POS, and reach the bank less its commission', async () => {
    const bank = await shop.openAccount('bank', 'İkinci banka');
    expect([shop.cash.code, shop.bank.code, shop.pos.code, bank.code]).toEqual([
      '100.01',
      '102.01',
      '108.01',
      '102.02',
    ]);
    await shop.pay('in', customer, '2025-03-01', '1000', { method: 'pos' });
    const transfer = await shop.transfer(shop.pos, bank, '2025-03-02', '1000', { commission: '24.50' });
    expect(await shop.entriesOf(transfer)).toEqual({
      'money-transfer': ['102.02 975.50 0.00', '653 24.50 0.00', '108.01 0.00 1000.00'],
    });
    expect(await shop.get(`/money-accounts/${shop.pos.id}/lines?sort=date`)).toMatchObject({
      items: [{ balance: '1000.00' }, { balance: '0.00' }],
    });

    await shop.reverse('transfers', transfer, '2025-03-03');
    expect([await shop.holds(shop.pos), await shop.holds(bank)]).toEqual(['1000.00', '0.00']);
    expect(await shop.balances()).toMatchObject({ 653: '0.00' });
    await shop.expectReconciled('2025-03-03');
  });

  test('an opening balance replaces the earlier one, and only an empty account is archived', async () => {
    const till = await shop.openAccount('cash', 'Şube kasası');
    const path = `/money-accounts/${till.id}`;
    for (const amount of ['500', '800']) await shop.post(`${path}/opening`, { date: '2025-01-01', amount });
    expect(await shop.balances()).toMatchObject({ 100: '800.00', 500: '-800.00' });
    expect((await shop.attempt(path, { isArchived: true }, 'PATCH')).detail).toContain('bakiyesi ₺800,00');

    const emptying = await shop.transfer(till, shop.bank, '2025-01-02', '800');
    await shop.owner.patch(API + path, { name: 'Eski kasa', isArchived: true });
    expect((await shop.get(`/accounts/${till.code}`)).name).toBe('Eski kasa');
    expect((await shop.get('/money-account-choices')).items).toHaveLength(3);
    const reversal = { date: '2025-01-03', reason: 'Hata' };
    expect((await shop.attempt(`/transfers/${emptying.id}/reverse`, reversal)).code).toBe(
      'money-account/archived',
    );
  });

  test('money taken while issuing goes to the chosen account, or the default if accounting could not check it', async () => {
    const bank = await shop.openAccount('bank', 'İkinci banka');
    const sell = (accountId) =>
      shop.tryIssuing('sale-invoice', customer, '2025-03-01', [of(shop.freight, '1', '100')], {
        payment: { method: 'bank', amount: '120', accountId },
      });
    await sell(bank.id);
    expect((await sell(shop.cash.id)).body.errors).toMatchObject([{ path: 'payment.accountId' }]);
    expect((await platform.whileDown('accounting', () => sell('unknown'))).status).toBe(201);
    await shop.expectReconciled('2025-03-01');
    expect([await shop.holds(bank), await shop.holds(shop.bank)]).toEqual(['120.00', '120.00']);
  });

  test('an expense splits its KDV off the typed total, and its reversal leaves the totals', async () => {
    const body = { date: '2025-03-01', description: 'Yakıt', amount: '100.05', vatRate: '20' };
    const expense = await shop.post('/expenses', { ...body, expenseAccount: '760', accountId: shop.bank.id });
    expect(await shop.entriesOf(expense)).toEqual({
      expense: ['760 83.38 0.00', '191 16.67 0.00', '102.01 0.00 100.05'],
    });
    await shop.post('/expenses', { ...body, amount: '110', vatRate: '10' });
    await shop.reverse('expenses', expense, '2025-03-02');
    expect(await shop.get('/expenses')).toMatchObject({ total: 2, totals: { net: '100.00', vat: '10.00' } });
    expect(await shop.balances()).toMatchObject({ 100: '-110.00', 102: '0.00', 191: '10.00', 770: '100.00' });
    await shop.expectReconciled('2025-03-02');
  });

  test('a reversed payment opens its invoice again from that day, once', async () => {
    const invoice = await shop.bill(customer, '2025-03-01', '500');
    const payment = await shop.pay('in', customer, '2025-03-05', '600');
    const reverseOn = (date) => shop.attempt(`/payments/${payment.id}/reverse`, { date, reason: 'Hata' });
    expect((await reverseOn('2025-03-04')).code).toBe('money/too-early');
    const replies = await Promise.all([reverseOn('2025-03-10'), reverseOn('2025-03-10')]);
    expect(replies.map(({ code }) => code).sort()).toEqual(['money/already-reversed', undefined]);

    expect([await shop.openOf(invoice), await shop.holds(shop.cash)]).toEqual(['500.00', '0.00']);
    expect((await shop.get('/payments')).totals.in).toBe('0.00');
    expect((await shop.get('/ageing?date=2025-03-09')).total).toBe('-100.00');
    await shop.expectReconciled('2025-03-09', '2025-03-10');
  });

  test('faulty input is refused with its cause, and nothing is written', async () => {
    const dollars = await shop.openAccount('bank', 'Dolar hesabı', 'USD');
    const stranger = await openTreasury(platform);
    await shop.post('/periods/2025-01/close');
    const date = '2025-03-01';
    const transfer = { date, fromId: shop.cash.id, toId: shop.bank.id, amount: '100' };
    const expense = { date, description: 'Çay', amount: '10', vatRate: '20' };
    const payment = { date, direction: 'in', partyId: customer.id, amount: '10' };
    for (const [path, body, says] of [
      ['/money-accounts', { kind: 'cash', name: 'MERKEZ KASA' }, 'adında bir hesap zaten var'],
      ['/transfers', { ...transfer, toId: shop.cash.id }, 'çıktığı hesaba aktarılamaz'],
      ['/transfers', { ...transfer, commission: '100' }, 'Komisyon, tutardan az'],
      ['/transfers', { ...transfer, toId: dollars.id }, 'giren USD tutarı gereklidir'],
      ['/transfers', { ...transfer, toId: stranger.bank.id }, 'bulunamadı'],
      ['/transfers', { ...transfer, date: '2025-01-31' }, 'kilitli'],
      ['/expenses', { ...expense, vatRate: '18' }, 'geçerli KDV oranları'],
      ['/expenses', { ...expense, expenseAccount: '600' }, 'masraf yazılabilecek bir hesap değil'],
      ['/expenses', { ...expense, accountId: dollars.id }, 'USD hesabıdır'],
      ['/expenses', { ...expense, date: '2025-01-31' }, 'kilitli'],
      ['/payments', { ...payment, method: 'cash', accountId: shop.bank.id }, 'Kasa türünde'],
      ['/payments', { ...payment, accountId: dollars.id }, 'kayıtlı USD kuru yok'],
      ['/payments', { ...payment, exchangeRate: '42' }, 'yalnızca dövizli işlemde'],
      [
        '/payments',
        { ...payment, currency: 'USD', amount: '999999999999', exchangeRate: '42' },
        'en fazla 12 basamak',
      ],
    ]) {
      expect((await shop.attempt(path, body)).detail).toContain(says);
    }
    expect(await shop.balances()).toEqual({});
  });
});

describe('cheques and notes', () => {
  const cheque = { number: '004101', bank: 'Örnek Bankası', dueDate: '2025-04-05' };
  const enter = (direction, party, method = 'cheque') =>
    shop.pay(direction, party, '2025-03-05', '18000', { method, cheque });
  const move = ({ id }, action, date, extra = {}) =>
    shop.attempt(`/cheques/${id}/moves`, { action, date, ...extra });
  const uncleared = async () =>
    (
      await platform
        .contextOf('sales', shop.owner)
        .call(exposureApi.getPartyExposure, { params: { id: customer.id } })
    ).unclearedCheques;

  test('one cheque pays only one supplier, and its bounce restores both debts', async () => {
    const other = await shop.owner.addParty('Meşe Toptan', ['supplier']);
    await shop.bill(customer, '2025-03-01', '30000');
    const bill = await shop.owe(supplier, '2025-03-01', '25000');
    const paper = await enter('in', customer);
    const parties = () => Promise.all([customer, supplier, other].map(shop.balanceOf));

    await move(paper, 'endorse', '2025-03-10', { partyId: supplier.id });
    expect((await move(paper, 'endorse', '2025-03-10', { partyId: other.id })).code).toBe(
      'cheque/wrong-state',
    );
    expect(await parties()).toEqual(['12000.00', '-7000.00', '0.00']);
    expect([(await shop.balances())[101], await uncleared()]).toEqual(['0.00', '18000.00']);

    expect((await move(paper, 'bounce', '2025-04-07')).history).toEqual([
      { state: 'portfolio', date: '2025-03-05', to: null },
      { state: 'endorsed', date: '2025-03-10', to: 'Çınar Toptan' },
      { state: 'bounced', date: '2025-04-07', to: null },
    ]);
    expect(await parties()).toEqual(['30000.00', '-25000.00', '0.00']);
    expect([await shop.openOf(bill), await shop.holds(shop.bank), await uncleared()]).toEqual([
      '25000.00',
      '0.00',
      '0.00',
    ]);
    await shop.expectReconciled('2025-03-09', '2025-03-10', '2025-04-07');
  });

  test('of two simultaneous endorsements one stands, and reversing it brings the cheque back', async () => {
    const other = await shop.owner.addParty('Meşe Toptan', ['supplier']);
    const paper = await enter('in', customer);
    const replies = await Promise.all(
      [supplier, other].map(({ id }) => move(paper, 'endorse', '2025-03-10', { partyId: id })),
    );
    expect(replies.map(({ code }) => code).sort()).toEqual(['cheque/wrong-state', undefined]);

    const reversal = { date: '2025-03-11', reason: 'Hata' };
    expect((await shop.attempt(`/payments/${paper.id}/reverse`, reversal)).code).toBe('cheque/wrong-state');
    const [endorsement] = (await shop.get('/payments?direction=out')).items;
    expect((await shop.reverse('payments', endorsement, '2025-03-11')).cheque.state).toBe('portfolio');
    expect((await shop.reverse('payments', paper, '2025-03-12')).cheque.state).toBe('cancelled');
    expect(await shop.balances()).toEqual({ 101: '0.00', 120: '0.00', 320: '0.00' });
    await shop.expectReconciled('2025-03-11', '2025-03-12');
  });

  test('a note at the bank is still an asset and a risk, and is collected into that bank', async () => {
    const bank = await shop.openAccount('bank', 'İkinci banka');
    const note = await enter('in', customer, 'note');
    await move(note, 'deposit', '2025-03-10', { accountId: bank.id });
    expect([(await shop.balances())[121], await uncleared()]).toEqual(['18000.00', '18000.00']);
    expect((await move(note, 'collect', '2025-03-09')).code).toBe('cheque/too-early');
    await move(note, 'collect', '2025-04-01');
    expect([await shop.holds(bank), await uncleared()]).toEqual(['18000.00', '0.00']);
    await shop.expectReconciled('2025-03-10', '2025-04-01');
  });

  test('a mistaken collection or clearing is undone, and the paper is where it was', async () => {
    const bank = await shop.openAccount('bank', 'İkinci banka');
    const paper = await enter('in', customer);
    expect((await move(paper, 'undo', '2025-03-10')).code).toBe('cheque/wrong-state');
    await move(paper, 'deposit', '2025-03-10', { accountId: bank.id });
    await move(paper, 'collect', '2025-04-05');
    expect(await move(paper, 'undo', '2025-04-06')).toMatchObject({ state: 'at-bank', depositedAt: bank.id });
    expect([await shop.holds(bank), await uncleared()]).toEqual(['0.00', '18000.00']);

    await move(paper, 'recall', '2025-04-06');
    await move(paper, 'endorse', '2025-04-07', { partyId: supplier.id });
    await move(paper, 'clear', '2025-04-08');
    expect((await move(paper, 'undo', '2025-04-08')).state).toBe('endorsed');
    await move(paper, 'bounce', '2025-04-09');
    expect(await shop.balances()).toEqual({ 101: '0.00', 102: '0.00', 120: '0.00', 320: '0.00' });
    await shop.expectReconciled('2025-04-05', '2025-04-06', '2025-04-09');
  });

  test("the company's own papers are a debt until they are paid or taken back", async () => {
    const bill = await shop.owe(supplier, '2025-03-01', '36000');
    const [own, note] = [await enter('out', supplier), await enter('out', supplier, 'note')];
    expect(await shop.balances()).toMatchObject({ 103: '-18000.00', 320: '0.00', 321: '-18000.00' });
    expect((await move(own, 'pay', '2025-04-04')).code).toBe('cheque/too-early');
    await move(own, 'pay', '2025-04-05');
    await move(note, 'return', '2025-04-06');
    expect(await shop.balances()).toMatchObject({ 102: '-18000.00', 103: '0.00', 321: '0.00' });
    expect(await shop.openOf(bill)).toBe('18000.00');
    await shop.expectReconciled('2025-04-04', '2025-04-06');
  });
});
