import type { EntryKind } from '@ta/contracts';
import type { BusinessDate, Money } from '@ta/domain';
import type { DraftLine } from '../ledger/draft';
import { linesUnder, netByAccount, netOf, swapSides } from '../ledger/draft-lines';

/** Where each group of class 7 goes in the income statement. What production has not absorbed is a cost of sales. */
export const REFLECTED_INTO: Record<string, string> = {
  '70': '632',
  '71': '620',
  '72': '620',
  '73': '620',
  '74': '622',
  '75': '630',
  '76': '631',
  '77': '632',
  '78': '660',
};

const RESULT = { beforeTax: '690', tax: '691', net: '692', profit: '590', loss: '591' };
const EARLIER = { profits: '570', losses: '580' };

export interface Step {
  kind: EntryKind;
  date: BusinessDate;
  description: string;
  lines: DraftLine[];
}

const moveInto = (account: string, balances: DraftLine[]): DraftLine[] => [
  ...swapSides(balances),
  { account, amount: netOf(balances) },
];

/** The entries that close a year and open the next, from the balances of its last day. Empty steps are left out. */
export function closingSteps(year: number, balancesAtEnd: DraftLine[]): Step[] {
  const steps: Step[] = [];
  let date = `${year}-12-31`;
  let balances = balancesAtEnd;
  const held = (...codes: string[]): DraftLine[] => linesUnder(balances, ...codes);
  function add(kind: EntryKind, description: string, draft: DraftLine[]): void {
    const lines = netByAccount(draft);
    if (lines.length > 0) steps.push({ kind, date, description, lines });
    balances = netByAccount([...balances, ...lines]);
  }

  const reflections = Object.entries(REFLECTED_INTO).flatMap(([group, account]) => [
    { account, amount: netOf(held(group)) },
    { account: `${group}1`, amount: -netOf(held(group)) },
  ]);
  add('reflection', 'Giderlerin gelir tablosu hesaplarına yansıtılması', reflections);
  add('reflection', 'Gider ve yansıtma hesaplarının kapatılması', swapSides(held('7')));

  const results = [RESULT.beforeTax, RESULT.tax, RESULT.net];
  const operating = held('6').filter((line) => linesUnder([line], ...results).length === 0);
  add('result-closing', 'Gelir ve giderlerin 690 hesabına devri', moveInto(RESULT.beforeTax, operating));
  add(
    'result-closing',
    'Dönem sonucunun 692 hesabına devri',
    moveInto(RESULT.net, held(RESULT.beforeTax, RESULT.tax)),
  );
  const [account, noun] =
    netOf(held(RESULT.net)) > 0n ? [RESULT.loss, 'zararının'] : [RESULT.profit, 'kârının'];
  add('result-closing', `Dönem net ${noun} ${account} hesabına devri`, moveInto(account, held(RESULT.net)));

  const carried = balances;
  add('closing', `${year} kapanış fişi`, swapSides(carried));
  date = `${year + 1}-01-01`;
  add('opening', `${year + 1} açılış fişi`, carried);
  add('result-transfer', `${year} sonucunun geçmiş yıllara devri`, [
    ...moveInto(EARLIER.profits, held(RESULT.profit)),
    ...moveInto(EARLIER.losses, held(RESULT.loss)),
  ]);
  return steps;
}

/** The net profit, or negative the loss, that some steps take to equity. */
export function resultOf(steps: Step[]): Money {
  const lines = steps.flatMap((step) => (step.kind === 'result-closing' ? step.lines : []));
  return -netOf(linesUnder(lines, RESULT.profit, RESULT.loss));
}
