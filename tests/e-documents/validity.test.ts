import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EXEMPTION_CODES, UNIT_CODES, WITHHOLDING_CODES } from '@ta/domain';
import fc from 'fast-check';
import { findFaults, ublOf } from '../../services/sales/src/e-documents/ubl';
import { describeWithGibFiles, GIB_FILES } from '../support/gib-files';
import { anySource, FIRM, line, PERSON, sourceOf } from './sources';

const freight = line('1', '20000', { withholdingCode: '624' });
const exempt = line('2', '50', { vatRate: '0', exemptionCode: '302' });
const earlier = ['order', 'delivery'].map((type) => ({
  type,
  number: 'IRS2025000000001',
  date: '2025-03-08',
}));

const TYPES = {
  SATIS: [
    [line('10', '100', { discountRates: ['10', '5'] }), line('3', '7.5', { vatRate: '1' })],
    { earlier },
  ],
  TEVKIFAT: [[freight, line('1', '0')], { party: PERSON }],
  ISTISNA: [[exempt, line('1', '10')], { currency: 'USD', exchangeRate: '42.1235' }],
  IADE: [[line('3', '33.333333'), exempt, freight], { returned: 1 }],
  TEVKIFATIADE: [[freight], { returned: 3 }],
};

const KINDS = ['TEMELFATURA', 'TICARIFATURA', 'EARSIVFATURA'].flatMap((profile) =>
  Object.entries(TYPES)
    .filter(([, [, { returned }]]) => !returned || profile !== 'TICARIFATURA')
    .map(([type, [lines, options]]) => [profile, type, sourceOf(lines, { ...options, profile })]),
);

const journey = { time: '14:30', postalCode: '34381' };
const despatch = (shipment, more) =>
  sourceOf([line('12', '5')], { type: 'delivery', profile: 'TEMELIRSALIYE', details: { shipment }, ...more });
const DESPATCHES = {
  driver: despatch(
    { ...journey, plate: '34ABC123', driverName: PERSON.name, driverId: PERSON.taxNumber },
    { earlier },
  ),
  carrier: despatch(
    { ...journey, carrierName: FIRM.name, carrierTaxNumber: FIRM.taxNumber },
    { party: PERSON },
  ),
};

const EVERY = {
  unit: sourceOf(UNIT_CODES.map((unit) => line('1', '5', { unit }))),
  'withholding code': sourceOf(
    WITHHOLDING_CODES.map(({ code }) => line('1', '5', { withholdingCode: code })),
  ),
  'exemption code': sourceOf(EXEMPTION_CODES.map(({ code }) => ({ ...exempt, exemptionCode: code }))),
};

let RANDOM;
beforeAll(async () => {
  RANDOM = await fc.sample(anySource, { numRuns: 100 });
});

const BLANK_DISPLAY = '<html xsl:version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"/>';
const sound = ublOf(sourceOf([freight]));
const BROKEN = [
  [
    'a display that hides the amount',
    sound.replace(/(mimeCode="application\/xml">)[^<]+/, `$1${btoa(BLANK_DISPLAY)}`),
    /^Display/,
  ],
  ['a missing element', sound.replace(/<cbc:CopyIndicator>.*/, ''), /^XSD/],
  ['an unknown unit', sound.replace('"C62"', '"ADET"'), /^Schematron.*unitCode/s],
  [
    'a withholding ratio with decimals',
    sound.replaceAll('<cbc:Percent>20<', '<cbc:Percent>20.00<'),
    /^Schematron.*624/s,
  ],
];

/** What `findFaults` stops, written regardless, to show that it stops nothing needlessly. */
const STOPPED = {
  'lines.0.exemptionCode': sourceOf([line('1', '5', { vatRate: '0' })]),
  'lines.1.exemptionCode': sourceOf([freight, exempt]),
  partyId: sourceOf([freight], { party: { ...PERSON, name: 'Tekad' } }),
  company: sourceOf([freight], { company: { ...FIRM, taxNumber: null } }),
  date: sourceOf([freight], { date: '2099-01-01' }),
  'eDocument.returnedNumber': sourceOf([freight], {
    returned: 3,
    earlier: [{ supplierNumber: 'A-17', date: '2025-01-02' }],
  }),
};

const pathsOf = (source) => [...findFaults(source, '2025-12-31')].map(({ path }) => path);

test('the documents validated below have no fault of our own finding, and the stopped ones have just theirs', () => {
  const sources = [...KINDS.map(([, , source]) => source), ...Object.values(DESPATCHES), ...RANDOM];
  expect(sources.flatMap(pathsOf)).toEqual([]);
  expect(Object.values(STOPPED).flatMap(pathsOf)).toEqual(Object.keys(STOPPED));
});

describeWithGibFiles("under GİB's XSD and Schematron", () => {
  let files, findingsOf;

  beforeAll(() => {
    files = {
      ...Object.fromEntries(KINDS.map(([profile, type, source]) => [`${profile}-${type}`, ublOf(source)])),
      ...Object.fromEntries(
        Object.entries({ ...DESPATCHES, ...EVERY, ...STOPPED, ...RANDOM }).map(([name, source]) => [
          name,
          ublOf(source),
        ]),
      ),
      ...Object.fromEntries(BROKEN),
      sound,
    };
    const folder = mkdtempSync(join(tmpdir(), 'ta-ubl-'));
    try {
      for (const [name, xml] of Object.entries(files)) writeFileSync(join(folder, `${name}.xml`), xml);
      const script = join(__dirname, 'validate.py');
      const findings = JSON.parse(
        execFileSync('/usr/bin/python3', [script, GIB_FILES, folder], { encoding: 'utf8' }),
      );
      findingsOf = (name) => findings[`${name}.xml`];
    } finally {
      rmSync(folder, { recursive: true });
    }
  }, 300_000);

  test.each(KINDS.map(([profile, type]) => [profile, type]))(
    '%s of type %s has no finding',
    (profile, type) => {
      expect(files[`${profile}-${type}`]).toMatch(
        new RegExp(`ProfileID>${profile}<.*InvoiceTypeCode>${type}<`, 's'),
      );
      expect(findingsOf(`${profile}-${type}`)).toEqual([]);
    },
  );

  test.each(Object.keys(DESPATCHES))('a despatch advice with a %s has no finding', (name) => {
    expect(findingsOf(name)).toEqual([]);
  });

  test.each(Object.keys(EVERY))('an invoice with every %s that we offer has no finding', (name) => {
    expect(findingsOf(name)).toEqual([]);
  });

  test('100 random invoices and returns have no finding', () => {
    expect(RANDOM.map((_, index) => findingsOf(index))).toEqual(Array(100).fill([]));
  });

  test.each(BROKEN.map(([name, , finding]) => [name, finding]))('%s is found', (name, finding) => {
    expect(findingsOf('sound')).toEqual([]);
    expect(findingsOf(name)).toContainEqual(expect.stringMatching(finding));
  });

  test.each(Object.keys(STOPPED))('what we stop at %s, GİB would refuse', (path) => {
    expect(findingsOf(path).length).toBeGreaterThan(0);
  });
});
