import type { LeaveKind, LeaveStatus } from '@ta/contracts';
import { quantity, type BusinessDate } from '@ta/domain';
import { defineModel, field, type Filter, type RecordOf } from '@ta/service-kit';

export const Leaves = defineModel(
  'leaves',
  {
    employeeId: field.text(),
    kind: field.text<LeaveKind>(),
    from: field.text(),
    to: field.text(),
    days: field.scaled(quantity),
    note: field.nullable(field.text()),
    status: field.text<LeaveStatus>(),
    decidedBy: field.nullable(field.text()),
    decidedAt: field.nullable(field.moment()),
    decisionNote: field.nullable(field.text()),
  },
  [[{ from: 1, _id: 1 }], [{ employeeId: 1 }]],
);

export type LeaveRecord = RecordOf<typeof Leaves>;

export const isLive: Filter<LeaveRecord> = { status: { $in: ['pending', 'approved'] } };

export const overlapping = (from: BusinessDate, to: BusinessDate): Filter<LeaveRecord> => ({
  from: { $lte: to },
  to: { $gte: from },
});
