import {
  DEMO_STATUS_NAMES,
  DemoRequested,
  type DemoRequest,
  type DemoRequestChanges,
  type DemoRequestInput,
} from '@ta/contracts';
import { normaliseEmail, searchWords } from '@ta/domain';
import { applyChanges, newId, PLATFORM, type Context } from '@ta/service-kit';
import { DemoRequests, presentDemoRequest, type DemoRequestRecord } from './demo-request.model';

/** A visitor who happens to be signed in still asks as a visitor: the request is not their company's. */
export function requestDemo(ctx: Context, input: DemoRequestInput): Promise<void> {
  return ctx.forCompany(PLATFORM, null).write(async (tx) => {
    const request: DemoRequestRecord = {
      ...input,
      _id: newId(),
      email: normaliseEmail(input.email),
      message: input.message ?? null,
      status: 'pending',
      note: null,
      words: searchWords(input.name, input.company, input.email),
      createdAt: tx.now,
    };
    await tx.db(DemoRequests).insert(request);
    tx.emit(DemoRequested, presentDemoRequest(request));
    const summary = `${request.company} demo istedi`;
    tx.audit({ action: 'demo-request.received', recordId: request._id, summary });
  });
}

export function updateDemoRequest(
  ctx: Context,
  id: string,
  changes: DemoRequestChanges,
): Promise<DemoRequest> {
  return ctx.forCompany(PLATFORM).write(async (tx) => {
    const request = applyChanges(await tx.db(DemoRequests).get(id, 'Demo talebi'), changes);
    await tx.db(DemoRequests).save(request);
    const summary = `${request.company} demo talebi: ${DEMO_STATUS_NAMES[request.status]}`;
    tx.audit({ action: 'demo-request.updated', recordId: id, summary });
    return presentDemoRequest(request);
  });
}
