import { countsOf, importFile, upload, uploadOk } from '../../support/imports';
import { usePlatform } from '../../support/platform';
import { API } from './books';
import { openTreasury } from './treasury';

// Each file is read in a process of its own, which is slow to start on a busy machine.
const TIMEOUT_MS = 240_000;

const platform = usePlatform();

const DAY = '2024-12-31';
const PATHS = {
  stock: '/api/products/imports/opening-stock',
  balances: `${API}/imports/party-balances`,
  invoices: `${API}/imports/open-invoices`,
  cheques: `${API}/imports/cheques`,
  trialBalance: `${API}/imports/trial-balance`,
};

const filesOf = ({ tea }) => ({
  trialBalance: `Hesap Kodu;Hesap Adı;Borç Bakiye;Alacak Bakiye
1;DÖNEN VARLIKLAR;56.600,00;
100;KASA;800,00;
100.01;Merkez kasa;800,00;
101;ALINAN ÇEKLER;4.000,00;
103;VERİLEN ÇEKLER;;3.000,00
120;ALICILAR;48.000,00;
120.01.001;Işık Market;12.000,00;
120.02.001;Berlin GmbH;36.000,00;
153;TİCARİ MALLAR;6.300,00;
190;DEVREDEN KDV;500,00;
254;TAŞITLAR;60.000,00;
257;BİRİKMİŞ AMORTİSMANLAR;;12.000,00
300.01;Banka kredisi;;20.000,00
320;SATICILAR;;7.000,00
500;SERMAYE;;50.000,00
590;DÖNEM NET KÂRI;;27.600,00
;Ara toplam;;27.600,00
;GENEL TOPLAM;119.600,00;119.600,00`,
  balances: `Cari Ünvanı;Borç;Alacak;Döviz;Kur
IŞIK MARKET;12.000,00;;;
Çınar Toptan;;7.000,00;TL;
Berlin GmbH;1.000,00;;EUR;36`,
  invoices: `Cari;Fatura No;Fatura Tarihi;Vade;Kalan;Döviz;Kur
Işık Market;A1;15.10.2024;15.11.2024;5.000,00;;
Işık Market;A2;30.12.2024;30.01.2025;4.000,00;;
Berlin GmbH;E1;15.12.2024;15.02.2025;1.000,00;EUR;36
Çınar Toptan;T9;20.12.2024;20.01.2025;7.000,00;;`,
  cheques: `Cari;Tür;Çek No;Banka;Vade;Tutar
Işık Market;Müşteri çeki;004101;Ziraat;10.01.2025;2.500,00
Işık Market;Müşteri çeki;004102;Ziraat;20.01.2025;1.500,00
Çınar Toptan;Kendi çekimiz;900001;Vakıfbank;25.01.2025;3.000,00`,
  stock: `Stok Kodu;Depo;Miktar;Birim Maliyet
${tea.code};;100;40
${tea.code};Şube;50;46`,
});

const OPENING = {
  100: '800.00',
  101: '4000.00',
  103: '-3000.00',
  120: '48000.00',
  153: '6300.00',
  190: '500.00',
  254: '60000.00',
  257: '-12000.00',
  300: '-20000.00',
  320: '-7000.00',
  500: '-50000.00',
  570: '-27600.00',
};

async function openNewcomer() {
  const shop = await openTreasury(platform);
  const { owner } = shop;
  const berlin = await owner.addParty('Berlin GmbH');
  await owner.post('/api/products/warehouses', { name: 'Şube' });
  const files = filesOf(shop);
  return {
    ...shop,
    berlin,
    files,
    setDate: (date) => shop.attempt('/moving-in/date', { date }, 'PUT'),
    bring: async (name, file = files[name]) => countsOf(await importFile(owner, PATHS[name], file)),
    entryCount: async () => (await shop.get('/journal-entries')).total,
    async closing(date) {
      const { rows } = await shop.get(`/trial-balance?to=${date}`);
      return Object.fromEntries(
        rows.flatMap(({ code, closing }) => (closing === '0.00' ? [] : [[code, closing]])),
      );
    },
    async differences() {
      const { accounts } = await shop.get('/moving-in');
      return Object.fromEntries(
        accounts.flatMap(({ code, difference }) => (difference === '0.00' ? [] : [[code, difference]])),
      );
    },
    async openItemsOf({ id }) {
      const { items } = await shop.get(`/parties/${id}/open-items`);
      return items.map(({ source, open }) => `${source.number} ${open}`);
    },
  };
}

