import { addDays, endOfMonth, startOfMonth, startOfYear } from '@ta/domain';
import { GIVEN_NAMES, SURNAMES } from './growth/grow-customers';
import { grownShops, HISTORY_DAYS } from './growth/grown-shops';
import { trade } from './sales';
import { startProduct } from './support/product';
import { percentile, reported, timed, under, type Row } from './support/rows';
import { checkBooks, sell, today, type Shop } from './support/shop';

const USUAL = 20_000;
const [WARM_UPS, RUNS] = [5, 15];
const [WRITING_SECONDS, BUSY_SECONDS] = [2, 8];

/** The 20th of last month: a period that ends with its month is read more cheaply. */
const midMonth = addDays(startOfMonth(today(), -1), 19);
const halfWay = addDays(today(), -HISTORY_DAYS / 2);
const lastDays = (count: number, to = today()) => `from=${addDays(to, 1 - count)}&to=${to}`;
const INVOICES = 'sales/documents?type=invoice&direction=sale';

const REPORTS = {
  'Trial balance': `accounting/trial-balance?from=${startOfYear(midMonth)}&to=${midMonth}`,
  'Balance sheet': `accounting/balance-sheet?date=${midMonth}`,
  Ageing: 'accounting/ageing',
};

/** What the dashboard's cards ask about trade, stock and money. */
const CARDS = [
  'sales/summary',
  `${INVOICES}&status=issued&limit=6`,
  `${INVOICES}&status=draft&sort=date&limit=3`,
  'sales/documents?type=order&direction=sale&open=true&sort=dueDate&limit=200',
  'accounting/summary',
  'accounting/ageing?limit=3',
  'accounting/cash-forecast',
  'products/stock/summary',
  `bi/reports/sales?from=${startOfMonth(today())}&to=${endOfMonth(today())}`,
  `bi/reports/sales?${lastDays(30)}`,
  `bi/reports/sales/rows?by=customer&limit=5&${lastDays(30)}`,
  'bi/reports/sales/rows?by=product&atLoss=true&sort=profit&limit=3',
  'bi/reports/inventory/rows?pace=short&sort=coverDays&limit=3',
];

/** The two cards whose cost follows the calendar, for a period that leaves the most days to read one by one. */
const fifteenth = addDays(startOfMonth(today(), -1), 14);
const CARDS_AT_WORST = [
  `bi/reports/sales/rows?by=customer&limit=5&${lastDays(30, fifteenth)}`,
  `bi/reports/inventory/rows?pace=short&sort=coverDays&limit=3&${lastDays(90, fifteenth)}`,
];

/** Each list that grows with trade, and a filter whose first record stands deep in it. */
const LISTS = [
  ['sales/invoices?sort=-date', `to=${halfWay}`],
  [`${INVOICES}&sort=-dueDate`, `to=${halfWay}`],
  [`${INVOICES}&sort=number`, `from=${halfWay}`],
  [`${INVOICES}&sort=party`, 'q=kuzey+170'],
  [`${INVOICES}&sort=payable`, `from=${halfWay}`],
  ['sales/e-documents?sort=-date', `to=${halfWay}`],
  ['accounting/journal-entries?sort=-date', `to=${halfWay}`],
  ['accounting/accounts/120/lines?sort=-date', `to=${halfWay}`],
  ['accounting/payments?sort=-date', `to=${halfWay}`],
  ['products/moves?sort=-date', `to=${halfWay}`],
  ['customers/parties?role=customer&sort=name', 'q=mehmet'],
  ['admin/audit-log?sort=-at', `to=${halfWay}`],
];

const searchFor = (q: string) => `customers/parties?role=customer&q=${encodeURIComponent(q)}`;
const nth = (words: string[], run: number) => words[(run * 7) % words.length];
/** A surname is on one customer in 41, and "Ltd." on two in seven. */
const SEARCHES = {
  'a surname': (run: number) => searchFor(nth(SURNAMES, run)),
  'a full name': (run: number) => searchFor(`${nth(GIVEN_NAMES, run)} ${nth(SURNAMES, run)}`),
  'three letters': (run: number) => searchFor(nth(GIVEN_NAMES, run).slice(0, 3)),
  'a code': (run: number) => searchFor(`C0${1500 + run}`),
};

const OTHER_REPORTS = [
  `products/reports/valuation?date=${midMonth}`,
  'accounting/income-statement',
  'accounting/cash-flow',
  'bi/reports/inventory',
  `bi/reports/sales/rows?by=customer&${lastDays(365)}`,
];

interface Timing {
  what: string;
  usual: number;
  large: number;
}

const read = ({ owner }: Shop, path: string) => owner.get(`/api/${path}`);

/** The median in each company. They take turns, so that whatever else the machine does weighs on both. */
async function compare(shops: Shop[], what: string, work: (shop: Shop, run: number) => Promise<unknown>) {
  const times = shops.map((): number[] => []);
  for (let run = 0; run < WARM_UPS + RUNS; run++)
    for (const [index, shop] of shops.entries()) times[index].push(await timed(() => work(shop, run)));
  const [usual, large] = times.map((all) => percentile(all.slice(WARM_UPS), 50));
  console.error(`  ${usual.toFixed(1).padStart(6)} → ${large.toFixed(1).padStart(6)} ms  ${what}`);
  return { what, usual, large };
}

