import type { ServiceName } from '@ta/contracts';
import { defineGlobalModel, defineModel, field, Totals, type RecordOf } from '@ta/service-kit';

const entryFields = {
  at: field.moment(),
  /** The calendar day in Türkiye, which the date filters use. */
  day: field.text(),
  service: field.text<ServiceName>(),
  action: field.text(),
  actorId: field.nullable(field.text()),
  actorName: field.nullable(field.text()),
  words: field.list(field.text()),
};

/** A company's own trail, whose summaries name parties and amounts. */
export const AuditEntries = defineModel(
  'auditEntries',
  { ...entryFields, recordId: field.text(), summary: field.text() },
  [[{ at: 1, _id: 1 }], [{ words: 1 }], [{ recordId: 1 }]],
);

export const AuditTotals = new Totals(AuditEntries, 'auditTotals', {
  by: ['service', 'actorId'],
  dated: 'day',
});

/** The operator's trail. It is stored apart, so that not even a search can tell what is in a company's books. */
export const PlatformLog = defineGlobalModel(
  'platformLog',
  { ...entryFields, companyId: field.text(), summary: field.nullable(field.text()) },
  [[{ at: 1, _id: 1 }], [{ companyId: 1, at: 1, _id: 1 }], [{ actorId: 1, at: 1, _id: 1 }], [{ words: 1 }]],
);

export type LogRecord = RecordOf<typeof AuditEntries> | RecordOf<typeof PlatformLog>;
