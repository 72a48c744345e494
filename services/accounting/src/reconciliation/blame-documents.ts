import type { BookedDocument, CheckName, Finding, ReconciliationCheck } from '@ta/contracts';
import { abs, money, type BusinessDate, type Money } from '@ta/domain';
import { nullIfUnreachable, type Context } from '@ta/service-kit';
import { ACCOUNT, MAIN_ACCOUNT, PARTY_ACCOUNTS } from '../chart/codes';
import { during, Lines } from '../ledger/ledger.model';
import { bookedDocuments } from './booked-documents';
import { aboutEntry, lira, MAX_PROBLEMS } from './check';
import { announcedBy } from './invoice-checks';

/** For each kind: the checks that its amounts and its KDV count in, and the sign of its line on the party. */
const KINDS: Record<string, { amounts: CheckName; vat: CheckName; sign: bigint }> = {
  'sale-invoice': { amounts: 'sales-invoices', vat: 'output-vat', sign: 1n },
  'sale-return': { amounts: 'sales-invoices', vat: 'input-vat', sign: -1n },
  'purchase-invoice': { amounts: 'purchase-invoices', vat: 'input-vat', sign: -1n },
  'purchase-return': { amounts: 'purchase-invoices', vat: 'output-vat', sign: 1n },
};
const NAMES = new Set(Object.values(KINDS).flatMap(({ amounts, vat }) => [amounts, vat]));
const VAT_ACCOUNTS = [ACCOUNT.inputVat, ACCOUNT.outputVat];

type Fault = [CheckName, Finding];

/** One document's lines, debit positive. */
interface Posted extends Record<'payable' | 'vat' | 'net', Money | number> {
  _id: string;
  type: string;
  entryId: string;
  entryNumber: string;
}

/** Totals cannot say which document is wrong, so once one of them fails, the documents are compared one by one. */
export async function blameDocuments(
  ctx: Context,
  checks: ReconciliationCheck[],
  date: BusinessDate,
  head: number,
): Promise<ReconciliationCheck[]> {
  if (!checks.some(({ ok, name }) => !ok && NAMES.has(name))) return checks;
  const faults = (await nullIfUnreachable(findFaults(ctx, date, head))) ?? [];
  return checks.map((check) => {
    const own = faults.flatMap(([name, finding]) => (name === check.name ? finding : []));
    return check.ok ? check : { ...check, problems: [...own, ...check.problems].slice(0, MAX_PROBLEMS) };
  });
}

async function findFaults(ctx: Context, date: BusinessDate, head: number): Promise<Fault[]> {
  const unmatched = await readPosted(ctx, date, head);
  const faults: Fault[] = [];
  for await (const document of bookedDocuments(ctx, { to: date })) {
    // One that changed while the books were being counted is left to the next count.
    if (document.changedAfter < head) faults.push(...faultsOf(document, unmatched.get(document.id), date));
    unmatched.delete(document.id);
  }
  for (const { type, entryId, entryNumber } of unmatched.values()) {
    const kind = KINDS[type];
    if (kind) faults.push([kind.amounts, aboutEntry(entryId, entryNumber, 'fişin belgesi bulunamadı')]);
  }
  return faults;
}

async function readPosted(ctx: Context, date: BusinessDate, head: number): Promise<Map<string, Posted>> {
  const onAny = (accounts: string[]): object => ({ $in: [MAIN_ACCOUNT, accounts] });
  const sumIf = (condition: object): object => ({
    $sum: { $cond: [condition, { $subtract: ['$debit', '$credit'] }, 0] },
  });
  const rows = await ctx.db(Lines).aggregate<Posted>([
    { $match: { 'source.type': { $in: Object.keys(KINDS) }, ...announcedBy(head), ...during({ to: date }) } },
    {
      $group: {
        _id: '$source.id',
        type: { $first: '$source.type' },
        entryId: { $first: '$entryId' },
        entryNumber: { $first: '$entryNumber' },
        payable: sumIf(onAny(PARTY_ACCOUNTS)),
        vat: sumIf(onAny(VAT_ACCOUNTS)),
        net: sumIf({ $not: onAny([...PARTY_ACCOUNTS, ...VAT_ACCOUNTS, ACCOUNT.taxesPayable]) }),
      },
    },
  ]);
  return new Map(rows.map((row) => [row._id, row]));
}

function faultsOf(document: BookedDocument, posted: Posted | undefined, date: BusinessDate): Fault[] {
  const { id, number, direction, type, cancelledOn, partyName } = document;
  const kind = KINDS[`${direction}-${type}`];
  if (!kind) return [];
  const stands = cancelledOn === null || cancelledOn > date;
  const figure = (text: string): Money => (stands ? money.parse(text) : 0n);
  // Only a buyer books the withheld part of the KDV.
  const withheld = direction === 'purchase' && type === 'invoice' ? 0n : figure(document.withheld);
  const comparisons: [CheckName, string, Money, Money | number][] = [
    [kind.amounts, 'toplam', kind.sign * figure(document.payable), posted?.payable ?? 0],
    [kind.amounts, 'KDV hariç tutar', -kind.sign * figure(document.net), posted?.net ?? 0],
    [kind.vat, 'KDV', -kind.sign * (figure(document.vat) - withheld), posted?.vat ?? 0],
  ];
  return comparisons
    .filter(([, , own, booked]) => own !== BigInt(booked))
    .filter(([name], index, all) => all[index - 1]?.[0] !== name)
    .map(([name, label, own, booked]) => {
      const fault = posted
        ? `${label} belgede ${lira(abs(own))}, defterde ${lira(abs(BigInt(booked)))}`
        : 'deftere işlenmemiş';
      return [
        name,
        { subject: { type: 'document', id, label: number ?? '' }, text: `${partyName}; ${fault}` },
      ];
    });
}
