import type { CrmActivity, ActivityKind } from '@ta/contracts';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';
import { Opportunities } from '../opportunities/opportunity.model';
import { Parties } from '../parties/party.model';

const optionalText = field.nullable(field.text());

export const Activities = defineModel(
  'activities',
  {
    partyId: optionalText,
    opportunityId: optionalText,
    kind: field.text<ActivityKind>(),
    text: field.text(),
    date: field.text(),
    followUpDate: optionalText,
    done: field.flag(),
    author: optionalText,
    words: field.list(field.text()),
  },
  [
    [{ date: 1, _id: 1 }],
    [{ partyId: 1, date: 1, _id: 1 }],
    [{ opportunityId: 1, date: 1, _id: 1 }],
    [{ done: 1, followUpDate: 1, _id: 1 }],
  ],
);
export type ActivityRecord = RecordOf<typeof Activities>;

/** Follow-ups that are still to be made. Any date is greater than the empty text, and null is not. */
export const WAITING = { done: false, followUpDate: { $gt: '' } };

/** Reads the names that some activities point at, and returns their presenter. */
export async function activityPresenter(
  reader: Reader,
  records: ActivityRecord[],
): Promise<(record: ActivityRecord) => CrmActivity> {
  const parties = await reader.db(Parties).mapByIds(records.flatMap(({ partyId }) => partyId ?? []));
  const opportunities = await reader
    .db(Opportunities)
    .mapByIds(records.flatMap(({ opportunityId }) => opportunityId ?? []));

  return ({ _id, kind, text, date, followUpDate, done, author, partyId, opportunityId }) => {
    const opportunity = opportunities.get(opportunityId ?? '');
    return {
      id: _id,
      kind,
      text,
      date,
      followUpDate,
      done,
      author,
      partyId,
      name: (opportunity ?? parties.get(partyId ?? ''))?.name ?? '',
      opportunity: opportunity ? { id: opportunity._id, title: opportunity.title } : null,
    };
  };
}
