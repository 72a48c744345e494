import { AnalysisResult } from '@ta/contracts';
import { formatNumber, money, sum } from '@ta/domain';
import fc from 'fast-check';
import { composeReport } from './compose-report';
import { examine } from './figures/examine';

const TODAY = '2026-12-20';

async function reportOn(lines, type = 'auto', name = 'veri.csv') {
  const report = composeReport(
    await examine({ source: { name, bytes: Buffer.from(lines.join('\n')) }, today: TODAY }),
    type,
  );
  return {
    ...AnalysisResult.parse(report),
    figures: Object.fromEntries(report.key_metrics.map(({ metric, current }) => [metric, current])),
  };
}

const SALES = [
  'Tarih;Müşteri;İşlem;Tutar',
  '05.10.2026;Ak Gıda;Satış;1.200,50',
  '20.10.2026;Işık Ltd;Satış;799,50',
  '03.11.2026;AK GIDA;Satış;3.000,00',
  '15.11.2026;Işık Ltd;İade;500,00',
];

test.each([
  ['a kind column', SALES],
  [
    'English headers and a minus sign',
    [
      'Order Date,Customer,Sales Amount',
      '2026-10-05,A,"1,200.50"',
      '2026-10-20,B,799.5',
      '2026-11-03,A,3000',
      '2026-11-15,B,-500',
    ],
  ],
  [
    'a column of returns',
    ['Tarih;Satış;İade', '05.10.2026;1200,50;', '20.10.2026;799,50;0', '03.11.2026;3000;500'],
  ],
  [
    'month names',
    ['Ay;Tür;Tutar', 'Ekim;Satış;1200,50', 'Ekim;Satış;799,50', 'Kasım;Satış;3000', 'Kasım;İade;-500'],
  ],
  [
    'cancelled rows and purchases among them',
    [...SALES, '16.11.2026;Ak Gıda;İptal;900,00', '17.11.2026;Un AŞ;Alış;100,00'],
  ],
])('months, total and growth are computed, and a margin with no cost is not: %s', async (_, lines) => {
  const { figures, chart_data, data_sufficiency } = await reportOn(lines);
  expect(chart_data.datasets[0].data).toEqual(['2000.00', '2500.00']);
  expect(figures).toMatchObject({
    'Toplam satış': '4500.00',
    'Son dönem büyümesi': '25.00',
    'İade oranı': '10.00',
    'Brüt kâr marjı': null,
  });
  expect(data_sufficiency).toEqual({
    level: 'Kısmen yeterli',
    missing: ['Brüt kâr marjı hesaplanamadı: Maliyet sütunu yok.'],
  });
});

test('the total, the months and the customers add up to the same amount', () => {
  const row = fc.tuple(
    fc.integer({ min: 1, max: 11 }),
    fc.constantFrom('A', 'B', 'C'),
    fc.bigInt(-(10n ** 12n), 10n ** 12n),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      const lines = rows.map(
        ([month, name, amount]) => `01.${month}.2026;${name};${formatNumber(money.format(amount))}`,
      );
      const { figures, chart_data, more_charts } = await reportOn(['Tarih;Müşteri;Tutar', ...lines]);
      const total = sum(rows.map(([, , amount]) => amount));
      expect(figures['Toplam satış']).toBe(money.format(total));
      for (const { datasets } of chart_data ? [chart_data, ...more_charts] : [])
        expect(sum(datasets[0].data.map(money.parse))).toBe(total);
    }),
  );
});

test('one customer written two ways is one, and depending on it is a risk', async () => {
  const { figures, risks, key_metrics } = await reportOn(SALES, 'risk');
  expect(figures).toMatchObject({ 'Müşteri sayısı': '2', 'En büyük müşterinin payı': '93.34' });
  expect(risks[0]).toMatchObject({ risk: expect.stringContaining('Ak Gıda'), score: 6 });
  expect(key_metrics[0]).toMatchObject({ source: 'veri.csv: Tutar', reliability: 'Yüksek' });
});

test('the month that is not over is kept out of the growth', async () => {
  expect((await reportOn([...SALES, '02.12.2026;Ak Gıda;Satış;10,00'])).figures['Son dönem büyümesi']).toBe(
    '25.00',
  );
});

test('the amount is the net one, and the margin counts only rows with a cost', async () => {
  const { figures } = await reportOn([
    'Ürün;Miktar;Birim Maliyet;Net Satış;KDV Tutarı;Genel Toplam',
    'Un;2;30;100;20;120',
    'Yağ;1;90;100;20;120',
    'Bal;1;;500;100;600',
  ]);
  expect(figures).toMatchObject({ 'Toplam satış': '700.00', 'Brüt kâr': '50.00', 'Brüt kâr marjı': '25.00' });
});

test('currencies are never added together', async () => {
  const { key_metrics } = await reportOn(['Müşteri;Tutar;Para Birimi', 'A;100;TL', 'B;7;USD', 'C;50;TRY']);
  expect(key_metrics.filter(({ metric }) => metric === 'Toplam satış')).toMatchObject([
    { current: '150.00', unit: 'TRY' },
    { current: '7.00', unit: 'USD' },
  ]);
});

