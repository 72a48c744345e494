import { giveWay, withRightOfWay } from './right-of-way';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A request that stays under way until the returned function is called. */
function visit(companyId) {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  void withRightOfWay((each) => {
    each.companyId = companyId;
    return promise;
  });
  return () => resolve(undefined);
}

/** A pause of up to 100 ms in the company "busy". */
function pause() {
  const state = { isOver: false };
  void giveWay('busy', 100).then(() => (state.isOver = true));
  return async (afterMs) => {
    await jest.advanceTimersByTimeAsync(afterMs);
    return state.isOver;
  };
}

test("heavy work waits for another company's request, and not for one that came later", async () => {
  const end = visit('quiet');
  const isOver = pause();
  const endLater = visit('quiet');
  expect(await isOver(50)).toBe(false);
  end();
  expect(await isOver(0)).toBe(true);
  endLater();
});

test('it waits no longer than its patience', async () => {
  const end = visit(null);
  const isOver = pause();
  expect(await isOver(99)).toBe(false);
  expect(await isOver(1)).toBe(true);
  end();
});

test("it waits neither for its own company nor for another's heavy work", async () => {
  const endHeavy = visit('other');
  await jest.advanceTimersByTimeAsync(500);
  const endOwn = visit('busy');
  expect(await pause()(0)).toBe(true);
  endHeavy();
  endOwn();
});
