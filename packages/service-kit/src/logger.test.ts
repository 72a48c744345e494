import { createLogger } from './logger';

test('a log line keeps the cause of a failure and none of its secrets', () => {
  const lines = [];
  const log = createLogger('sales', { TA_LOG_LEVEL: 'info' }, { write: (line) => lines.push(line) });
  const cause = new Error('sent Bearer hush.1 with ta_session_3000=hush2 to /reset?token=hush3');
  const error = new Error('mongodb://erp:hush%404@db:27017/ta refused "ali@example.com"', { cause });
  log.error({ err: Object.assign(error, { code: 18, request: { password: 'hush5' } }) }, 'It failed');

  expect(lines.join()).not.toContain('hush');
  expect(JSON.parse(lines[0]).err).toMatchObject({
    code: 18,
    message: 'mongodb://***@db:27017/ta refused "ali@example.com"',
    cause: { message: 'sent Bearer *** with ta_session_3000=*** to /reset?token=***' },
  });
});
