import { validate } from 'uuid';
import { newId } from './ids';

test('ids are distinct UUIDs in the order of their making, even when the clock goes back', () => {
  const make = () => Array.from({ length: 2000 }, newId);
  const ids = make();
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 60_000);
  ids.push(...make());
  clock.mockRestore();
  expect([...new Set(ids)].sort()).toEqual(ids);
  expect(ids.every(validate)).toBe(true);
  expect(new Set(ids.map((id) => id.slice(-10))).size).toBeGreaterThan(3990);
});
