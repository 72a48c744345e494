import {
  VAT_RESULT_NAMES,
  VAT_SECTION_NAMES,
  VatSection,
  type Input,
  type ReportRow,
  type ReportTable,
  type statementsApi,
  type VatLine,
  type VatLines,
  type VatLinesFilter,
  type VatResultName,
  type VatSummary,
} from '@ta/contracts';
import { formatMonth, money, monthOf, percent, startOfMonth, sumBy } from '@ta/domain';
import { checkTableSize, listPage, type Filter, type Reader, type RecordOf } from '@ta/service-kit';
import { column, unlessZero } from '../reports/table-parts';
import { MonthlyVat, VatRecords } from './monthly-figures';
import { VAT_SIDES, vatResultOf, type VatFigure } from './vat-rules';

type VatRecord = RecordOf<typeof VatRecords>;
type Amounts = Pick<VatFigure, 'base' | 'vat' | 'withheld'>;

const RESULT_NAMES = Object.keys(VAT_RESULT_NAMES) as VatResultName[];
const AMOUNTS = { base: 'base', vat: 'vat', withheld: 'withheld' };
const AMOUNT_COLUMNS = [column('Oran', 'percent'), column('Matrah'), column('Tevkifat'), column('KDV')];

const presentAmounts = (figures: Amounts[]): Record<keyof Amounts, string> => ({
  base: money.format(sumBy(figures, ({ base }) => base)),
  vat: money.format(sumBy(figures, ({ vat }) => vat)),
  withheld: money.format(sumBy(figures, ({ withheld }) => withheld)),
});

export async function readVatSummary(reader: Reader, month: string): Promise<VatSummary> {
  const priorMonth = monthOf(startOfMonth(`${month}-01`, -1));
  const figures = await reader.db(MonthlyVat).find({ month: { $lte: month } }, { sort: { rate: -1 } });
  const rows = VatSection.options.flatMap((section) => {
    const recent = figures.filter((figure) => figure.section === section && figure.month >= priorMonth);
    return [...Map.groupBy(recent, (figure) => figure.rate)].map(([rate, atRate]) => ({
      section,
      rate: percent.format(rate),
      ...presentAmounts(atRate.filter((figure) => figure.month === month)),
      priorVat: presentAmounts(atRate.filter((figure) => figure.month === priorMonth)).vat,
    }));
  });
  function resultOf(each: string): VatSummary['result'] {
    const result = vatResultOf(figures, each);
    return Object.fromEntries(
      RESULT_NAMES.map((name) => [name, money.format(result[name])]),
    ) as VatSummary['result'];
  }
  return { month, priorMonth, rows, result: resultOf(month), prior: resultOf(priorMonth) };
}

export async function vatSummaryTable(reader: Reader, month: string): Promise<ReportTable> {
  const { rows, result, prior, priorMonth } = await readVatSummary(reader, month);
  const rowsOf = (sections: VatSection[]): ReportRow[] =>
    rows
      .filter(({ section }) => sections.includes(section))
      .map(({ section, rate, base, withheld, vat, priorVat }) => ({
        cells: [VAT_SECTION_NAMES[section], rate, base, unlessZero(withheld), vat, priorVat],
      }));
  const totalOf = (name: VatResultName): ReportRow => ({
    look: name === 'broughtForward' || name === 'withheldPayable' ? 'heading' : 'total',
    cells: [VAT_RESULT_NAMES[name], null, null, null, result[name], prior[name]],
  });
  return {
    title: 'KDV özeti',
    subtitle: formatMonth(month),
    columns: [column('Kalem', 'text'), ...AMOUNT_COLUMNS, column(`KDV, ${formatMonth(priorMonth)}`)],
    rows: RESULT_NAMES.flatMap((name) => [
      ...(name === 'output' || name === 'input' ? rowsOf(VAT_SIDES[name]) : []),
      totalOf(name),
    ]),
    notes: [
      'Satışlarda KDV, alıcının tevkif ettiği tutar düşülerek gösterilmiştir. Bu özet beyanname yerine geçmez.',
    ],
  };
}

/** With no side or section named, the list is the month's output KDV less its input KDV. */
const isNet = ({ side, section }: VatLinesFilter): boolean => !side && !section;

function recordsMatching({ month, side, section, rate }: VatLinesFilter): Filter<VatRecord> {
  const sections = side ? VAT_SIDES[side] : section ? [section] : Object.values(VAT_SIDES).flat();
  return {
    month,
    section: { $in: sections.filter((each) => !section || each === section) },
    ...(rate && { rate: percent.parse(rate) }),
  };
}

const negated = ({ base, vat, withheld }: Amounts): Amounts => ({
  base: -base,
  vat: -vat,
  withheld: -withheld,
});

const signedFor =
  (filter: VatLinesFilter) =>
  (record: VatRecord): VatRecord =>
    isNet(filter) && VAT_SIDES.input.includes(record.section) ? { ...record, ...negated(record) } : record;

function presentRecord(record: VatRecord): VatLine {
  const { _id: id, entryId, date, description, source, section, rate } = record;
  return {
    id,
    entryId,
    date,
    description,
    source,
    section,
    rate: percent.format(rate),
    ...presentAmounts([record]),
  };
}

export async function readVatLines(
  reader: Reader,
  query: Input<typeof statementsApi.listVatLines>['query'],
): Promise<VatLines> {
  const filter = recordsMatching(query);
  const page = await listPage(
    reader.db(VatRecords),
    { query, filter, sorts: { date: 'position' } },
    (record) => presentRecord(signedFor(query)(record)),
  );
  const sumOf = (side?: VatLinesFilter['side']): Promise<Amounts> =>
    reader.db(VatRecords).sum(recordsMatching({ ...query, side }), AMOUNTS);
  const totals = isNet(query)
    ? [await sumOf('output'), negated(await sumOf('input'))]
    : [await sumOf(query.side)];
  return { ...page, ...presentAmounts(totals) };
}

export async function vatLinesTable(reader: Reader, filter: VatLinesFilter): Promise<ReportTable> {
  checkTableSize(await reader.db(VatRecords).count(recordsMatching(filter)));
  const found = await reader.db(VatRecords).find(recordsMatching(filter), { sort: { position: 1, _id: 1 } });
  const records = found.map(signedFor(filter));
  const total = presentAmounts(records);
  return {
    title: filter.side ? `${VAT_RESULT_NAMES[filter.side]} listesi` : 'KDV listesi',
    subtitle: formatMonth(filter.month),
    columns: [
      column('Tarih', 'date'),
      ...['Belge', 'Tür', 'Açıklama'].map((header) => column(header, 'text')),
      ...AMOUNT_COLUMNS,
    ],
    rows: [
      ...records
        .map(presentRecord)
        .map(({ date, source, section, description, rate, base, withheld, vat }) => ({
          cells: [
            date,
            source.number,
            VAT_SECTION_NAMES[section],
            description,
            rate,
            base,
            unlessZero(withheld),
            vat,
          ],
        })),
      { look: 'total', cells: [null, 'Toplam', null, null, null, total.base, total.withheld, total.vat] },
    ],
  };
}
