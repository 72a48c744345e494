import { divideHalfUp, money, quantity, sum } from '@ta/domain';
import fc from 'fast-check';
import { ublOf } from '../../services/sales/src/e-documents/ubl';
import { qrTextOf } from '../../services/sales/src/e-documents/ubl/qr';
import { findAll, readXml, textAt } from '../../services/sales/src/xml/read-xml';
import { anySource, line, sourceOf } from './sources';

const read = (source) => readXml(Buffer.from(ublOf(source)));
const textsAt = (node, path) => findAll(node, path).map(({ text }) => text);
const totalAt = (node, path) => sum(textsAt(node, path).map(money.parse));

function extended(count, price) {
  const [whole, fraction = ''] = price.split('.');
  const exact = quantity.parse(count) * BigInt(whole + fraction) * money.one;
  return divideHalfUp(exact, quantity.one * 10n ** BigInt(fraction.length));
}

test("the XML adds up by itself, and to the document's own figures, as does its QR code", async () => {
  await fc.assert(
    fc.property(anySource, (source) => {
      const xml = read(source);
      const { totals, lines } = source.document;
      const [net, vat, withheld, payable] = ['net', 'vat', 'withheld', 'payable'].map((name) =>
        money.parse(totals[name]),
      );
      const stated = (name) => totalAt(xml, `LegalMonetaryTotal/${name}`);

      findAll(xml, 'InvoiceLine').forEach((row, index) => {
        const gross = extended(textAt(row, 'InvoicedQuantity'), textAt(row, 'Price/PriceAmount'));
        expect(money.format(gross - totalAt(row, 'AllowanceCharge/Amount'))).toBe(lines[index].net);
        expect(textAt(row, 'LineExtensionAmount')).toBe(lines[index].net);
      });
      expect(stated('AllowanceTotalAmount')).toBe(totalAt(xml, 'InvoiceLine/AllowanceCharge/Amount'));
      expect(stated('LineExtensionAmount') - stated('AllowanceTotalAmount')).toBe(net);
      expect([stated('TaxExclusiveAmount'), stated('PayableAmount')]).toEqual([net, payable]);

      const statedWithheld = textAt(xml, 'InvoiceTypeCode') === 'TEVKIFATIADE' ? 0n : withheld;
      for (const level of ['', 'InvoiceLine/']) {
        expect(totalAt(xml, `${level}TaxTotal/TaxAmount`)).toBe(vat - withheld);
        expect(totalAt(xml, `${level}TaxTotal/TaxSubtotal/TaxableAmount`)).toBe(net);
        expect(net + totalAt(xml, `${level}TaxTotal/TaxSubtotal/TaxAmount`)).toBe(
          stated('TaxInclusiveAmount'),
        );
        expect(totalAt(xml, `${level}WithholdingTaxTotal/TaxAmount`)).toBe(statedWithheld);
        expect(totalAt(xml, `${level}WithholdingTaxTotal/TaxSubtotal/TaxAmount`)).toBe(statedWithheld);
      }
      expect(stated('TaxInclusiveAmount') - statedWithheld).toBe(payable);

      const qr = JSON.parse(qrTextOf(source));
      const inQr = (key) =>
        sum(
          Object.keys(qr)
            .filter((name) => name.startsWith(key))
            .map((name) => money.parse(qr[name])),
        );
      expect(['malhizmettoplam', 'kdvmatrah', 'hesaplanankdv', 'vergidahil', 'odenecek'].map(inQr)).toEqual([
        stated('LineExtensionAmount'),
        net,
        stated('TaxInclusiveAmount') - net,
        stated('TaxInclusiveAmount'),
        payable,
      ]);
    }),
  );
});

test('chained discounts are written one by one, each on what the one before left', () => {
  const xml = read(sourceOf([line('10', '100.00', { discountRates: ['10', '5'] })], { percentOff: 20 }));
  const column = (name) => textsAt(xml, `InvoiceLine/AllowanceCharge/${name}`);
  expect(column('MultiplierFactorNumeric')).toEqual(['0.10', '0.05']);
  expect(column('BaseAmount')).toEqual(['1000.00', '900.00', '855.00']);
  expect(column('Amount')).toEqual(['100.00', '45.00', '171.00']);
});

test('prices typed with KDV are written without it, and invent no discount', () => {
  const xml = read(sourceOf(Array(3).fill(line('1', '10.00')), { pricesIncludeVat: true }));
  expect(textsAt(xml, 'InvoiceLine/Price/PriceAmount')).toEqual(['8.34', '8.33', '8.33']);
  expect(findAll(xml, 'InvoiceLine/AllowanceCharge')).toEqual([]);
  expect(textAt(xml, 'LegalMonetaryTotal/PayableAmount')).toBe('30.00');
});

test("users' text stays text", () => {
  const source = sourceOf([line('1', '1', { name: '</cbc:Name><x a="1">&amp; $& \'' })]);
  const xml = read(source);
  expect(textAt(xml, 'InvoiceLine/Item/Name')).toBe(source.document.lines[0].name);
  expect(textAt(xml, 'AccountingCustomerParty/Party/PartyName/Name')).toBe(source.document.party.name);
  expect(textsAt(xml, 'Note')).toContain(source.document.note);
});

test('characters that XML cannot hold are replaced, and the rest of the text is kept', () => {
  const xml = read(sourceOf([line('1', '1', { name: 'a\u0000b\u001bc\ud83dd\uffff😀' })]));
  expect(textAt(xml, 'InvoiceLine/Item/Name')).toBe('a\ufffdb\ufffdc\ufffdd\ufffd😀');
});