test('a stock list gives value, shortages and cover', async () => {
  const lines = [
    'Stok Adı;Mevcut Stok;Min. Stok;Alış Fiyatı;Aylık Satış',
    'Un;10;20;12,50;60',
    'Yağ;0;5;100;10',
    'Bal;90;5;2;30',
    'Tuz;5;1;1;0',
  ];
  expect((await reportOn(lines, 'stok')).figures).toEqual({
    'Ürün sayısı': '4',
    'Toplam stok miktarı': '105',
    'Tükenen ürün': '1',
    'Asgari stokun altındaki ürün': '2',
    'Stok değeri': '310.00',
    'Stok yeterlilik süresi (ortanca ürün)': '5',
    'İki haftada tükenecek ürün': '1',
    'Atıl ürün': '1',
  });
});

test('stock levels of different days are not added up', async () => {
  const { figures } = await reportOn([
    'Tarih;Ürün;Stok',
    '02.11.2026;Un;7',
    '01.11.2026;Un;10',
    '01.11.2026;Bal;1',
  ]);
  expect(figures['Toplam stok miktarı']).toBe('8');
});

test('what is overdue is aged from today', async () => {
  const { figures, chart_data } = await reportOn(
    ['Cari;Vade;Bakiye', 'A;20.12.2026;100', 'B;19.12.2026;200', 'B;01.01.2026;700'],
    'risk',
  );
  expect(figures).toMatchObject({ 'Açık bakiye': '1000.00', 'Vadesi geçen tutar': '900.00' });
  expect(chart_data.datasets[0].data).toEqual(['100.00', '200.00', '0.00', '0.00', '700.00']);
});

test("a target is the file's own, and gives the variance", async () => {
  const { key_metrics } = await reportOn(
    ['Temsilci;Hedef (TL);Gerçekleşen (TL)', 'A;600;300', 'B;400;450'],
    'performans',
  );
  expect(key_metrics[0]).toMatchObject({
    current: '750.00',
    target: '1000.00',
    variance: '-25.00',
    status: 'kötü',
  });
});

test('an outlier, a repeat and an unreadable amount are each pointed out', async () => {
  const rows = [100, 110, 120, 130, 140, 150, 160, 160, 99_000, 'yüz'].map(
    (amount) => `01.11.2026;A;${amount}`,
  );
  const { figures, insights, data_quality_score, sources } = await reportOn(['Tarih;Müşteri;Tutar', ...rows]);
  expect(figures).toMatchObject({ 'Olağan dışı kayıt': '1', 'Kayıt sayısı': '9' });
  expect(insights.map(({ text }) => text).join()).toMatch(
    /En büyüğü 10\. satırda.*1 satır bir başkasının aynısı/,
  );
  expect(sources[0].warnings).toEqual(['11. satır, Tutar: "yüz" sayı olarak okunamadı.']);
  expect(data_quality_score).toBe(80);
});

test('a type that the data cannot serve says what it lacks', async () => {
  expect((await reportOn(SALES, 'stok')).executive_summary).toMatch(
    /^Stok analizi için "Stok" .* gerekir.*₺4\.500,00/,
  );
});

test('prose is quoted, and nothing is computed from it', async () => {
  const report = await reportOn(['Yıl iyi geçti. Ciro 1.200 TL oldu.'], 'auto', 'not.txt');
  expect(report).toMatchObject({
    data_sufficiency: { level: 'Yetersiz' },
    data_quality_score: null,
    chart_data: null,
  });
  expect(report.insights.map(({ text }) => text)).toEqual(['Belgeden: “Ciro 1.200 TL oldu.”']);
  // 50, with 15 for a recommendation, 5 for the summary and 5 for next steps.
  expect(report.confidence_score).toBe(75);
});

test('a table in memory is analysed like a file', async () => {
  const columns = [{ header: 'Satış', kind: 'number', values: ['1.125', '2.0049999'] }];
  const table = { name: null, lines: [1, 2], columns, problems: [], notes: [] };
  const report = composeReport(await examine({ source: { name: 'Satışlar', table }, today: TODAY }), 'satis');
  expect(report.key_metrics[0]).toMatchObject({ metric: 'Toplam satış', current: '3.13' });
});

