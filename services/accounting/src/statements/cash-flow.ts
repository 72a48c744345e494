import { CASH_FLOW_NAMES, CashFlowKind, periodInWords, type FinancialStatement } from '@ta/contracts';
import { addDays, sumBy, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { LineTotals } from '../ledger/ledger.model';
import { balanceUnder, turnoverByAccount, type Turnovers } from '../ledger/turnover';
import { CASH_ACCOUNTS } from './flow-rules';
import { accountLabel, addUp, headed, sideBySide, type Row } from './layout';
import type { Span } from './periods';

/** Cash received is positive. A kind may appear more than once. */
export type Flows = { flow: CashFlowKind; amount: Money }[];

const SECTIONS: [key: string, label: string, kinds: CashFlowKind[]][] = [
  ['operating', 'A. İşletme faaliyetleri', ['customers', 'suppliers', 'personnel', 'taxes', 'other']],
  ['investing', 'B. Yatırım faaliyetleri', ['assets', 'investments']],
  ['financing', 'C. Finansman faaliyetleri', ['loans', 'interest', 'owners']],
];

/** The closing figure is the opening one plus the flows; the accounts beneath it are read apart, as its proof. */
export function cashFlowRows(flows: Flows, before: Turnovers, after: Turnovers, span: Span): Row[] {
  const flowRow = (kind: CashFlowKind): Row => ({
    key: kind,
    label: CASH_FLOW_NAMES[kind],
    level: 'group',
    amount: sumBy(flows, ({ flow, amount }) => (flow === kind ? amount : 0n)),
    lines: { ...span, flows: kind },
  });
  const sections = SECTIONS.flatMap(([key, label, kinds]) =>
    headed(
      key,
      label,
      'section',
      kinds.map((kind) => [flowRow(kind)]),
    ),
  );
  const exchange: Row = { ...flowRow('exchange'), level: 'section', hiddenIfZero: true };
  const broughtIn: Row = { ...flowRow('brought-in'), level: 'total', hiddenIfZero: true };
  const change = addUp([...sections, exchange].filter(({ level }) => level === 'section'));
  const opening = balanceUnder(before, ...CASH_ACCOUNTS);
  const accounts = CASH_ACCOUNTS.join();

  return [
    {
      key: 'opening',
      label: 'Dönem başı nakit',
      level: 'total',
      amount: opening,
      lines: { to: addDays(span.from, -1), accounts },
    },
    broughtIn,
    ...sections,
    exchange,
    { key: 'change', label: 'Nakitteki net artış veya azalış', level: 'total', ...change },
    {
      key: 'closing',
      label: 'Dönem sonu nakit',
      level: 'total',
      amount: opening + broughtIn.amount + change.amount,
      lines: { to: span.to, accounts },
    },
    ...CASH_ACCOUNTS.map((code): Row => ({
      key: code,
      label: accountLabel(code),
      level: 'account',
      amount: balanceUnder(after, code),
      lines: { to: span.to, accounts: code },
      hiddenIfZero: true,
    })),
  ];
}

async function readFlows(reader: Reader, span: Span): Promise<Flows> {
  const where = { flow: { $in: CashFlowKind.options } };
  const rows = await LineTotals.group<{ _id: CashFlowKind }>(reader, { where, period: span, by: '$flow' });
  return rows.map(({ _id: flow, debit, credit }) => ({ flow, amount: credit - debit }));
}

export async function readCashFlow(
  reader: Reader,
  [current, prior]: [Span, Span],
): Promise<FinancialStatement> {
  const cashOn = (to: string): Promise<Turnovers> => turnoverByAccount(reader, { to }, '10');
  const rowsOf = async (span: Span): Promise<Row[]> =>
    cashFlowRows(
      await readFlows(reader, span),
      await cashOn(addDays(span.from, -1)),
      await cashOn(span.to),
      span,
    );
  return {
    title: 'Nakit akış tablosu',
    current: periodInWords(current),
    prior: periodInWords(prior),
    parts: [{ title: 'Nakit akış tablosu', rows: sideBySide(await rowsOf(current), await rowsOf(prior)) }],
    notes: [
      'Nakit; kasa (100), banka (102) ve POS (108) hesaplarıdır. Çekler, tahsil edildikleri ya da ödendikleri gün sayılır.',
    ],
  };
}