test(
  'a company moves in from five files, trades on them, mends two, and closes its year',
  async () => {
    const shop = await openNewcomer();
    const { owner, customer, berlin, tea, files, bring, post } = shop;
    expect((await upload(owner, PATHS.stock, files.stock)).body.code).toBe('moving-in/no-date');
    await shop.setDate(DAY);

    await bring('trialBalance');
    expect(await bring('balances')).toEqual([3, 0, 0, 0]);
    const missing = { 100: '800.00', 101: '4000.00', 103: '-3000.00', 153: '6300.00' };
    expect(await shop.differences()).toEqual({ ...missing, 500: '-8100.00' });
    const { reminders } = await shop.get('/periods/2024-12/review');
    expect(reminders.find(({ name }) => name === 'opening-balances').count).toBe(4);
    await shop.expectReconciled(DAY);

    for (const name of ['invoices', 'cheques', 'stock']) await bring(name);
    await post(`/money-accounts/${shop.cash.id}/opening`, { date: DAY, amount: '800' });
    expect([await shop.closing(DAY), await shop.differences()]).toEqual([OPENING, {}]);
    expect(await shop.openItemsOf(customer)).toEqual(['A1 5000.00', 'Devir 3000.00', 'A2 4000.00']);
    expect(await shop.get('/ageing?date=2025-01-02')).toMatchObject({
      overdue: '8000.00',
      notDue: '40000.00',
    });

    const entries = await shop.entryCount();
    for (const name of Object.keys(PATHS)) expect((await bring(name)).slice(0, 2)).toEqual([0, 0]);
    expect(await shop.entryCount()).toBe(entries);
    expect((await shop.setDate('2024-11-30')).code).toBe('moving-in/date-in-use');

    await shop.pay('in', customer, '2025-01-05', '6000');
    await shop.pay('in', berlin, '2025-01-06', '1000', { currency: 'EUR', exchangeRate: '38' });
    const [first, second, own] = (await shop.get('/cheques?sort=dueDate')).items;
    await post(`/cheques/${first.id}/moves`, { action: 'collect', date: '2025-01-10' });
    await post(`/cheques/${second.id}/moves`, { action: 'bounce', date: '2025-01-20' });
    await post(`/cheques/${own.id}/moves`, { action: 'pay', date: '2025-01-25' });
    const sale = await owner.sell(customer, '2025-01-26', [[tea, '90', '100']], { dueDate: '2025-02-26' });

    // The branch's tea cost 49, so the average is 43; and A1 was 4,500, which leaves 500 more in the balance.
    expect(await bring('stock', files.stock.replace(';46', ';49'))).toEqual([0, 1, 1, 0]);
    expect(await bring('invoices', files.invoices.replace('5.000,00', '4.500,00'))).toEqual([0, 1, 3, 0]);
    expect(await shop.openItemsOf(customer)).toEqual([
      'Devir 2000.00',
      '004102 1500.00',
      'A2 4000.00',
      `${sale.number} 10800.00`,
    ]);
    expect(await shop.differences()).toEqual({ 153: '-150.00', 500: '150.00' });
    await bring(
      'trialBalance',
      files.trialBalance.replace('6.300,00', '6.450,00').replace('27.600,00', '27.750,00'),
    );
    expect(await shop.differences()).toEqual({});

    const refusalOf = async (name, file) => (await uploadOk(owner, PATHS[name], file)).refusals[0];
    expect(await refusalOf('stock', files.stock.replace(';100;', ';80;'))).toMatchObject({
      row: 2,
      column: 'Miktar',
    });
    expect((await refusalOf('cheques', files.cheques.replace('2.500', '2.600'))).message).toContain(
      'işlem gördüğü',
    );

    expect(await shop.closing('2025-01-31')).toEqual({
      ...OPENING,
      101: undefined,
      103: undefined,
      100: '44800.00',
      102: '-500.00',
      120: '18300.00',
      153: '2580.00',
      391: '-1800.00',
      570: '-27750.00',
      600: '-9000.00',
      621: '3870.00',
      646: '-2000.00',
    });
    const figuresOf = async (path) =>
      Object.fromEntries(
        (await shop.get(path)).parts.flatMap(({ rows }) => rows.map((row) => [row.key, row.current.amount])),
      );
    const cashFlow = await figuresOf('/cash-flow?from=2024-12-01&to=2025-01-31');
    expect(cashFlow).toMatchObject({ 'brought-in': '800.00', change: '43500.00', closing: '44300.00' });
    expect(await figuresOf(`/balance-sheet?date=${DAY}`)).toMatchObject({
      assets: '104750.00',
      liabilities: '104750.00',
    });
    const { proposals } = await shop.get('/periods/2025-01/entries');
    expect(proposals.find(({ kind }) => kind === 'vat-offset').outcome).toBe('Ödenecek KDV ₺1.300,00');
    expect((await shop.get('/vat-summary?month=2025-01')).result).toMatchObject({
      broughtForward: '500.00',
      payable: '1300.00',
    });

    await post('/periods/2024-12/close');
    expect((await post('/years/2024/close')).result).toBe('0.00');
    await shop.expectReconciled('2025-01-31');

    const locked = await shop.entryCount();
    for (const name of Object.keys(PATHS)) {
      const { body } = await upload(owner, `${PATHS[name]}?commit=true`, files[name]);
      expect([name, body.code]).toEqual([name, 'period/locked']);
    }
    expect((await shop.attempt('/moving-in/withdraw', { kind: 'invoice' })).code).toBe('period/locked');
    expect(await shop.entryCount()).toBe(locked);
  },
  TIMEOUT_MS,
);

