import type { BankDecision, BankSuggestion, MatchReason } from '@ta/contracts';
import { abs, daysBetween, formatDate, sumBy, type BusinessDate, type Money } from '@ta/domain';
import { ACCOUNT } from '../chart/codes';
import type { Booked } from './bank-line.model';
import { nameScore, nameWordsOf, readsLikeBankCharge, type Clues } from './clues';

/** How far apart the bank and the books may date one movement, and how close leaves no doubt. */
export const DAYS_APART = { most: 10, sure: 3 };

export interface OpenLine {
  id: string;
  date: BusinessDate;
  amount: Money;
  clues: Clues;
  /** What was last chosen for a line like it. */
  earlier?: Pick<BankSuggestion, 'decision' | 'title'>;
}

export interface KnownParty {
  id: string;
  name: string;
  taxNumber: string | null;
  iban?: string | null;
}

export interface OpenDocument {
  id: string;
  partyId: string;
  number: string;
  /** The words of its entry, among them a supplier's own number for it. */
  words: string[];
  date: BusinessDate;
  /** Signed as the money that would settle it. */
  open: Money;
}

/** What the lines may be matched to. */
export interface Surroundings {
  booked: (Booked & { partyId: string | null })[];
  parties: KnownParty[];
  /** Oldest due first. */
  documents: OpenDocument[];
  cheques: {
    id: string;
    title: string;
    name: string;
    number: string;
    dueDate: BusinessDate;
    amount: Money;
  }[];
  otherAccounts: { id: string; name: string; iban: string | null }[];
  /** An expense is in lira. */
  takesExpenses: boolean;
}

interface Recognition {
  party: KnownParty;
  reasons: MatchReason[];
  weight: number;
}

interface Case extends OpenLine {
  who: Recognition | undefined;
  /** The open documents that it could settle. */
  payable: OpenDocument[];
}

const isNamed = ({ words }: OpenDocument, { numbers }: Clues): boolean =>
  numbers.some((each) => words.includes(each));
const reasonsOf = (found: Partial<Record<MatchReason, unknown>>): MatchReason[] =>
  (Object.keys(found) as MatchReason[]).filter((reason) => found[reason]);

/** The one party that the evidence points to more than to any other. */
function recognise(
  line: OpenLine,
  payable: OpenDocument[],
  parties: [KnownParty, string[]][],
): Recognition | undefined {
  const { clues, earlier } = line;
  const owners = (documents: OpenDocument[]): Set<string> => new Set(documents.map(({ partyId }) => partyId));
  const byNumber = owners(payable.filter((document) => isNamed(document, clues)));
  const byAmount = owners(payable.filter(({ open }) => open === line.amount));
  const words = new Set(clues.words);
  const [best, next] = parties
    .flatMap(([party, name]): Recognition | [] => {
      const strong = reasonsOf({
        iban: clues.ibans.includes(party.iban ?? ''),
        'tax-number': words.has(party.taxNumber ?? ''),
        number: byNumber.has(party.id),
      });
      const named = words.has(name[0] ?? '') ? nameScore(name, clues) : 0;
      const wasChosen = earlier?.decision.kind === 'party' && earlier.decision.partyId === party.id;
      if (strong.length === 0 && !named && !wasChosen) return [];
      const weight =
        strong.length * 1000 + Number(wasChosen) * 100 + named * 2 + Number(byAmount.has(party.id));
      return { party, weight, reasons: [...strong, ...reasonsOf({ name: named, earlier: wasChosen })] };
    })
    .sort((a, b) => b.weight - a.weight);
  return best?.weight === next?.weight ? undefined : best;
}

/** Gives each movement in the books to one line at most: first where the party agrees, then the nearest in date. */
function linkToBooks(cases: Case[], booked: Surroundings['booked']): Map<string, BankSuggestion> {
  const byAmount = Map.groupBy(booked, ({ amount }) => amount);
  const pairs = cases
    .flatMap((line) =>
      (byAmount.get(line.amount) ?? []).flatMap((movement) => {
        const days = Math.abs(daysBetween(line.date, movement.date));
        const agrees = movement.partyId === line.who?.party.id;
        const isAnothers = line.who && movement.partyId && !agrees;
        return days > DAYS_APART.most || isAnothers ? [] : { line, movement, days, agrees };
      }),
    )
    .sort((a, b) => Number(b.agrees) - Number(a.agrees) || a.days - b.days);
  const ofLine = Map.groupBy(pairs, ({ line }) => line);
  const ofMovement = Map.groupBy(pairs, ({ movement }) => movement);

  const links = new Map<string, BankSuggestion>();
  const taken = new Set<string>();
  for (const { line, movement, days, agrees } of pairs) {
    if (links.has(line.id) || taken.has(movement.id)) continue;
    taken.add(movement.id);
    const isOnlyFit = ofLine.get(line)?.length === 1 && ofMovement.get(movement)?.length === 1;
    const isClose = days <= DAYS_APART.sure;
    links.set(line.id, {
      decision: { kind: 'booked', lineIds: [movement.id] },
      title: movement.description,
      detail: `${movement.source.number}, ${formatDate(movement.date)}`,
      reasons: [...reasonsOf({ amount: true, date: isClose }), ...(agrees ? (line.who?.reasons ?? []) : [])],
      isSure: isClose && (agrees || (isOnlyFit && !line.who)),
    });
  }
  return links;
}

