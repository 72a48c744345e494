import { Long } from 'mongodb';

// With `useBigInt64`, the error of a primary that steps down carries its topology counter as a bigint. The driver's
// monitor hands that to `Long.fromNumber`, which throws inside a timer and so ends the process.
const fromNumber = Long.fromNumber.bind(Long);
Long.fromNumber = (value: number | bigint, unsigned?: boolean): Long =>
  typeof value === 'bigint' ? Long.fromBigInt(value, unsigned) : fromNumber(value, unsigned);
