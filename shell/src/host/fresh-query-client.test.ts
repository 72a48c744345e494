import { setTimeout as sleep } from 'node:timers/promises';
import { QueryObserver } from '@tanstack/react-query';
import { FreshQueryClient } from './fresh-query-client';

/** A list on screen, whose requests wait in `answers` until the test replies. */
function watchList() {
  const client = new FreshQueryClient({ defaultOptions: { queries: { gcTime: Infinity } } });
  const answers = [];
  const observer = new QueryObserver(client, {
    queryKey: ['sales'],
    queryFn: () => new Promise((resolve) => answers.push(resolve)),
  });
  observer.subscribe(() => undefined);
  async function answer(index, rows) {
    answers[index](rows);
    await new Promise(setImmediate);
    await sleep(5);
    return observer.getCurrentResult().data;
  }
  return { client, answers, answer };
}

test('any number of changes during a first load are followed by one more request', async () => {
  const { client, answers, answer } = watchList();
  for (let change = 0; change < 3; change++) void client.invalidateQueries();

  expect(await answer(0, 'before')).toBe('before');
  expect(await answer(1, 'after')).toBe('after');
  expect(answers).toHaveLength(2);
});

test("another service's news during a first load asks for nothing", async () => {
  const { client, answers, answer } = watchList();
  void client.invalidateQueries({ queryKey: ['products'] });

  expect(await answer(0, 'rows')).toBe('rows');
  expect(answers).toHaveLength(1);
});
