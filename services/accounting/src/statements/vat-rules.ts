import type { VatResultName, VatSection } from '@ta/contracts';
import { divideHalfUp, HUNDRED_PERCENT, sumBy, type Money, type Percent } from '@ta/domain';
import { ACCOUNT, mainAccountOf } from '../chart/codes';
import type { Draft, DraftLine } from '../ledger/draft';

export interface VatFigure {
  section: VatSection;
  rate: Percent;
  base: Money;
  /** What the entry put on 391, 191 or 190. */
  vat: Money;
  withheld: Money;
}

export const VAT_SIDES: Record<'output' | 'input', VatSection[]> = {
  output: ['sales', 'purchase-returns'],
  input: ['purchases', 'sale-returns'],
};

const CARRIED_VAT = '190';
const TAX_ACCOUNTS: string[] = [ACCOUNT.inputVat, ACCOUNT.outputVat, ACCOUNT.taxesPayable];

const DOCUMENT_SECTIONS: Partial<Record<Draft['source']['type'], VatSection>> = {
  'sale-invoice': 'sales',
  'purchase-return': 'purchase-returns',
  'purchase-invoice': 'purchases',
  'sale-return': 'sale-returns',
};

/** KDV that the old books had not offset yet goes into the first return here, as it goes into the first offset. */
const CARRIED_BY: Partial<Record<Draft['source']['type'], string[]>> = {
  'manual-entry': [CARRIED_VAT],
  'moving-in': [CARRIED_VAT, ACCOUNT.inputVat, ACCOUNT.outputVat],
};

const sumOn = (lines: DraftLine[], main: string): Money =>
  sumBy(lines, ({ account, amount }) => (mainAccountOf(account) === main ? amount : 0n));

/** What an entry adds to the KDV return. Only lines with a rate count, so the month-end offset adds nothing. */
export function vatFiguresOf({ source, lines, withheld = [] }: Draft): VatFigure[] {
  const documentSection = DOCUMENT_SECTIONS[source.type];
  const figures = [...Map.groupBy(lines, (line) => line.vatRate)].flatMap(([rate, atRate]) => {
    if (rate === undefined) return [];
    const bases = atRate.filter(({ account }) => !TAX_ACCOUNTS.includes(mainAccountOf(account)));
    return (documentSection ? [documentSection] : (['sales', 'purchases'] as const)).flatMap((section) => {
      const [account, sign] = VAT_SIDES.output.includes(section)
        ? [ACCOUNT.outputVat, -1n]
        : [ACCOUNT.inputVat, 1n];
      const vat = sign * sumOn(atRate, account);
      if (!documentSection && vat === 0n) return [];
      // A typed line gives only its KDV, from which the base follows.
      const base =
        bases.length > 0 || rate === 0n
          ? sign * sumBy(bases, (line) => line.amount)
          : divideHalfUp(vat * HUNDRED_PERCENT, rate);
      const kept = sumBy(withheld, (each) => (each.vatRate === rate ? each.amount : 0n));
      return { section, rate, base, vat, withheld: kept };
    });
  });
  const carried = sumBy(CARRIED_BY[source.type] ?? [], (account) => sumOn(lines, account));
  return [...figures, { section: 'carried' as const, rate: 0n, base: 0n, vat: carried, withheld: 0n }].filter(
    ({ base, vat }) => base !== 0n || vat !== 0n,
  );
}

/** The return of a month, with what each earlier month carried into the next. */
export function vatResultOf(
  figures: (VatFigure & { month: string })[],
  month: string,
): Record<VatResultName, Money> {
  const months = [
    ...new Set([...figures.map((figure) => figure.month).filter((each) => each < month), month]),
  ].sort();
  const NOTHING = {
    output: 0n,
    input: 0n,
    broughtForward: 0n,
    payable: 0n,
    carriedForward: 0n,
    withheldPayable: 0n,
  };
  return months.reduce((before, each) => {
    const total = (sections: VatSection[], name: 'vat' | 'withheld' = 'vat'): Money =>
      sumBy(figures, (figure) =>
        figure.month === each && sections.includes(figure.section) ? figure[name] : 0n,
      );
    const [output, input] = [total(VAT_SIDES.output), total(VAT_SIDES.input)];
    const broughtForward = before.carriedForward + total(['carried']);
    const owed = output - input - broughtForward;
    return {
      output,
      input,
      broughtForward,
      payable: owed > 0n ? owed : 0n,
      carriedForward: owed < 0n ? -owed : 0n,
      withheldPayable: total(['purchases'], 'withheld'),
    };
  }, NOTHING);
}
