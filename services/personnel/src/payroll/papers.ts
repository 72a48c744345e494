import { PAY_FIGURE_NAMES, type Company, type Paper, type PayFigure, type ReportTable } from '@ta/contracts';
import { formatDate, formatMoney, formatMonth, formatNumber, money, sumBy } from '@ta/domain';
import { addresseeOf, oneLine, stampOf } from '@ta/service-kit';
import type { EmployeeRecord } from '../employees/employee.model';
import type { Figures } from '../wages/payslip';
import type { PayslipRecord, RunRecord } from './run.model';
import { sheetTotals } from './work-out';

const SIGNATURE_LINE = '.'.repeat(60);
const EARNINGS: PayFigure[] = ['basePay', 'overtimePay', 'holidayPay', 'bonus'];
const DEDUCTIONS: PayFigure[] = [
  'sgkEmployee',
  'unemploymentEmployee',
  'incomeTax',
  'stampTax',
  'bes',
  'advance',
];
const BASES: PayFigure[] = [
  'sgkBase',
  'disabilityDeduction',
  'taxBase',
  'cumulativeTaxBase',
  'incomeTaxExemption',
  'stampTaxExemption',
];
const SHEET: PayFigure[] = [
  'gross',
  'sgkEmployee',
  'unemploymentEmployee',
  'incomeTax',
  'stampTax',
  'net',
  'bes',
  'advance',
  'payable',
  'cost',
];

export function payslipPaper(company: Company, { status }: RunRecord, payslip: PayslipRecord): Paper {
  const { month, name, position, nationalId, startDate, days, figures } = payslip;
  const plain = (figure: PayFigure): string => formatNumber(money.format(figures[figure]), 2);
  const labelled = (figure: PayFigure): [string, string] => [
    PAY_FIGURE_NAMES[figure],
    formatMoney(money.format(figures[figure])),
  ];
  // A tax that the exemption wipes out still gets its line, so that it does not look forgotten.
  const present = (names: PayFigure[]): PayFigure[] =>
    names.filter((figure) => figures[figure] !== 0n || figure === 'incomeTax' || figure === 'stampTax');
  return {
    title: 'Ücret hesap pusulası',
    reference: formatMonth(month),
    stamp: stampOf(company, status === 'draft' ? 'TASLAK' : null),
    issuer: addresseeOf(company),
    recipient: {
      label: 'Çalışan',
      name: oneLine(name),
      lines: [oneLine(position), ...(nationalId ? [`TCKN: ${nationalId}`] : [])],
    },
    facts: [
      ['İşe giriş', formatDate(startDate)],
      ['SGK günü', String(days)],
      ...present(BASES).map(labelled),
    ],
    columns: [
      { header: 'Kalem', grows: true },
      { header: 'Kazanç', numeric: true },
      { header: 'Kesinti', numeric: true },
    ],
    rows: [
      ...present(EARNINGS).map((figure) => [PAY_FIGURE_NAMES[figure], plain(figure), '']),
      ...present(DEDUCTIONS).map((figure) => [PAY_FIGURE_NAMES[figure], '', plain(figure)]),
    ],
    totals: [
      labelled('gross'),
      labelled('net'),
      ...present(['bes', 'advance']).map(labelled),
      labelled('payable'),
    ],
    notes: [
      'Gelir ve damga vergisi, asgari ücret istisnası düşüldükten sonraki tutarlardır.',
      `İşveren imzası: ${SIGNATURE_LINE}    Çalışan imzası: ${SIGNATURE_LINE}`,
    ],
    footnote: null,
  };
}

export function runTable({ month, status }: RunRecord, payslips: PayslipRecord[]): ReportTable {
  const cellsOf = (figures: Figures): string[] => SHEET.map((figure) => money.format(figures[figure]));
  return {
    title: status === 'draft' ? 'Ücret bordrosu (taslak)' : 'Ücret bordrosu',
    subtitle: formatMonth(month),
    columns: [
      { header: 'Çalışan', type: 'text' },
      { header: 'Gün', type: 'number' },
      ...SHEET.map((figure) => ({ header: PAY_FIGURE_NAMES[figure], type: 'money' as const })),
    ],
    rows: [
      ...payslips.map(({ name, days, figures }) => ({ cells: [name, String(days), ...cellsOf(figures)] })),
      { cells: ['Toplam', null, ...cellsOf(sheetTotals(payslips))], look: 'total' },
    ],
  };
}

/** With each IBAN as it is now, since one may be entered or corrected after approval. */
export function bankList(
  { month }: RunRecord,
  payslips: PayslipRecord[],
  employees: Map<string, EmployeeRecord>,
): ReportTable {
  const due = payslips.filter(({ figures }) => figures.payable > 0n);
  const ibanOf = ({ employeeId }: PayslipRecord): string | null =>
    employees.get(employeeId)?.pay.iban ?? null;
  const lacking = due.filter((payslip) => !ibanOf(payslip)).map(({ name }) => name);
  return {
    title: 'Banka ödeme listesi',
    subtitle: formatMonth(month),
    columns: [
      { header: 'Ad soyad', type: 'text' },
      { header: 'T.C. kimlik no', type: 'text' },
      { header: 'IBAN', type: 'text' },
      { header: 'Tutar', type: 'money' },
      { header: 'Açıklama', type: 'text' },
    ],
    rows: [
      ...due.map((payslip) => ({
        cells: [
          payslip.name,
          payslip.nationalId,
          ibanOf(payslip),
          money.format(payslip.figures.payable),
          `${formatMonth(month)} ücreti`,
        ],
      })),
      {
        cells: ['Toplam', null, null, money.format(sumBy(due, ({ figures }) => figures.payable)), null],
        look: 'total',
      },
    ],
    notes: lacking.length > 0 ? [`IBAN'ı girilmemiş çalışanlar: ${lacking.join(', ')}`] : [],
  };
}
