import type { Anonymisation, KeptRecords, Mark, PersonKind } from '@ta/contracts';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

export const Anonymisations = defineModel(
  'anonymisations',
  {
    kind: field.text<PersonKind>(),
    personId: field.text(),
    alias: field.text(),
    /** Held only until every service has done its part, since the card that they came from is cleared first. */
    marks: field.json<Mark[]>(),
    requestedBy: field.text(),
    requestedAt: field.moment(),
    finishedAt: field.nullable(field.moment()),
    kept: field.json<KeptRecords>(),
  },
  [[{ personId: 1 }]],
);

export type AnonymisationRecord = RecordOf<typeof Anonymisations>;

export function presentAnonymisation(record: AnonymisationRecord): Anonymisation {
  const { _id: id, kind, alias, requestedBy, requestedAt, finishedAt, kept } = record;
  return {
    id,
    kind,
    alias,
    requestedBy,
    requestedAt: requestedAt.toISOString(),
    finishedAt: finishedAt?.toISOString() ?? null,
    kept,
  };
}