describe('a sheet as an owner keeps it', () => {
  test.each([
    [
      'a sale that awaits collection is a sale',
      ['Müşteri;Durum;Tutar', 'A;Tahsilat bekleniyor;100', 'B;İade edilmedi;20', 'C;İptal;5'],
      { 'Toplam satış': '120.00' },
    ],
    [
      'returns come off a list of purchases',
      ['Tür;Tutar', 'Alış;100', 'Alış;50', 'Alış iadesi;30'],
      { 'Toplam tutar': '120.00' },
    ],
    [
      'a bare cost that follows the unit price is per unit',
      ['Ürün;Adet;Satış Fiyatı;Maliyet', 'Çay;10;100;70', 'Un;2;50;40', 'Tuz;40;10;6'],
      { 'Brüt kâr': '480.00' },
    ],
    [
      "a bare cost that follows the amount is the row's",
      ['Ürün;Adet;Satış Fiyatı;Maliyet', 'Çay;1;100;30', 'Un;2;50;30', 'Tuz;3;10;9'],
      { 'Brüt kâr': '161.00' },
    ],
    [
      'the total column stands for its parts',
      ['Tarih;Nakit Satış;Kartlı Satış;Toplam', '01.10.2026;100;50;150', '02.10.2026;10;5;15'],
      { 'Toplam tutar': '165.00' },
    ],
    [
      'the stock is what remains, not what came in',
      ['Stok Adı;Stok Girişi;Stok Çıkışı;Kalan', 'Çay;100;90;10', 'Un;50;45;5'],
      { 'Toplam stok miktarı': '15' },
    ],
    [
      "a statement's running balance is not added up",
      ['Tarih;Vade;Borç;Alacak;Bakiye', '01.10.2026;01.11.2026;100;;100', '02.10.2026;02.11.2026;50;;150'],
      { 'Vadesi geçen tutar': null },
    ],
    [
      'nor is one beside a single column of amounts',
      ['Vade;Tutar;Bakiye', '01.11.2026;100;100', '02.11.2026;50;150', '03.11.2026;-20;130'],
      { 'Vadesi geçen tutar': null },
    ],
    [
      'a credit balance counts against the others',
      ['Cari;Bakiye;B/A', 'Ak;100;B', 'Ege;30;A'],
      { 'Açık bakiye': '70.00' },
    ],
    [
      'so does a column of them',
      ['Cari;Borç Bakiye;Alacak Bakiye', 'Ak;600;', 'Ege;;200'],
      { 'Açık bakiye': '400.00' },
    ],
    [
      'a ticked cancellation is left out',
      ['Müşteri;Tutar;İptal', 'Ak;100;Hayır', 'Ege;50;Evet'],
      { 'Toplam satış': '100.00' },
    ],
    [
      'sales are taken without tax',
      ['Alıcı;Ödenecek Tutar;Vergiler Hariç Tutar', 'Ak;120;100'],
      { 'Toplam satış': '100.00' },
    ],
    [
      'a list of open items is all open',
      ['Cari;Vade;Tutar;Durum', 'Ak;01.11.2026;100;Açık', 'Ege;01.01.2027;50;Açık'],
      { 'Vadesi geçen tutar': '100.00' },
    ],
    [
      'a payment status says what is open',
      ['Müşteri;Vade;Tutar;Ödeme Durumu', 'Ak;01.11.2026;100;Ödendi', 'Ege;01.11.2026;30;Ödenmedi'],
      { 'Vadesi geçen tutar': '30.00' },
    ],
    [
      'the months of two years stay apart',
      ['Yıl;Ay;Ciro', '2025;Ocak;500', '2025;Aralık;100', '2026;Ocak;150'],
      { 'Ocak 2026 toplamı': '150.00', 'Son dönem büyümesi': '50.00' },
    ],
    [
      'tax lines and an average under the table are no sales',
      [
        'Ürün;Birim;Tutar',
        'Çay;kg;100',
        'Un;kg;50',
        'Tuz;kg;30',
        ';Ara Toplam;180',
        ';KDV %20;36',
        ';Genel Toplam;216',
        'Ortalama;;60',
      ],
      { 'Toplam tutar': '180.00' },
    ],
    [
      "nor are a customer's subtotals",
      ['Müşteri;Ürün;Döviz;Tutar', 'Ak;Çay;TL;100', 'Ak;Un;TL;50', 'Ak Toplamı;;TL;150', 'Ege;Un;TL;5'],
      { 'Toplam satış': '155.00' },
    ],
    [
      'one amount in dollars is left out, and does not make dollars of the rest',
      ['Müşteri;Tutar', 'Ak;100', 'Ege;$50', 'Su;20'],
      { 'Toplam satış': '120.00' },
    ],
  ])('%s', async (_, lines, figures) => expect((await reportOn(lines)).figures).toMatchObject(figures));

  test.each([
    ['Yalnızca "Ocak Satış" sütunu', ['Ürün;Ocak Satış;Şubat Satış', 'Çay;100;50', 'Un;10;5']],
    ['"İskonto %" bu toplamdan düşülmedi', ['Ürün;Adet;Fiyat;İskonto %', 'Çay;2;50;10', 'Un;1;5;0']],
    ['Son kayıt 03.11.2026 tarihli', ['Tarih;Ciro', '05.10.2026;90', '30.10.2026;80', '03.11.2026;20']],
  ])('the summary says what a figure leaves out: %s', async (caution, lines) =>
    expect((await reportOn(lines)).executive_summary).toContain(caution),
  );
});
