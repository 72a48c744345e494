import { purchase, sale } from '../../support/client';
import { usePlatform } from '../../support/platform';
import { DAY, INVOICES, openShop } from './shop';

const platform = usePlatform();
const column = (invoice, name) => invoice.lines.map((line) => line[name]);

describe('invoice figures', () => {
  it('keep the typed total when prices include KDV', async () => {
    const { owner, customer, service } = await openShop(platform);
    const inclusive = { pricesIncludeVat: true };

    const one = await owner.sell(customer, DAY, [[service, '1', '100.05']], inclusive);
    expect(one.totals).toEqual({ net: '83.38', vat: '16.67', withheld: '0.00', payable: '100.05' });

    const three = await owner.sell(customer, DAY, Array(3).fill([service, '1', '10.00']), inclusive);
    expect(column(three, 'net')).toEqual(['8.34', '8.33', '8.33']);
    expect(three.totals).toMatchObject({ net: '25.00', vat: '5.00', payable: '30.00' });
  });

  it('share a document discount over mixed rates before tax', async () => {
    const { owner, customer, service } = await openShop(platform);
    const lines = [
      [service, '1', '1000'],
      [service, '1', '500', { vatRate: '10' }],
      [service, '1', '250', { vatRate: '1.00' }],
    ];
    const invoice = await owner.sell(customer, DAY, lines, { discount: '100.00' });
    expect(column(invoice, 'net')).toEqual(['942.86', '471.43', '235.71']);
    expect(column(invoice, 'vat')).toEqual(['188.57', '47.14', '2.36']);
    expect(invoice.vatByRate.map((group) => group.rate)).toEqual(['20', '10', '1']);
    expect(invoice.totals).toMatchObject({ vat: '238.07', payable: '1888.07' });
    expect(await owner.get(`${INVOICES}/${invoice.id}`)).toEqual(invoice);
  });

  it('chain line discounts, and leave withheld KDV out of the payable amount', async () => {
    const { owner, customer, service } = await openShop(platform);
    const chained = await owner.sell(customer, DAY, [[service, '10', '100', { discountRates: ['10', '5'] }]]);
    expect(chained.totals.net).toBe('855.00');

    const freight = await owner.sell(customer, DAY, [[service, '1', '20000', { withholdingCode: '624' }]]);
    expect(freight.totals).toEqual({
      net: '20000.00',
      vat: '4000.00',
      withheld: '800.00',
      payable: '23200.00',
    });
  });

  it("use the product's rate as it was on the invoice's date", async () => {
    const { owner, customer, service } = await openShop(platform);
    const rateOn = async (date) =>
      (await owner.sell(customer, date, [[service, '1', '100']])).lines[0].vatRate;
    expect([await rateOn('2023-07-09'), await rateOn('2023-07-10')]).toEqual(['18', '20']);
  });

  it('accept a line without KDV, with or without its exemption code', async () => {
    const { owner, customer, service } = await openShop(platform);
    const invoice = await owner.sell(customer, DAY, [
      [service, '1', '100', { vatRate: '0' }],
      [service, '1', '100', { vatRate: '0', exemptionCode: '302' }],
    ]);
    expect(column(invoice, 'exemptionCode')).toEqual([null, '302']);
    expect(invoice.totals.payable).toBe('200.00');
  });
});

describe('a faulty invoice', () => {
  it('is refused at the field, and takes no number', async () => {
    const { owner, customer, supplier, service } = await openShop(platform);
    const line = [service, '1', '100'];
    const withLine = (more) => sale(customer, DAY, [line, [...line, more]]);

    for (const [body, path, message] of [
      [withLine({ vatRate: '18' }), 'lines.1.vatRate', '10.03.2026 tarihinde %18 KDV yok'],
      [withLine({ quantity: '0' }), 'lines.1.quantity', 'sıfırdan büyük'],
      [withLine({ productId: 'missing' }), 'lines.1.productId', '2. satırdaki ürün bulunamadı'],
      [withLine({ withholdingCode: '999' }), 'lines.1.withholdingCode', 'tanınmıyor'],
      [withLine({ withholdingCode: '624', vatRate: '0' }), 'lines.1.withholdingCode', 'uygulanamaz'],
      [withLine({ exemptionCode: '999', vatRate: '0' }), 'lines.1.exemptionCode', 'tanınmıyor'],
      [withLine({ exemptionCode: '351' }), 'lines.1.exemptionCode', 'yalnızca'],
      [withLine({ discountRates: ['101'] }), 'lines.1.discountRates.0', 'en fazla %100'],
      [withLine({ quantity: '999999999', unitPrice: '9999999999' }), 'lines', 'toplamı en fazla'],
      [sale(customer, DAY, []), 'lines', 'en az bir satır'],
      [sale(customer, DAY, Array(1001).fill(line)), 'lines', '1.000 satır'],
      [sale(customer, DAY, [line], { discount: '100.01' }), 'discount', '₺100,00'],
      [sale(customer, DAY, [line], { dueDate: '2026-03-09' }), 'dueDate', 'önce olamaz'],
      [sale(customer, '2026-02-30', [line]), 'date', 'Geçerli bir tarih'],
      [sale({ id: 'missing' }, DAY, [line]), 'partyId', 'cari bulunamadı'],
      [sale(supplier, DAY, [line]), 'partyId', 'Ege Toptan cari kartında "Müşteri" işaretli değil'],
      [purchase(customer, DAY, [line]), 'partyId', '"Tedarikçi" işaretli değil'],
      [purchase(supplier, DAY, [line], { supplierNumber: ' ' }), 'supplierNumber', 'gereklidir'],
    ]) {
      const { status, body: problem } = await owner.send('POST', INVOICES, body);
      expect([status, problem.errors]).toEqual([400, [{ path, message: expect.stringContaining(message) }]]);
    }
    expect((await owner.sell(customer, DAY, Array(1000).fill(line))).number).toBe('SAT2026000000001');
  });
});