async function comparePaths(shops: Shop[], paths: string[]) {
  const timings: Timing[] = [];
  for (const path of paths) timings.push(await compare(shops, path, (shop) => read(shop, path)));
  return timings;
}

async function compareLists(shops: Shop[]) {
  const timings: Timing[] = [];
  for (const [path, deepDown] of LISTS) {
    const cursors = new Map<Shop, string>();
    for (const shop of shops) cursors.set(shop, (await read(shop, `${path}&${deepDown}&limit=1`)).next);
    timings.push(
      await compare(shops, path, (shop) => read(shop, path)),
      await compare(shops, `${path}, deep`, (shop) => read(shop, `${path}&cursor=${cursors.get(shop)}`)),
    );
  }
  return timings;
}

/** One company sells and reads its lists, while four clients of the other ask for one report after another. */
async function measureQuiet([quiet, busy]: Shop[]) {
  const reports = [...Object.values(REPORTS), ...OTHER_REPORTS];
  const end = performance.now() + BUSY_SECONDS * 1000;
  const reporting = [0, 2, 4, 6].map(async (turn) => {
    while (performance.now() < end) await read(busy, reports[turn++ % reports.length]);
  });
  const times: number[] = [];
  for (let turn = 0; performance.now() < end; turn++)
    times.push(
      await timed(() => (turn % 2 ? sell(quiet, turn) : read(quiet, LISTS[(turn / 2) % LISTS.length][0]))),
    );
  await Promise.all(reporting);
  return percentile(times, 99);
}

/** The books, and that the lists' kept totals are what the growth made. */
async function checkGrown(shop: Shop, invoices: number) {
  await checkBooks(shop.owner);
  const [sold, customers] = [`${INVOICES}&to=${addDays(today(), -1)}`, 'customers/parties?role=customer'];
  const totals = [(await read(shop, sold)).total, (await read(shop, customers)).total];
  if (totals[0] !== invoices || totals[1] !== invoices / 2)
    throw new Error(`The lists hold ${totals.join(' and ')}`);
}

const slowest = (timings: Timing[]) => Math.max(...timings.map(({ large }) => large));
const ratioOf = ({ usual, large }: Timing) => large / usual;
const tenfold = (what: string, timings: Timing[]) =>
  under(`At ten times the size: ${what}`, Math.max(...timings.map(ratioOf)), 2, '×');

export async function reads(): Promise<Row[]> {
  await using product = await startProduct({ settings: { TA_BACKUP_INTERVAL_HOURS: '0' } });
  const sizes = [USUAL, 10 * USUAL];
  const shops = await grownShops(product, sizes);

  const reports = await comparePaths(shops, Object.values(REPORTS));
  const cards = await comparePaths(shops, CARDS);
  const cardsAtWorst = await comparePaths(shops, CARDS_AT_WORST);
  const dashboard = await compare(shops, 'all cards at once', (shop) =>
    Promise.all(CARDS.map((path) => read(shop, path))),
  );
  const lists = await compareLists(shops);
  const searches: Timing[] = [];
  for (const [what, pathOf] of Object.entries(SEARCHES))
    searches.push(await compare(shops, `search for ${what}`, (shop, run) => read(shop, pathOf(run))));
  const [common] = await comparePaths(shops, [searchFor('ltd')]);
  await comparePaths(shops, OTHER_REPORTS);
  const writing: number[] = [];
  for (const shop of [...shops, ...shops]) writing.push((await trade(shop, 1, WRITING_SECONDS)).p50);
  const quiet = await measureQuiet(shops);
  console.error(
    `  issuing ${writing.slice(2).map(Math.round).join(' → ')} ms, quiet ${Math.round(quiet)} ms; checking the books`,
  );
  for (const [index, shop] of shops.entries()) await checkGrown(shop, sizes[index]);

  const names = Object.keys(REPORTS);
  return [
    ...reports.map(({ large }, index) => under(`${names[index]} at 1,000,000 journal lines`, large, 60)),
    under('Dashboard, its slowest card', slowest(cards), 60),
    under('Its slowest card for a period that ends on a 15th', slowest(cardsAtWorst), 60),
    reported(`Dashboard, ${CARDS.length} requests at once`, dashboard.large, 'ms'),
    under('Slowest list page, first or deep, at 200,000 invoices', slowest(lists), 20),
    under('Search in 100,000 customers, slowest kind', slowest(searches), 20),
    reported('Search for a word that 28,000 of them share', common.large, 'ms'),
    ...reports.map((timing, index) => tenfold(names[index].toLowerCase(), [timing])),
    tenfold('dashboard', [dashboard]),
    tenfold('list pages, worst', lists),
    tenfold('searches, worst', searches),
    tenfold('one client issuing', [{ what: 'issuing', usual: writing[2], large: writing[3] }]),
    under('A quiet company while another runs reports, p99', quiet, 200),
  ];
}
