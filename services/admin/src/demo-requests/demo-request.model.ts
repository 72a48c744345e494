import type { DemoRequest, DemoStatus, EmployeeCount, Sector } from '@ta/contracts';
import { defineGlobalModel, field, type RecordOf } from '@ta/service-kit';

export const DemoRequests = defineGlobalModel(
  'demoRequests',
  {
    name: field.text(),
    email: field.text(),
    phone: field.text(),
    company: field.text(),
    employeeCount: field.text<EmployeeCount>(),
    sector: field.text<Sector>(),
    message: field.nullable(field.text()),
    status: field.text<DemoStatus>(),
    note: field.nullable(field.text()),
    words: field.list(field.text()),
    createdAt: field.moment(),
  },
  [[{ status: 1, _id: 1 }], [{ words: 1 }], [{ createdAt: 1 }]],
);

export type DemoRequestRecord = RecordOf<typeof DemoRequests>;

export function presentDemoRequest(request: DemoRequestRecord): DemoRequest {
  const { _id: id, name, email, phone, company, employeeCount, sector, message, status, note } = request;
  const createdAt = request.createdAt.toISOString();
  return { id, name, email, phone, company, employeeCount, sector, message, status, note, createdAt };
}
