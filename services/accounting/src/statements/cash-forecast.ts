import {
  FORECAST_KIND_NAMES,
  FORECAST_WEEKS,
  ForecastKind,
  periodInWords,
  type CashForecast,
  type ForecastItem,
  type Input,
  type Page,
  type ReportTable,
  type statementsApi,
} from '@ta/contracts';
import { addDays, formatMoney, money, sumBy, type BusinessDate } from '@ta/domain';
import { listPage, type Context, type Reader } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import { statesThat } from '../cheques/cheque-rules';
import { Cheques } from '../cheques/cheque.model';
import { balanceUnder, turnoverByAccount } from '../ledger/turnover';
import { DueTotals, NOT_YET, OpenItems } from '../open-items/open-item.model';
import { partyNamer } from '../parties/party-copies';
import { column, unlessZero } from '../reports/table-parts';
import { CASH_ACCOUNTS } from './flow-rules';
import { forecastWeeks, type Due } from './forecast-rules';

const OPEN_DEBTS = {
  receivables: { account: ACCOUNT.receivables, closedOn: NOT_YET, side: 'debit' },
  payables: { account: ACCOUNT.payables, closedOn: NOT_YET, side: 'credit' },
} as const;

const PENDING_CHEQUES = {
  chequesIn: { filter: { state: { $in: statesThat('isInHand') } }, sign: 1n },
  chequesOut: { filter: { state: { $in: statesThat('isOwed') } }, sign: -1n },
};

const isDebt = (kind: ForecastKind): kind is keyof typeof OPEN_DEBTS => kind in OPEN_DEBTS;

async function readDues(reader: Reader, kind: ForecastKind, date: BusinessDate): Promise<Due[]> {
  const [yesterday, until] = [addDays(date, -1), addDays(date, 7 * FORECAST_WEEKS)];
  if (isDebt(kind)) {
    const { account, side } = OPEN_DEBTS[kind];
    const where = { account, side };
    const [overdue, days] = await Promise.all([
      DueTotals.sum(reader, where, { to: yesterday }),
      DueTotals.group(reader, { where, period: { from: date, to: until }, by: '$period', daily: true }),
    ]);
    return [{ ...overdue, _id: yesterday }, ...days].map(({ _id, open }) => ({
      kind,
      dueDate: _id,
      amount: open,
    }));
  }
  const { filter, sign } = PENDING_CHEQUES[kind];
  const days = await reader
    .db(Cheques)
    .aggregate<{ _id: BusinessDate; amount: bigint }>([
      { $match: { ...filter, dueDate: { $lte: until } } },
      { $group: { _id: '$dueDate', amount: { $sum: '$amount' } } },
    ]);
  return days.map(({ _id, amount }) => ({ kind, dueDate: _id, amount: sign * amount }));
}

export async function readCashForecast(
  reader: Reader,
  date: BusinessDate,
  withOverdue: boolean,
): Promise<CashForecast> {
  // A payment entered for a later day has already closed its invoice, so its cash counts from now.
  const opening = balanceUnder(await turnoverByAccount(reader, {}, '10'), ...CASH_ACCOUNTS);
  const dues: Due[] = [];
  for (const kind of ForecastKind.options) dues.push(...(await readDues(reader, kind, date)));
  const overdue = sumBy(dues, (due) => (due.kind === 'receivables' && due.dueDate < date ? due.amount : 0n));
  return {
    date,
    opening: money.format(opening),
    cashAccounts: CASH_ACCOUNTS.join(),
    overdueReceivables: money.format(overdue),
    weeks: forecastWeeks(date, opening, dues, withOverdue),
  };
}

export async function cashForecastTable(
  reader: Reader,
  date: BusinessDate,
  withOverdue: boolean,
): Promise<ReportTable> {
  const { opening, overdueReceivables, weeks } = await readCashForecast(reader, date, withOverdue);
  const kinds = ForecastKind.options;
  return {
    title: '13 haftalık nakit tahmini',
    subtitle: periodInWords({ to: date }),
    columns: [
      column('Hafta', 'text'),
      ...kinds.map((kind) => column(FORECAST_KIND_NAMES[kind])),
      column('Hafta sonu nakit'),
    ],
    rows: [
      { look: 'total', cells: ['Bugünkü nakit', ...kinds.map(() => null), opening] },
      ...weeks.map((week) => ({
        cells: [periodInWords(week), ...kinds.map((kind) => unlessZero(week.amounts[kind])), week.closing],
      })),
    ],
    notes: [
      `Vadesi geçmiş borçlar ve çekler ilk haftadadır. Vadesi geçmiş ${formatMoney(overdueReceivables)} alacak ${withOverdue ? 'da ilk haftadadır' : 'hesaba katılmamıştır'}.`,
    ],
  };
}

export async function readForecastItems(
  ctx: Context,
  query: Input<typeof statementsApi.listForecastItems>['query'],
): Promise<Page<ForecastItem>> {
  const { kind, from = '', to = NOT_YET } = query;
  const [dueDate, sorts] = [{ $gte: from, $lte: to }, { dueDate: 'dueDate' }];
  if (!isDebt(kind)) {
    const { filter, sign } = PENDING_CHEQUES[kind];
    return listPage(ctx.db(Cheques), { query, filter: { ...filter, dueDate }, sorts }, (cheque) => ({
      id: cheque._id,
      dueDate: cheque.dueDate,
      partyName: cheque.partyName,
      source: { type: 'payment', id: cheque._id, number: cheque.number },
      amount: money.format(sign * cheque.amount),
    }));
  }
  const page = await listPage(
    ctx.db(OpenItems),
    { query, filter: { ...OPEN_DEBTS[kind], dueDate }, sorts },
    (item) => item,
  );
  const nameOf = await partyNamer(
    ctx,
    page.items.map(({ partyId }) => partyId),
  );
  const items = page.items.map((item) => ({
    id: item._id,
    dueDate: item.dueDate,
    partyName: nameOf(item.partyId),
    source: item.source,
    amount: money.format(item.open),
  }));
  return { ...page, items };
}
