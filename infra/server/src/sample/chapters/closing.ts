import { assetsApi, manualEntriesApi, monthEndApi, periodsApi, type Args } from '@ta/contracts';
import { money, monthOf, startOfMonth, sumBy } from '@ta/domain';
import type { Chapter } from '../sample';

type NewAsset = Omit<Args<typeof assetsApi.createAsset>['body'], 'acquiredOn'>;

const ASSETS: NewAsset[] = [
  { name: 'Dağıtım kamyoneti (ikinci el)', account: '254', cost: '240000', years: 5, expenseAccount: '760' },
  { name: 'Soğuk hava deposu ünitesi', account: '253', cost: '84000', years: 10 },
  { name: 'Depo raf sistemi', account: '255', cost: '36000', years: 5 },
  { name: 'Ofis bilgisayarları', account: '255', cost: '28800', years: 4 },
];

/** Last month stays open, for a visitor to close. */
const MONTHS_BACK = [6, 5, 4, 3, 2];

/** The founder's assets, and the older months' closes. It comes last, since nothing can be dated in them afterwards. */
export const closing: Chapter = {
  name: 'closing',
  async write(sample) {
    const acquiredOn = startOfMonth(sample.today, -6);
    const capital = money.format(sumBy(ASSETS, ({ cost }) => money.parse(cost)));
    await sample.send(manualEntriesApi.createJournalEntry, {
      body: {
        date: acquiredOn,
        description: 'Sermaye olarak konulan duran varlıklar',
        lines: [
          ...ASSETS.map(({ name, account, cost }) => ({ account, debit: cost, description: name })),
          { account: '500', credit: capital },
        ],
      },
    });
    for (const asset of ASSETS) await sample.send(assetsApi.createAsset, { body: { ...asset, acquiredOn } });

    const months = MONTHS_BACK.map((back) => monthOf(startOfMonth(sample.today, -back)));
    for (const month of months) {
      await sample.send(monthEndApi.postMonthEntries, {
        params: { month },
        body: { kinds: ['depreciation', 'vat-offset'] },
      });
    }
    for (const month of months.slice(-1)) await sample.send(periodsApi.closePeriod, { params: { month } });
  },
};
