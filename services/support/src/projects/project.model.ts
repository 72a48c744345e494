import type { Milestone, ProjectStatus } from '@ta/contracts';
import { quantity } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';
import { userField } from '../work/assignees';

const optionalText = field.nullable(field.text());

export const Projects = defineModel(
  'projects',
  {
    name: field.text(),
    description: optionalText,
    status: field.text<ProjectStatus>(),
    partyId: optionalText,
    startDate: field.text(),
    endDate: optionalText,
    budget: field.nullable(field.scaled()),
    milestones: field.json<Milestone[]>(),
    words: field.list(field.text()),
    version: field.integer(),
  },
  [[{ startDate: 1, _id: 1 }]],
);
export type ProjectRecord = RecordOf<typeof Projects>;

export const TimeEntries = defineModel(
  'timeEntries',
  {
    projectId: field.text(),
    date: field.text(),
    hours: field.scaled(quantity),
    note: field.text(),
    user: userField,
  },
  [[{ projectId: 1, date: 1, _id: 1 }]],
);
