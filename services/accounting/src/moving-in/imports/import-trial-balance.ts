import { Refusal, trialBalanceImport, type ImportRow } from '@ta/contracts';
import { abs, fold, money, sumBy, type Money } from '@ta/domain';
import { defineImporter, invalidField, type Reader, type Review, type Verdict } from '@ta/service-kit';
import { Accounts } from '../../chart/account.model';
import { mainAccountOf } from '../../chart/codes';
import type { DraftLine } from '../../ledger/draft';
import { netByAccount, netOf } from '../../ledger/draft-lines';
import { lira } from '../../reconciliation/check';
import { openMovingIn } from '../moving-in.model';
import { detailOf } from '../opening-rules';
import { replaceTrialBalance } from '../post-trial-balance';
import { lineOf, ownAmounts, pathOf } from './account-tree';
import { netOfRow } from './amounts';

type Row = ImportRow<typeof trialBalanceImport.fields>;

/** Only the close of a year in these books posts to 590 and 591. */
const EARLIER_RESULTS: Record<string, string> = { 590: '570', 591: '580' };
const HALF_CLOSED = ['690', '692', '697', '698'];

/** The free class and the memorandum accounts (nazım hesaplar), which balance among themselves. */
const isOffBooks = (path: string): boolean => path >= '8';

interface Reading {
  /** By the file's code, what it adds to the books. */
  lines: Map<string, DraftLine>;
  names: Map<string, string>;
}

/** A row at fault has no figure here; it is refused when its turn comes. */
function figureOf(row: Row): Money | null {
  try {
    return netOfRow(row);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

async function read(reader: Reader, rows: readonly Row[]): Promise<Reading> {
  const names = new Map((await reader.db(Accounts).find()).map(({ code, name }) => [code, name]));
  const listed = new Map<string, Money>();
  for (const row of rows) {
    const figure = figureOf(row);
    if (figure !== null) listed.set(pathOf(row.code), figure);
  }
  const lines = new Map<string, DraftLine>();
  for (const [path, amount] of ownAmounts(listed)) {
    if (amount === 0n || isOffBooks(path)) continue;
    const main = mainAccountOf(path);
    const known = detailOf(main) ? main : lineOf(path).find((code) => names.has(code));
    lines.set(path, { account: EARLIER_RESULTS[main] ?? known ?? main, amount });
  }
  return { lines, names };
}

function review({ lines: byPath }: Reading, rows: readonly Row[]): Review {
  const lines = netByAccount([...byPath.values()]);
  const side = (sign: bigint): Money => sumBy(lines, ({ amount }) => (sign * amount > 0n ? abs(amount) : 0n));
  const [debit, credit] = [side(1n), side(-1n)];
  const paths = [...byPath.keys()];
  const notes = [
    lines.some(({ account }) => detailOf(account)) &&
      'Cari, stok, çek, senet, kasa ve banka hesapları mizandan yazılmaz; kendi kayıtlarından gelir ve mizanla karşılaştırılır.',
    [...byPath].some(([path, { account }]) => path !== account && !detailOf(account) && path.length > 3) &&
      'Hesap planınızda olmayan alt hesaplar bir üst hesapta toplanır. Ayrı izlemek istediklerinizi önce hesap planında açın.',
    paths.some((path) => mainAccountOf(path) in EARLIER_RESULTS) &&
      'Dönem kârı (590) 570, dönem zararı (591) 580 hesabına yazılır.',
    paths.some((path) => path >= '6') &&
      'Gelir ve gider hesaplarının bakiyeleri devir ayının sonucuna girer.',
    rows.some(({ code }) => isOffBooks(pathOf(code))) && '8 ve 9 ile başlayan hesaplar aktarılmaz.',
  ];
  const obstacles = [
    lines.length === 0 && 'Dosyada bakiyesi olan bir hesap yok. Borç, alacak ya da bakiye sütununu eşleyin.',
    netOf(lines) !== 0n &&
      `Mizan denk değil: borç bakiyeleri ${lira(debit)}, alacak bakiyeleri ${lira(credit)}; fark ${lira(abs(debit - credit))}.`,
    debit > money.max && `Mizanın toplamı en fazla ${lira(money.max)} olabilir.`,
  ];
  return {
    totals: [
      { label: 'Borç bakiyeleri', amount: money.format(debit) },
      { label: 'Alacak bakiyeleri', amount: money.format(credit) },
    ],
    notes: notes.filter((note) => note !== false),
    obstacle: obstacles.find((obstacle) => obstacle !== false),
  };
}

/** A row without a code may only be a heading or a total. */
function passOver(row: Row): Verdict<DraftLine> {
  const label = [row.code, row.name].filter(Boolean).join(' ');
  if (!netOfRow(row) || /toplam|yekun|total/.test(fold(label))) return { label, outcome: 'unchanged' };
  throw invalidField('code', 'Bakiyesi olan satırda 100 ya da 100.01 gibi bir hesap kodu olmalıdır');
}

const fingerprint = (lines: DraftLine[]): string =>
  netByAccount(lines)
    .map(({ account, amount }) => `${account}:${amount}`)
    .join();

/** The file is one entry, so any change in it replaces the whole. */
export const trialBalanceImporter = defineImporter(trialBalanceImport, async (ctx) => {
  await openMovingIn(ctx);
  return {
    async plan(reader, rows) {
      const { trialBalance } = await openMovingIn(reader);
      const { lines, names } = await read(reader, rows);
      const isSame = fingerprint([...lines.values()]) === fingerprint(trialBalance?.lines ?? []);

      return (row): Verdict<DraftLine> => {
        const path = pathOf(row.code);
        if (!path) return passOver(row);
        const about = { label: [row.code, row.name].filter(Boolean).join(' '), claims: { code: path } };
        const line = netOfRow(row) === null ? undefined : lines.get(path);
        if (!line) return { ...about, outcome: 'unchanged' };
        const { account, amount } = line;
        if (!names.has(account)) throw invalidField('code', `${account}, Tekdüzen hesap planında yok`);
        if (HALF_CLOSED.includes(mainAccountOf(account)))
          throw invalidField(
            'code',
            `${account} hesabında bakiye kalmış; kapanıştan önceki ya da sonraki mizanı yükleyin`,
          );
        if (isSame) return { ...about, outcome: 'unchanged' };
        const fate = detailOf(account) ? 'kendi kayıtlarıyla karşılaştırılır' : `${account} hesabına yazılır`;
        const detail = `${lira(abs(amount))} ${amount > 0n ? 'borç' : 'alacak'} · ${fate}`;
        return { ...about, outcome: trialBalance ? 'updated' : 'created', change: line, detail };
      };
    },

    review: async (reader, rows) => review(await read(reader, rows), rows),

    write: async (tx, lines: DraftLine[]) =>
      replaceTrialBalance(tx, await openMovingIn(tx), netByAccount(lines)),
  };
});
