import { bankStatementImport, type SheetForm, type SheetLayout } from '@ta/contracts';
import { formatDate, formatMoneyIn, money, searchWords } from '@ta/domain';
import { conflict, defineImporter, invalidField, newId, type Reader } from '@ta/service-kit';
import { during } from '../ledger/ledger.model';
import { chosenAccount } from '../money-accounts/money-account.model';
import {
  ANY_STATE,
  BankLines,
  BankStatements,
  UNDECIDED,
  type BankLineRecord,
  type BankStatementRecord,
} from './bank-line.model';
import { habitOf } from './clues';
import { findNew } from './overlap';
import {
  describeStatement,
  readStatement,
  whyNotFor,
  whyNotWhole,
  type FileMovement,
} from './read-statement';

const REMEMBERED_FILES = 20;
const COMPARED_AT_ONCE = 2000;

/** A movement with its place among those of its file, oldest first. */
type Placed = FileMovement & { place: number };

/** Files with the same columns of text word a movement alike. */
const layoutOf = ({ mapping }: SheetLayout): string =>
  [mapping.description, mapping.reference, mapping.counterparty, mapping.iban].join('|');

/** Compares some whole days at a time, so a long file neither holds the process nor loads all that is known. */
async function findFresh(
  reader: Reader,
  accountId: string,
  movements: Placed[],
  layout: string,
): Promise<Map<number, Placed>> {
  const edges = [movements[0]?.date, movements.at(-1)?.date];
  const fresh = new Map<number, Placed>();
  for (let start = 0, end = 0; start < movements.length; start = end) {
    end += COMPARED_AT_ONCE;
    while (end < movements.length && movements[end]?.date === movements[end - 1]?.date) end += 1;
    const days = movements.slice(start, end);
    const filter = { accountId, state: ANY_STATE, ...during({ from: days[0]?.date, to: days.at(-1)?.date }) };
    const known = await reader.db(BankLines).find(filter, { omit: ['words', 'booked', 'decision', 'habit'] });
    for (const movement of findNew(days, layout, known, edges)) fresh.set(movement.row, movement);
  }
  return fresh;
}

function lineOf(
  { _id: statementId, accountId }: BankStatementRecord,
  layout: string,
  movement: Placed,
): BankLineRecord {
  const { date, amount, balance, description, reference, place } = movement;
  return {
    ...{
      _id: newId(),
      accountId,
      statementId,
      date,
      amount,
      balance,
      description,
      reference,
      layout,
      ...UNDECIDED,
    },
    position: `${date}:${statementId}:${String(place).padStart(6, '0')}`,
    habit: habitOf(description, amount),
    words: searchWords(description, reference),
  };
}

/** Adds the lines that the account does not have yet. It posts nothing, so closed months do not matter to it. */
export const statementImporter = defineImporter<
  typeof bankStatementImport.fields,
  { accountId: string },
  Placed
>(bankStatementImport, async (ctx, options) => {
  const { accountId, file } = options as typeof options & SheetForm;
  const account = await chosenAccount(ctx, accountId, { kind: 'bank' });
  const { currency } = account;
  const statementId = newId();
  const addedByOthers = async (reader: Reader): Promise<bigint> =>
    (await reader.db(BankStatements).sum({ accountId, _id: { $ne: statementId } }, { added: 'added' })).added;
  const addedBefore = await addedByOthers(ctx);
  const earlier = await ctx
    .db(BankStatements)
    .find({ accountId }, { sort: { _id: -1 }, limit: REMEMBERED_FILES });
  let surveyed:
    | {
        statement: BankStatementRecord;
        layout: string;
        fresh: Map<number, Placed>;
        faults: Map<number, string>;
      }
    | undefined;

  return {
    // Leaving the balances unread once must not turn their check off for good.
    remembered: earlier.map(({ headers, mapping: { balance, ...mapping } }) => ({
      headers,
      mapping: { ...mapping, ...(balance && { balance }) },
    })),

    async survey(rows, sheet) {
      const { mapping, columns } = sheet.layout;
      const misfit = whyNotFor(
        account,
        rows,
        mapping,
        sheet.columns.flatMap((column) => column.currency ?? []),
      );
      if (misfit) return { obstacle: misfit };
      const read = readStatement(rows, mapping);
      const movements = read.movements.flatMap((movement, place) =>
        movement.amount === 0n ? [] : { ...movement, place },
      );
      const layout = layoutOf(sheet.layout);
      const statement = {
        ...{
          _id: statementId,
          accountId,
          fileName: file[0]?.name ?? '',
          mapping,
          added: 0,
          createdAt: ctx.now(),
        },
        from: read.movements[0]?.date ?? '',
        to: read.movements.at(-1)?.date ?? '',
        closing: read.closing,
        headers: columns.map(({ header }) => header),
      };
      surveyed = {
        statement,
        layout,
        faults: read.faults,
        fresh: await findFresh(ctx, accountId, movements, layout),
      };
      const obstacle = whyNotWhole(read, currency);
      return obstacle ? { obstacle } : { notes: describeStatement(read, currency) };
    },

    plan: () =>
      Promise.resolve(({ row, date, description }) => {
        const [fault, change] = [surveyed?.faults.get(row), surveyed?.fresh.get(row)];
        if (fault) throw invalidField('amount', fault);
        if (!change) return { outcome: 'unchanged', label: formatDate(date) };
        const label = `${formatDate(date)}  ${formatMoneyIn(currency, money.format(change.amount))}`;
        return { outcome: 'created', label, detail: description, change };
      }),

    async write(tx, movements) {
      if (!surveyed) throw new Error('A statement is written before it was surveyed');
      const { statement, layout } = surveyed;
      // What is new was decided before this transaction.
      if ((await addedByOthers(tx)) !== addedBefore)
        throw conflict(
          'bank-statement/changed',
          'Bu hesabın ekstreleri bu sırada değişti. Dosyayı yeniden yükleyin.',
        );
      await tx.db(BankStatements).insertIfMissing(statement);
      await tx.db(BankStatements).update({ _id: statementId }, { $inc: { added: movements.length } });
      await tx.db(BankLines).saveAll(movements.map((movement) => lineOf(statement, layout, movement)));
    },
  };
});
