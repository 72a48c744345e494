import './driver-bigint-fix';
import { Long } from 'mongodb';

test("the driver's monitor can turn a bigint counter into a Long, as it can a number", () => {
  expect([7n, 7].map((counter) => Long.fromNumber(counter).toString())).toEqual(['7', '7']);
});