function asCheque(
  { amount, date, clues, who }: Case,
  { cheques }: Surroundings,
  used: Set<string>,
): BankSuggestion | null {
  const isQuoted = (number: string): boolean =>
    clues.words.some((word) => /^\d{4,}$/.test(word) && Number(word) === Number(number));
  const due = cheques.filter((each) => each.amount === amount && each.dueDate <= date && !used.has(each.id));
  const quoted = due.find(({ number }) => isQuoted(number));
  const speaksOfPaper = clues.words.some((word) => /^(?:cek|senet|takas)/.test(word));
  const cheque = quoted ?? (speaksOfPaper || !who ? due[0] : undefined);
  if (!cheque) return null;
  used.add(cheque.id);
  return {
    decision: { kind: 'cheque', chequeId: cheque.id },
    title: cheque.title,
    detail: cheque.name,
    reasons: reasonsOf({ amount: true, number: quoted, wording: speaksOfPaper }),
    isSure: quoted !== undefined,
  };
}

function asTransfer({ clues }: Case, { otherAccounts }: Surroundings): BankSuggestion | null {
  const other = otherAccounts.find(({ iban }) => clues.ibans.includes(iban ?? ''));
  if (!other) return null;
  return {
    decision: { kind: 'transfer', accountId: other.id },
    title: other.name,
    detail: null,
    reasons: ['iban'],
    isSure: true,
  };
}

function asPayment(
  party: KnownParty,
  documents: OpenDocument[],
  reasons: MatchReason[],
  isSure: boolean,
): BankSuggestion {
  const documentIds = documents.map(({ id }) => id);
  return {
    decision: { kind: 'party', partyId: party.id, ...(documents.length > 0 && { documentIds }) },
    title: party.name,
    detail: documents.map(({ number }) => number).join(', ') || null,
    reasons,
    isSure,
  };
}

function fromParty({ who, payable, clues, amount }: Case, used: Set<string>): BankSuggestion | null {
  if (!who) return null;
  const own = payable.filter(({ partyId }) => partyId === who.party.id);
  const named = own.filter((document) => isNamed(document, clues));
  const chosen =
    named.length > 0 ? named : own.filter(({ id, open }) => open === amount && !used.has(id)).slice(0, 1);
  for (const { id } of chosen) used.add(id);
  const open = sumBy(chosen, (document) => document.open);
  const reasons = [...who.reasons, ...reasonsOf({ amount: open === amount })];
  const isSure = reasons.length > 1 || reasons.some((reason) => reason === 'iban' || reason === 'tax-number');
  // Money beyond the named documents goes to the oldest ones, so none is singled out.
  return asPayment(who.party, abs(open) < abs(amount) ? [] : chosen, reasons, isSure);
}

function byAmountAlone(
  { payable, amount }: Case,
  { parties }: Surroundings,
  used: Set<string>,
): BankSuggestion | null {
  const [only, another] = payable.filter(({ id, open }) => open === amount && !used.has(id));
  const party = parties.find(({ id }) => id === only?.partyId);
  if (!only || another || !party) return null;
  used.add(only.id);
  return asPayment(party, [only], ['amount'], false);
}

function asBefore({ earlier }: Case): BankSuggestion | null {
  if (!earlier || earlier.decision.kind === 'party') return null;
  return { ...earlier, detail: null, reasons: ['earlier'], isSure: false };
}

function asBankCharge(
  { amount, clues, payable }: Case,
  { takesExpenses }: Surroundings,
): BankSuggestion | null {
  // A fee's line often quotes the transfer that it was for, payee and all.
  if (amount > 0n || !readsLikeBankCharge(clues) || payable.some(({ open }) => open === amount)) return null;
  const account = ACCOUNT.generalExpenses;
  const decision: BankDecision = takesExpenses
    ? { kind: 'expense', expenseAccount: account, vatRate: '0' }
    : { kind: 'account', account };
  return {
    decision,
    title: 'Banka masrafı',
    detail: `${account} Genel Yönetim Giderleri`,
    reasons: ['wording'],
    isSure: false,
  };
}

/** By line id. What the books already hold comes before any new entry, so nothing is entered twice. */
export function suggestMatches(lines: OpenLine[], around: Surroundings): Map<string, BankSuggestion> {
  const parties = around.parties.map((party): [KnownParty, string[]] => [party, nameWordsOf(party.name)]);
  const cases = lines.map((line): Case => {
    const payable = around.documents.filter(
      ({ open, date }) => open > 0n === line.amount > 0n && date <= line.date,
    );
    return { ...line, payable, who: recognise(line, payable, parties) };
  });
  const suggestions = linkToBooks(cases, around.booked);
  const used = new Set<string>();
  for (const line of cases.filter(({ id }) => !suggestions.has(id))) {
    const found =
      asCheque(line, around, used) ??
      asBefore(line) ??
      (line.earlier ? null : asBankCharge(line, around)) ??
      asTransfer(line, around) ??
      fromParty(line, used) ??
      byAmountAlone(line, around, used);
    if (!found) continue;
    // The books may hold it after all, under another party or matched to a line that only looks likelier.
    const hasTwin = around.booked.some(({ amount }) => amount === line.amount);
    suggestions.set(line.id, { ...found, isSure: found.isSure && !hasTwin });
  }
  return suggestions;
}
