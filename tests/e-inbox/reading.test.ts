import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { INBOX_LIMITS } from '@ta/contracts';
import { formatSums, percent, unitPrice } from '@ta/domain';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { figureInvoice } from '../../services/sales/src/e-inbox/figures/figure-invoice';
import { readInvoice } from '../../services/sales/src/e-inbox/reading/read-invoice';
import { unpack } from '../../services/sales/src/e-inbox/reading/unpack';
import { eInvoice } from '../support/e-invoices';
import { describeWithGibFiles, GIB_FILES } from '../support/gib-files';

function figure(xml) {
  const { totals, holds, lines, ...terms } = figureInvoice(readInvoice(Buffer.from(xml)));
  const prices = lines.map((line) =>
    [unitPrice.format(line.unitPrice), ...line.discountRates.map(percent.format)].join(' -%'),
  );
  return { ...formatSums(totals), ...terms, prices, lines, reasons: holds.map(({ reason }) => reason) };
}

/** Rewrites every figure of each name that has the given value. */
const restate = (xml, ...changes) =>
  changes.reduce((text, [name, from, to]) => {
    const pattern = new RegExp(`(<cbc:${name}[^>]*>)${from}<`, 'g');
    expect(text).toMatch(pattern);
    return text.replace(pattern, `$1${to}<`);
  }, xml);

const oneLine = (line) =>
  eInvoice({ lines: [{ name: 'Vida', quantity: '1', price: '100', vatRate: '20', ...line }] });

describe('discounts', () => {
  const SAME = {
    net: '1090.00',
    vat: '218.00',
    payable: '1308.00',
    discount: 0n,
    prices: ['100.00 -%10', '40.00 -%5'],
    reasons: [],
  };

  test.each([
    ["the head repeats the lines' discounts", []],
    ["the head's line total is net", [['LineExtensionAmount', '1200.00', '1090.00']]],
    ['a line states its amount before its discount', [['LineExtensionAmount', '900.00', '1000.00']]],
    ['a rate is written as a percentage', [['MultiplierFactorNumeric', '0.10', '10']]],
    ['a rate is left out', [['MultiplierFactorNumeric', '0.10', '']]],
  ])('are taken once where %s', (_, changes) => {
    expect(figure(restate(eInvoice(), ...changes))).toMatchObject(SAME);
  });

  test("what the head's allowance has beyond the lines' is a discount off the whole invoice", () => {
    const xml = restate(
      eInvoice(),
      ['AllowanceTotalAmount', '110.00', '200.00'],
      ['TaxExclusiveAmount', '1090.00', '1000.00'],
      ['TaxAmount', '218.00', '200.00'],
      ['PayableAmount', '1308.00', '1200.00'],
    );
    expect(figure(xml)).toMatchObject({
      ...SAME,
      net: '1000.00',
      vat: '200.00',
      payable: '1200.00',
      discount: 9000n,
    });
  });
});

test('a price that was rounded after the amount was worked out gives the amount', () => {
  const xml = restate(oneLine({ quantity: '3', price: '33.333333' }), ['PriceAmount', '33.333333', '33.33']);
  expect(figure(xml)).toMatchObject({ net: '100.00', prices: ['33.3333'], reasons: [] });
});

test('a charge on the whole invoice becomes a line', () => {
  const xml = restate(
    oneLine({}).replace('<cbc:PayableAmount', '<cbc:ChargeTotalAmount>50</cbc:ChargeTotalAmount>$&'),
    ['TaxExclusiveAmount', '100.00', '150.00'],
    ['TaxAmount', '20.00', '30.00'],
    ['PayableAmount', '120.00', '180.00'],
  );
  expect(figure(xml)).toMatchObject({ payable: '180.00', prices: ['100.00', '50.00'], reasons: [] });
});

test.each([
  [
    'a total one kuruş off',
    () => restate(eInvoice(), ['PayableAmount', '1308.00', '1308.01']),
    'faturada 1.308,01, hesabımızda 1.308,00',
  ],
  [
    'a net that no discount explains',
    () => restate(oneLine({}), ['TaxExclusiveAmount', '100.00', '90.00']),
    'matrah faturada 90,00',
  ],
  [
    'a line that does not multiply',
    () => restate(oneLine({}), ['PriceAmount', '100', '90']),
    '90,00 eder; faturada 100,00',
  ],
  [
    'a negative line',
    () => restate(eInvoice(), ['LineExtensionAmount', '190.00', '-190.00']),
    '2. satır (Mantar tıpa)',
  ],
  ['a rate no longer in force', () => oneLine({ vatRate: '18' }), '%18 KDV yok'],
  ['a tax that we lack', () => eInvoice({ communicationTax: '109' }), 'Özel İletişim Vergisi, 109,00'],
  [
    'too many lines',
    () => eInvoice({ lines: Array(1001).fill({ name: 'a', quantity: '1', price: '1', vatRate: '0' }) }),
    '1.001 satırı',
  ],
])('an invoice with %s is held with the reason', (_, xml, reason) => {
  expect(figure(xml()).reasons[0]).toContain(reason);
});

