import type { DocumentContent, Recurrence } from '@ta/contracts';
import { money, occurrence, type BusinessDate, type Frequency } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

/** Sorts after every real date. */
export const ENDED = '9999-12-31';

export const Recurrences = defineModel(
  'recurrences',
  {
    documentId: field.text(),
    partyName: field.text(),
    payable: field.scaled(),
    content: field.json<DocumentContent>(),
    frequency: field.text<Frequency>(),
    issue: field.flag(),
    firstDate: field.text(),
    lastDate: field.nullable(field.text()),
    made: field.integer(),
    nextDate: field.text(),
    problem: field.nullable(field.text()),
    words: field.list(field.text()),
  },
  [[{ nextDate: 1, _id: 1 }], [{ words: 1 }]],
);

export type RecurrenceRecord = RecordOf<typeof Recurrences>;

export function dateAfter({ firstDate, frequency, lastDate }: RecurrenceRecord, made: number): BusinessDate {
  const date = occurrence(firstDate, frequency, made);
  return lastDate && date > lastDate ? ENDED : date;
}

export function presentRecurrence(record: RecurrenceRecord): Recurrence {
  const { _id: id, documentId, partyName, frequency, issue, lastDate, made, problem } = record;
  const nextDate = record.nextDate === ENDED ? null : record.nextDate;
  return {
    id,
    documentId,
    partyName,
    payable: money.format(record.payable),
    frequency,
    issue,
    nextDate,
    lastDate,
    made,
    problem,
  };
}
