import { MongoBulkWriteError, MongoNetworkError, MongoServerError } from 'mongodb';
import { isDatabaseOutage } from './failures';

test('a lost connection is an outage even inside a bulk write, and a duplicate key is not', () => {
  expect(isDatabaseOutage(new MongoBulkWriteError(new MongoNetworkError('read ECONNRESET'), {}))).toBe(true);
  expect(isDatabaseOutage(new MongoServerError({ message: 'not primary', code: 13435 }))).toBe(true);
  expect(isDatabaseOutage(new MongoBulkWriteError({ message: 'duplicate', code: 11000 }, {}))).toBe(false);
  expect(isDatabaseOutage(new TypeError('a bug'))).toBe(false);
});

test("a socket's own error is an outage", () => {
  expect(isDatabaseOutage(Object.assign(new Error('This socket has been ended'), { code: 'EPIPE' }))).toBe(
    true,
  );
});
