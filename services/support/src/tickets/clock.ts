import type { TicketStatus, TicketTarget } from '@ta/contracts';

const HOUR_MS = 3_600_000;
/** Stands for "no target is running", so that such tickets sort last. */
const NEVER = new Date('9999-01-01');

export interface TargetHours {
  response: number;
  resolution: number;
}

/** A ticket's two targets. Both run round the clock; the resolution's stops while it is not the company's turn. */
export interface Clock {
  openedAt: Date;
  responseDueAt: Date;
  respondedAt: Date | null;
  /** Moves on by each pause, once that pause ends. */
  resolutionDueAt: Date;
  resolvedAt: Date | null;
  pausedAt: Date | null;
  pausedMs: number;
}

const later = (moment: Date, ms: number): Date => new Date(moment.getTime() + ms);

export function startClock(openedAt: Date, hours: TargetHours): Clock {
  const blank = { respondedAt: null, resolvedAt: null, pausedAt: null, pausedMs: 0 };
  return retarget({ ...blank, openedAt, responseDueAt: openedAt, resolutionDueAt: openedAt }, hours);
}

/** After a change of priority. A target that is already settled keeps its verdict. */
export function retarget(clock: Clock, { response, resolution }: TargetHours): Clock {
  const { openedAt, respondedAt, resolvedAt, pausedMs } = clock;
  return {
    ...clock,
    ...(!respondedAt && { responseDueAt: later(openedAt, response * HOUR_MS) }),
    ...(!resolvedAt && { resolutionDueAt: later(openedAt, resolution * HOUR_MS + pausedMs) }),
  };
}

export const respond = (clock: Clock, now: Date): Clock => ({
  ...clock,
  respondedAt: clock.respondedAt ?? now,
});

export function enterStatus(clock: Clock, status: TicketStatus, now: Date): Clock {
  const pausedAt = clock.pausedAt ?? now;
  if (status === 'waiting') return { ...clock, pausedAt };
  // Resolving is an answer too, as when it was settled on the phone.
  if (status === 'resolved' || status === 'closed')
    return { ...respond(clock, now), pausedAt, resolvedAt: clock.resolvedAt ?? now };
  const pause = now.getTime() - pausedAt.getTime();
  const resolutionDueAt = later(clock.resolutionDueAt, pause);
  return { ...clock, resolutionDueAt, resolvedAt: null, pausedAt: null, pausedMs: clock.pausedMs + pause };
}

export function nextDueAt({ respondedAt, responseDueAt, pausedAt, resolutionDueAt }: Clock): Date {
  const [response, resolution] = [respondedAt ? NEVER : responseDueAt, pausedAt ? NEVER : resolutionDueAt];
  return response < resolution ? response : resolution;
}

function targetOf(dueAt: Date, stoppedAt: Date | null, doneAt: Date | null, now: Date): TicketTarget {
  const times = { dueAt: dueAt.toISOString(), doneAt: doneAt?.toISOString() ?? null };
  if (!stoppedAt) return { ...times, state: now > dueAt ? 'overdue' : 'running' };
  if (stoppedAt > dueAt) return { ...times, state: 'missed' };
  return { ...times, state: doneAt ? 'met' : 'paused' };
}

export function targetsOf(clock: Clock, now: Date): Record<keyof TargetHours, TicketTarget> {
  return {
    response: targetOf(clock.responseDueAt, clock.respondedAt, clock.respondedAt, now),
    resolution: targetOf(clock.resolutionDueAt, clock.pausedAt, clock.resolvedAt, now),
  };
}
