import { letterheadApi, stockReportsApi, type ReportTable, type TableFormat } from '@ta/contracts';
import { formatMonth } from '@ta/domain';
import { conflict, renderTable, type Context } from '@ta/service-kit';
import { zipSync } from 'fflate';
import { journalTable } from '../journal/book-tables';
import { daysOf } from '../periods/months';
import { readLock } from '../periods/period-lock.model';
import { reconcile } from '../reconciliation/reconcile';
import { ageingTable } from '../reports/ageing-table';
import { column } from '../reports/table-parts';
import { trialBalanceTable } from '../reports/trial-balance';
import { vatSummaryTable } from '../statements/vat-summary';
import { invoiceTables } from './invoice-tables';

/** Only for a closed month, whose figures cannot move between one table and the next. */
export async function buildPack(ctx: Context, month: string): Promise<Uint8Array> {
  const { through } = await readLock(ctx);
  if (through === null || month > through) {
    throw conflict('period/open', `Paket, ${formatMonth(month)} kapatıldıktan sonra hazırlanır`);
  }
  const days = daysOf(month);
  const { company } = await ctx.call(letterheadApi.getLetterhead, {});
  const sheets = [
    await trialBalanceTable(ctx, days),
    await journalTable(ctx, days),
    await vatSummaryTable(ctx, month),
    await ctx.call(stockReportsApi.getValuationTable, { query: { date: days.to } }),
    await ageingTable(ctx, 'receivable', days.to),
    await ageingTable(ctx, 'payable', days.to),
    ...(await invoiceTables(ctx, days)),
  ];

  const files: [ReportTable, TableFormat][] = sheets.map((table) => [table, 'xlsx']);
  files.push([await checksTable(ctx, month), 'pdf']);
  const archive: Record<string, Uint8Array> = {};
  for (const [index, [table, format]] of files.entries()) {
    archive[`${index + 1} ${table.title} ${month}.${format}`] = await renderTable(table, format, company);
  }
  // Both formats are compressed already.
  return zipSync(archive, { level: 0 });
}

async function checksTable(ctx: Context, month: string): Promise<ReportTable> {
  const { checks } = await reconcile(ctx, daysOf(month).to);
  return {
    title: 'Defter denetimi',
    subtitle: formatMonth(month),
    columns: [column('Denetim', 'text'), column('Beklenen'), column('Bulunan'), column('Sonuç', 'text')],
    rows: checks.map(({ title, ok, unit, expected, actual }) => ({
      cells: [title, ...(unit === 'money' ? [expected, actual] : [null, null]), ok ? 'Geçti' : 'GEÇMEDİ'],
    })),
    notes: ['Denetimler, paket hazırlanırken yeniden yapılmıştır.'],
  };
}
