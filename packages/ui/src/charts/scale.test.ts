import { scaleFor, ticksFor } from './scale';

test.each([
  [[], [0, 1]],
  [
    [0, 0],
    [0, 1],
  ],
  [
    [0.4, 3],
    [0, 1, 2, 3],
  ],
  [[9], [0, 5, 10]],
  [
    [2000, 2500],
    [0, 1000, 2000, 3000],
  ],
  [
    [-120, 800],
    [-250, 0, 250, 500, 750, 1000],
  ],
  [[-7], [-8, -6, -4, -2, 0]],
])('the axis of %j is %j', (values, ticks) => {
  expect(ticksFor(values)).toEqual(ticks);
});

test('a pointer picks the bar that it is over, and the nearest point of a line', () => {
  const places = [-1, 26, 34, 74, 101];
  expect(places.map(scaleFor([0, 1], 3, true).categoryAt)).toEqual([0, 0, 1, 2, 2]);
  expect(places.map(scaleFor([0, 1], 3, false).categoryAt)).toEqual([0, 1, 1, 1, 2]);
  expect(scaleFor([0, 1], 1, false).x(0)).toBe(50);
});
