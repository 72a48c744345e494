import type { VatSection } from '@ta/contracts';
import { monthOf, percent } from '@ta/domain';
import { defineModel, field, newId, type Transaction } from '@ta/service-kit';
import type { Draft } from '../ledger/draft';
import { sourceField, type EntryRecord } from '../ledger/ledger.model';
import { vatFiguresOf } from './vat-rules';

const vatFigure = {
  month: field.text(),
  section: field.text<VatSection>(),
  rate: field.scaled(percent),
  base: field.scaled(),
  vat: field.scaled(),
  withheld: field.scaled(),
};

export const MonthlyVat = defineModel('monthlyVat', vatFigure, [[{ month: 1 }]]);

/** One for each entry and KDV rate. A sale's withheld KDV is on no account, so the lines alone would not do. */
export const VatRecords = defineModel(
  'vatRecords',
  {
    ...vatFigure,
    entryId: field.text(),
    position: field.text(),
    date: field.text(),
    description: field.text(),
    source: sourceField,
  },
  [[{ month: 1, position: 1, _id: 1 }]],
);

/** Part of posting an entry, so that the KDV summary never has to read the whole ledger. */
export async function addToMonthlyFigures(tx: Transaction, entry: EntryRecord, draft: Draft): Promise<void> {
  const { _id: entryId, position, date, description, source } = entry;
  const month = monthOf(date);
  const figures = vatFiguresOf(draft);
  const heading = { entryId, position, date, month, description, source };
  await tx.db(VatRecords).insert(...figures.map((figure) => ({ _id: newId(), ...heading, ...figure })));
  await tx.db(MonthlyVat).updateEach(
    figures.map(({ section, rate, ...amounts }) => ({
      filter: { _id: `${tx.companyId}:${month}:${section}:${rate}` },
      update: { $inc: amounts, $setOnInsert: { month, section, rate } },
      upsert: true,
    })),
  );
}
