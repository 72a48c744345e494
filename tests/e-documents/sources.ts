import {
  computeInvoiceTotals,
  CURRENCY_CODES,
  EXEMPTION_CODES,
  formatSums,
  linesInLira,
  money,
  percent,
  portionOf,
  quantity,
  subtotalOf,
  sumBy,
  taxedPortionOf,
  UNIT_CODES,
  unitPrice,
  WITHHOLDING_CODES,
} from '@ta/domain';
import fc from 'fast-check';

const address = { street: 'Örnek Sokak No: 1', district: 'Şişli', city: 'İstanbul' };
export const FIRM = {
  name: 'Işık & Oğulları <Gıda> "A.Ş."',
  taxNumber: '1234567890',
  taxOffice: 'Şişli',
  address,
};
export const PERSON = { name: 'Örnek Çağrı Öztürk', taxNumber: '10000000146', taxOffice: null, address };
const ABROAD = { ...FIRM, taxNumber: '2222222222', taxOffice: null, address: { ...address, street: null } };

export const line = (count, price, more = {}) => ({
  quantity: count,
  unitPrice: price,
  vatRate: '20',
  ...more,
});

function sumsOf(lines) {
  const [net, vat, withheld] = ['net', 'vat', 'withheld'].map((name) => sumBy(lines, (each) => each[name]));
  return formatSums({ net, vat, withheld, payable: net + vat - withheld });
}

/** An issued document by the product's own arithmetic. With `returned`, the return of that many thirds of it. */
export function sourceOf(typed, options = {}) {
  const { profile = 'TEMELFATURA', details = {}, earlier, returned, percentOff = 0, ...head } = options;
  const { pricesIncludeVat = false, currency = 'TRY', exchangeRate = '1.00' } = head;
  const priced = typed.map((each) => ({
    withholdingCode: each.withholdingCode,
    quantity: quantity.parse(each.quantity),
    unitPrice: unitPrice.parse(each.unitPrice),
    vatRate: percent.parse(each.vatRate),
    discountRates: (each.discountRates ?? []).map(percent.parse),
  }));
  const discount = (subtotalOf(priced) * BigInt(percentOff)) / 100n;
  const amounts = computeInvoiceTotals({ lines: priced, pricesIncludeVat, discount }).lines.map(
    (totals, index) => {
      const { quantity: whole, vatRate } = priced[index];
      const part = returned ? (whole * BigInt(returned)) / 3n || whole : whole;
      const amount = portionOf(totals.amount, part, whole);
      return { ...taxedPortionOf(totals, part, whole, pricesIncludeVat), amount, vatRate, part };
    },
  );
  const lines = typed.map((each, index) => ({
    ...{
      name: 'Zeytinyağı ]]> 5 L \uffff',
      code: `K-${index}`,
      unit: 'C62',
      discountRates: [],
      source: null,
    },
    ...{ withholdingCode: null, exemptionCode: null, ...each },
    quantity: quantity.format(amounts[index].part),
    ...Object.fromEntries(
      ['amount', 'net', 'vat', 'withheld'].map((name) => [name, money.format(amounts[index][name])]),
    ),
  }));
  const invoice = {
    type: 'invoice',
    number: 'ALS2025000000007',
    supplierNumber: 'abc 2025000000009',
    date: '2025-03-01',
  };
  return {
    ...{ profile, details, time: '09:05:00', isSample: false, ibans: ['TR809999900000000000000001'] },
    ettn: '3f2b8c1e-5d4a-4b6f-9e7d-0a1b2c3d4e5f',
    earlier: earlier ?? (returned ? [invoice] : []),
    document: {
      type: returned ? 'return' : 'invoice',
      ...{
        number: 'EFT2025000000001',
        date: '2025-03-10',
        dueDate: '2025-04-09',
        note: 'İki satırlık\nnot & <b>',
      },
      ...{ company: FIRM, party: FIRM, pricesIncludeVat, currency, exchangeRate, lines, ...head },
      discount: money.format(discount),
      totals: sumsOf(amounts),
      inLira: sumsOf(linesInLira(amounts, unitPrice.parse(exchangeRate))),
    },
  };
}

/** From the smallest step up to `digits` digits, evenly over the magnitudes. */
const scaled = (scale, min, digits) =>
  fc
    .integer({ min: 1, max: digits })
    .chain((length) => fc.bigInt({ min, max: 10n ** BigInt(length) }))
    .map(scale.format);
const codeOf = (codes) => fc.constantFrom(...codes.map(({ code }) => code));
const taxed = { vatRate: fc.constantFrom('1', '10', '20') };
const untaxed = (exemptionCode) => fc.record({ vatRate: fc.constant('0'), exemptionCode });

const TAXES = {
  plain: fc.oneof({ arbitrary: fc.record(taxed), weight: 4 }, untaxed(fc.constant('351'))),
  withholding: fc.record({ ...taxed, withholdingCode: codeOf(WITHHOLDING_CODES) }),
  exempt: untaxed(codeOf(EXEMPTION_CODES)),
};

const lineWith = (kinds) =>
  fc
    .tuple(
      fc.oneof(...kinds.map((kind) => TAXES[kind])),
      fc.record({
        name: fc.string({ unit: 'grapheme', maxLength: 12 }).map((text) => `Ürün ${text}`),
        quantity: fc.oneof(scaled(quantity, 1n, 10), fc.integer({ min: 1, max: 99 }).map(String)),
        unitPrice: fc.oneof(scaled(unitPrice, 0n, 11), scaled(money, 1n, 6)),
        unit: fc.constantFrom(...UNIT_CODES),
        discountRates: fc.array(fc.constantFrom('0', '2.5', '5', '10', '33.33', '100'), { maxLength: 3 }),
      }),
    )
    .map(([tax, rest]) => ({ ...tax, ...rest }));

/** Invoices and returns that the product would issue with e-documents on. */
export const anySource = fc
  .record({
    returned: fc.constantFrom(0, 0, 0, 1, 2),
    kinds: fc.constantFrom(['plain'], ['withholding'], ['plain', 'withholding'], ['plain', 'exempt']),
  })
  .chain(({ returned, kinds }) =>
    fc.tuple(
      fc.array(lineWith(kinds), { minLength: 1, maxLength: 6 }),
      fc.record({
        returned: fc.constant(returned),
        profile: fc.constantFrom('TEMELFATURA', 'EARSIVFATURA', ...(returned ? [] : ['TICARIFATURA'])),
        company: fc.constantFrom(FIRM, PERSON),
        party: fc.constantFrom(FIRM, PERSON, ABROAD),
        pricesIncludeVat: fc.boolean(),
        percentOff: fc.constantFrom(0, 0, 3, 17),
        currency: fc.constantFrom('TRY', 'TRY', ...CURRENCY_CODES),
      }),
    ),
  )
  .map(([lines, options]) =>
    sourceOf(lines, {
      ...options,
      ...(options.party === ABROAD && { profile: 'EARSIVFATURA' }),
      ...(options.currency !== 'TRY' && { exchangeRate: '42.123456' }),
    }),
  );