test.each([
  [
    'a decimal comma',
    (xml) => restate(xml, ['PayableAmount', '1308.00', '1.308,00']),
    '"1.308,00" okunamadı',
  ],
  ['no ETTN', (xml) => xml.replace(/<cbc:UUID.*/, ''), 'ETTN'],
  ['an impossible date', (xml) => restate(xml, ['IssueDate', '2026-03-02', '2026-02-30']), 'IssueDate'],
  ['another root', (xml) => xml.replace(/(<\/?)Invoice\b/g, '$1DespatchAdvice'), 'e-İrsaliye'],
])('a file with %s is refused with the cause', (_, spoil, cause) => {
  expect(() => figure(spoil(eInvoice()))).toThrow(cause);
});

// The inbox's list works every entry out, so one that threw would hide them all.
test('whatever figures a readable file states, it can be worked out', async () => {
  const parts = eInvoice({ communicationTax: '15' }).split(/(?<=>)(-?\d{1,9}(?:\.\d+)?)(?=<)/);
  const odd = fc.constantFrom('0', '-0.01', '-100', '0.0000001', '1', '100', '101', '999999999999.999999');
  const change = fc.tuple(fc.nat({ max: (parts.length - 3) / 2 }), odd);
  await fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 12, size: 'max' }), (changes) => {
      const xml = changes.reduce((all, [index, value]) => all.with(2 * index + 1, value), parts).join('');
      expect(figure(xml).payable).toMatch(/^\d+\.\d\d$/);
    }),
    { numRuns: 300 },
  );
});

describe('an archive', () => {
  const XML = Buffer.from('<a/>');
  async function outcomesOf(bytes) {
    const found = [];
    for await (const { name, reason } of unpack([{ name: 'a.zip', bytes }]))
      found.push(reason ? `${name}: ${reason}` : name);
    return found;
  }
  function claiming(size, zip) {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  }

  test('gives its XML files, also from folders and from one archive within, and names what it passes over', async () => {
    const inner = zipSync({ 'b.XML': XML, 'deep.zip': zipSync({ 'c.xml': XML }) });
    const zip = zipSync({ 'Mart/çay.xml': XML, 'a.pdf': XML, '__MACOSX/._a.xml': XML, 'inner.zip': inner });
    expect(await outcomesOf(zip)).toEqual([
      'çay.xml',
      'a.pdf: XML dosyası değil.',
      'b.XML',
      expect.stringMatching(/^deep.zip: .*iç içe/),
    ]);
  });

  const many = Object.fromEntries(
    Array.from({ length: INBOX_LIMITS.zipEntries + 1 }, (_, n) => [`${n}.xml`, XML]),
  );
  const one = zipSync({ 'a.xml': Buffer.alloc(100_000, ' ') });
  test.each([
    ['too many files', () => zipSync(many, { level: 0 }), '2.000 dosya'],
    ['too much inside', () => claiming(300 * 1024 * 1024, one), '250 MB'],
    ['one file too large', () => claiming(11 * 1024 * 1024, one), '10 MB'],
    ['more inside than it declares', () => claiming(10, one), 'bozuk'],
    ['its end missing', () => one.subarray(0, 60), 'bozuk'],
  ])('with %s is refused', async (_, zip, cause) => {
    expect(await outcomesOf(zip())).toEqual([expect.stringContaining(cause)]);
  });
});

describeWithGibFiles("GİB's sample invoices", () => {
  const samples = join(GIB_FILES, 'samples');
  const READ = {
    IDIS_Fatura: '32400.00',
    IHRACAT: '1000.00',
    IadeFaturasiOrnegi: '812.43',
    SARJ: '1800.00',
    TEVKIFAT: '20360.00',
    TemelFaturaOrnegi: '17.88',
    TicariFaturaOrnegi: '29755.47',
    YTB_Iade_Efatura: '1800.00',
    YTB_Istisna_Efatura: '1500.00',
    YTB_Satis_EArsiv: '1800.00',
    YTB_Tevkifat_EArsiv: '227.25',
    YTB_Tevkifat_Efatura: '227.25',
  };
  const HELD = {
    'ISTISNA-2': [
      '254.000,00 eder; faturada 264.000,00',
      'ödenecek tutar faturada 295.864,00, hesabımızda 306.864,00',
    ],
    // Its own lines and taxes add up to 9.716,46.
    OTV: ['ÖTV 1. liste, 1.842,62', 'ödenecek tutar faturada 9.718,48, hesabımızda 9.716,46'],
    YTB_TevkifatIade_Efatura: ['KDV faturada 0,90, hesabımızda 9,00'],
  };
  const figureSample = (name) => figure(readFileSync(join(samples, `${name}.xml`)));

  test('are all listed here', () => {
    const names = readdirSync(samples).filter((name) => !name.includes('Irsaliye'));
    expect(names.sort()).toEqual(
      Object.keys({ ...READ, ...HELD })
        .map((name) => `${name}.xml`)
        .sort(),
    );
  });
  test.each(Object.entries(READ))('%s comes to its stated %s', (name, payable) => {
    expect(figureSample(name)).toMatchObject({ payable, reasons: [] });
  });
  test.each(Object.entries(HELD))('%s is held', (name, reasons) => {
    expect(figureSample(name).reasons).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
  });
});
