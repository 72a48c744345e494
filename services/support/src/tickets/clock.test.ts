import { enterStatus, nextDueAt, respond, retarget, startClock, targetsOf } from './clock';

const hour = (count) => new Date(Date.UTC(2026, 2, 2, count));
const opened = startClock(hour(0), { response: 4, resolution: 24 });
const statesAt = (clock, count) => Object.values(targetsOf(clock, hour(count))).map(({ state }) => state);

test('a target is overdue only after its hour', () => {
  expect(statesAt(opened, 4)).toEqual(['running', 'running']);
  expect(statesAt(opened, 5)).toEqual(['overdue', 'running']);
  expect(statesAt(opened, 25)).toEqual(['overdue', 'overdue']);
});

test('only the first reply counts as the response', () => {
  const answered = respond(respond(opened, hour(1)), hour(9));
  expect(statesAt(answered, 10)).toEqual(['met', 'running']);
  expect(nextDueAt(answered)).toEqual(hour(24));
});

test('waiting for the customer stops the resolution, but not an unanswered response', () => {
  const waiting = enterStatus(opened, 'waiting', hour(2));
  expect(statesAt(waiting, 100)).toEqual(['overdue', 'paused']);
  expect(enterStatus(waiting, 'working', hour(100)).resolutionDueAt).toEqual(hour(122));
  expect(statesAt(enterStatus(waiting, 'resolved', hour(100)), 200)).toEqual(['missed', 'met']);
});

test('a pause does not undo a breach', () => {
  const waiting = enterStatus(respond(opened, hour(1)), 'waiting', hour(30));
  expect(statesAt(waiting, 40)).toEqual(['met', 'missed']);
  expect(statesAt(enterStatus(waiting, 'working', hour(40)), 40)).toEqual(['met', 'overdue']);
});

test('reopening goes on with the time that was left', () => {
  const reopened = enterStatus(enterStatus(opened, 'resolved', hour(3)), 'working', hour(50));
  expect(reopened).toMatchObject({ resolvedAt: null, resolutionDueAt: hour(71) });
});

test('a new priority keeps the pauses and the settled verdicts', () => {
  const resumed = enterStatus(enterStatus(respond(opened, hour(3)), 'waiting', hour(3)), 'working', hour(13));
  expect(retarget(resumed, { response: 1, resolution: 8 })).toMatchObject({
    responseDueAt: hour(4),
    resolutionDueAt: hour(18),
  });
});