test(
  'the opposite order gives the same books, faulty rows are named, and all can be taken back',
  async () => {
    const shop = await openNewcomer();
    const { owner, customer, tea, files, bring, post } = shop;
    await shop.setDate(DAY);
    await post(`/money-accounts/${shop.cash.id}/opening`, { date: DAY, amount: '800' });
    await bring('cheques', files.cheques.replace('2.500', '9.500'));
    for (const name of Object.keys(files).reverse()) await bring(name);
    expect(await shop.closing(DAY)).toEqual(OPENING);

    const faulty = `Cari;Fatura No;Tarih;Kalan;Döviz
Bilinmeyen Ltd;X1;01.12.2024;10;
Işık Market;X2;02.01.2025;10;
Işık Market;X3;01.12.2024;10;USD
Işık Market;X4;01.12.2024;-10;
Işık Market;X5;01.12.2024;3.400,00;
Işık Market;X5;01.12.2024;10;`;
    const { refusals } = await importFile(owner, PATHS.invoices, faulty);
    expect(refusals.map(({ row, column }) => `${row} ${column}`)).toEqual([
      '2 Cari',
      '3 Tarih',
      '4 Kur',
      '5 Kalan',
      '7 Fatura No',
    ]);
    const paidOff = 'Cari;Fatura No;Genel Toplam;Kalan\nIşık Market;Y1;90,00;-\nIşık Market;Y2;90,00;40,00';
    expect((await upload(owner, PATHS.invoices, paidOff)).body).toMatchObject({
      created: 1,
      refusals: [{ row: 2, column: 'Kalan' }],
    });
    expect((await shop.get('/moving-in')).overInvoiced).toMatchObject([
      { partyId: customer.id, excess: '400.00' },
    ]);
    expect(await shop.openItemsOf(customer)).toEqual(['A1 4600.00', 'X5 3400.00', 'A2 4000.00']);
    const [extra] = (await shop.get('/moving-in/items?q=X5')).items;
    await post(`/moving-in/items/${extra.id}/withdraw`);
    expect(await shop.openItemsOf(customer)).toEqual(['A1 5000.00', 'Devir 3000.00', 'A2 4000.00']);

    const unbalanced = await upload(
      owner,
      `${PATHS.trialBalance}?commit=true`,
      files.trialBalance.replace(';500,00', ';501,00'),
    );
    expect(unbalanced.body.detail).toContain('fark ₺1,00');

    for (const kind of ['balance', 'cheque', 'trial-balance', 'invoice'])
      await post('/moving-in/withdraw', { kind });
    await bring('stock', `Stok Kodu;Depo;Miktar\n${tea.code};;0\n${tea.code};Şube;0`);
    expect(await shop.closing(DAY)).toEqual({ 100: '800.00', 500: '-800.00' });
    await shop.expectReconciled(DAY);
    expect(await shop.setDate('2024-11-30')).toEqual({ ok: true });
  },
  TIMEOUT_MS,
);

