import {
  ENTRY_KIND_NAMES,
  periodInWords,
  type JournalFilter,
  type Period,
  type ReportRow,
  type ReportTable,
} from '@ta/contracts';
import { addDays, money, sumBy, type Money } from '@ta/domain';
import { checkTableSize, searchFilter, type Context, type Filter, type Reader } from '@ta/service-kit';
import { accountsByCode, getAccount, postableUnder } from '../chart/account.model';
import { mainAccountOf, under } from '../chart/codes';
import { during, Entries, EntryTotals, Lines, type EntryRecord } from '../ledger/ledger.model';
import { balanceOf, balanceUnder, turnoverByAccount } from '../ledger/turnover';
import { column, unlessZero } from '../reports/table-parts';
import { entryPresenter } from './present-entry';

export async function entriesMatching(
  reader: Reader,
  { q, account, kind, sourceId, ...period }: JournalFilter,
): Promise<{ filter: Filter<EntryRecord>; total: number }> {
  const where = {
    ...searchFilter(q),
    ...(account && { accounts: { $in: await postableUnder(reader, account) } }),
    ...(kind && { kind }),
    ...(sourceId && { 'source.id': sourceId }),
  };
  return {
    filter: EntryTotals.matching(where, period),
    total: (await EntryTotals.sum(reader, where, period)).count,
  };
}

/** The journal (yevmiye defteri), one row for each line, so that a spreadsheet can filter and sum it. */
export async function journalTable(ctx: Context, filter: JournalFilter): Promise<ReportTable> {
  const matching = await entriesMatching(ctx, filter);
  checkTableSize(2 * matching.total);
  const records = await ctx.db(Entries).find(matching.filter, { sort: { position: 1 }, omit: ['words'] });
  const rows = records.map(await entryPresenter(ctx, records)).flatMap(({ date, number, source, lines }) =>
    lines.map(({ account, accountName, partyName, description, debit, credit }) => ({
      cells: [
        date,
        number,
        source.number,
        account,
        partyName && (account === '120' || account === '320') ? `${accountName}: ${partyName}` : accountName,
        description,
        unlessZero(debit),
        unlessZero(credit),
      ],
    })),
  );
  const total = money.format(sumBy(records, (entry) => entry.total));
  const { q, account, kind } = filter;
  const narrowed = [
    kind && ENTRY_KIND_NAMES[kind],
    account && `${account} hesabı`,
    q && `“${q}” araması`,
  ].filter(Boolean);
  return {
    title: 'Yevmiye defteri',
    subtitle: periodInWords(filter),
    columns: [
      column('Tarih', 'date'),
      ...['Fiş no', 'Belge', 'Kod', 'Hesap', 'Açıklama'].map((header) => column(header, 'text')),
      column('Borç'),
      column('Alacak'),
    ],
    rows: [...rows, { look: 'total', cells: [null, 'Toplam', null, null, null, null, total, total] }],
    notes: narrowed.length > 0 ? [`Yalnızca şu ölçütlere uyan fişler: ${narrowed.join(', ')}`] : [],
  };
}

/** The general ledger (defter-i kebir) by main account, or with a code the lines of that one (muavin). */
export async function ledgerTable(reader: Reader, period: Period, code?: string): Promise<ReportTable> {
  const title = code ? `Muavin: ${code} ${(await getAccount(reader, code)).name}` : 'Defter-i kebir';
  const filter = { ...during(period), ...(code && { account: under(code) }) };
  checkTableSize(await reader.db(Lines).count(filter));
  const lines = await reader.db(Lines).find(filter, { sort: { position: 1 } });
  const before = period.from ? await turnoverByAccount(reader, { to: addDays(period.from, -1) }, code) : [];
  const pageOf = ({ account }: { account: string }): string => code ?? mainAccountOf(account);
  const pages = Map.groupBy(lines, pageOf);
  const codes = [...new Set([...pages.keys(), ...before.map(pageOf)])].sort();
  const chart = await accountsByCode(reader, codes);

  const rows = codes.flatMap((page): ReportRow[] => {
    const own = pages.get(page) ?? [];
    let balance = balanceUnder(before, page);
    if (own.length === 0 && balance === 0n) return [];
    const figures = (debit: Money, credit: Money): (string | null)[] => [
      unlessZero(money.format(debit)),
      unlessZero(money.format(credit)),
      money.format(balance),
    ];
    return [
      {
        look: 'heading',
        cells: [null, null, null, page, `${chart.get(page)?.name ?? ''} (devir)`, ...figures(0n, 0n)],
      },
      ...own.map((line) => {
        balance += balanceOf(line);
        const { date, entryNumber, source, account, description, debit, credit } = line;
        return { cells: [date, entryNumber, source.number, account, description, ...figures(debit, credit)] };
      }),
      {
        look: 'total',
        cells: [
          null,
          null,
          null,
          page,
          'Toplam',
          ...figures(
            sumBy(own, (line) => line.debit),
            sumBy(own, (line) => line.credit),
          ),
        ],
      },
    ];
  });
  return {
    title,
    subtitle: periodInWords(period),
    columns: [
      column('Tarih', 'date'),
      ...['Fiş no', 'Belge', 'Kod', 'Açıklama'].map((header) => column(header, 'text')),
      ...['Borç', 'Alacak', 'Bakiye'].map((header) => column(header)),
    ],
    rows,
    notes: ['Eksi bakiye, alacak bakiyesidir.'],
  };
}
