import { chartApi, manualEntriesApi, type ManualEntryInput } from '@ta/contracts';
import { addDays, startOfMonth } from '@ta/domain';
import type { Chapter } from '../sample';

const SUB_ACCOUNTS: [parent: string, name: string][] = [
  ['600', 'Satışlar %20'],
  ['600', 'Satışlar %10'],
  ['600', 'Satışlar %1'],
  ['770', 'Sigorta'],
  ['300', 'İşletme kredisi'],
];

const simple = (
  date: string,
  description: string,
  debit: string,
  credit: string,
  amount: string,
): ManualEntryInput => ({
  date,
  description,
  lines: [
    { account: debit, debit: amount },
    { account: credit, credit: amount },
  ],
});

/** Comes before any trade, so that the capital is the journal's first entry and sales go to their sub-accounts. */
export const ledger: Chapter = {
  name: 'ledger',
  async write(sample) {
    for (const [parent, name] of SUB_ACCOUNTS)
      await sample.send(chartApi.createAccount, { body: { parent, name } });
    const rules = ['20', '10', '1'].map((vatRate, index) => ({ account: `600.0${index + 1}`, vatRate }));
    await sample.send(chartApi.savePostingRules, { body: { rules } });

    const day = (monthsAgo: number, dayOfMonth = 1): string =>
      addDays(startOfMonth(sample.today, -monthsAgo), dayOfMonth - 1);
    const enter = (body: ManualEntryInput): Promise<{ id: string }> =>
      sample.send(manualEntriesApi.createJournalEntry, { body });
    await enter({
      date: day(6),
      description: 'Kuruluş sermayesi',
      lines: [
        { account: '102', debit: '480000' },
        { account: '100', debit: '20000' },
        { account: '500', credit: '500000' },
      ],
    });
    await enter(simple(day(4, 12), 'İşletme kredisi kullanımı', '102', '300.01', '150000'));
    await enter({
      date: day(1, 12),
      description: 'Kredi taksiti',
      lines: [
        { account: '300.01', debit: '37500', description: 'Kredi taksiti: anapara' },
        { account: '780', debit: '14250', description: 'Kredi taksiti: faiz' },
        { account: '102', credit: '51750' },
      ],
    });

    const mistaken = await enter(simple(day(1, 18), 'Depo sigortası', '770.01', '102', '8400'));
    await sample.send(manualEntriesApi.reverseJournalEntry, {
      params: { id: mistaken.id },
      body: { date: day(1, 18), reason: 'Tutar yanlış girildi' },
    });
    await enter(simple(day(1, 18), 'Depo sigortası', '770.01', '102', '4800'));
  },
};