test(
  'a party that is customer and supplier keeps a balance as each, and a sale and a purchase of one number',
  async () => {
    const shop = await openNewcomer();
    const { owner, bring } = shop;
    const both = await owner.addParty('Takas Ltd', ['customer', 'supplier']);
    await shop.setDate(DAY);
    await bring('balances', 'Müşteri;Borç;Alacak\nTakas Ltd;1.000,00;');
    const invoices = 'Cari;Tür;Fatura No;Kalan\nTakas Ltd;Satış;7;600,00\nTakas Ltd;Alış;7;300,00';
    expect(await bring('invoices', invoices)).toEqual([2, 0, 0, 0]);
    const { changes } = await importFile(owner, PATHS.balances, 'Tedarikçi;Borç;Alacak\nTakas Ltd;;500,00');
    expect(changes[0].detail).toBe('₺500,00 borcunuz; önceki ₺1.000,00 alacağınız ayrıca duruyor');
    expect(await shop.closing(DAY)).toEqual({ 120: '1000.00', 320: '-500.00', 500: '-500.00' });
    expect((await shop.openItemsOf(both)).sort()).toEqual(['7 600.00', 'Devir 400.00']);

    // A zero has no side, so it must say which balance it is.
    const mended = 'Cari;Cari türü;Bakiye\nTakas Ltd;;0\nTakas Ltd;Tedarikçi;-300\nTakas Ltd;;1000';
    expect(await bring('balances', mended)).toEqual([0, 1, 1, 1]);
    expect(await shop.closing(DAY)).toEqual({ 120: '1000.00', 320: '-300.00', 500: '-700.00' });
    await shop.expectReconciled(DAY);
  },
  TIMEOUT_MS,
);

test(
  'an import cannot recost a locked month, and comes in on an open day instead',
  async () => {
    const { owner, supplier, customer, tea, post, setDate, bring, balances } = await openNewcomer();
    const file = `Stok Kodu;Miktar;Birim Maliyet\n${tea.code};10;130`;
    await owner.buy(supplier, '2025-11-05', [[tea, '10', '100']]);
    await owner.sell(customer, '2025-11-20', [[tea, '4', '150']]);
    await setDate('2025-11-12');
    await post('/periods/2025-11/close');

    expect((await upload(owner, `${PATHS.stock}?commit=true`, file)).body.code).toBe('period/locked');
    expect((await setDate('2025-11-13')).code).toBe('period/locked');
    await setDate('2025-12-10');
    await bring('stock', file);
    expect((await balances('?from=2025-11-01&to=2025-11-30'))[621]).toBe('400.00');
    const { stock } = await owner.get(`/api/products/items/${tea.id}`);
    expect([Number(stock.quantity), stock.value]).toEqual([16, '1900.00']);
  },
  TIMEOUT_MS,
);
