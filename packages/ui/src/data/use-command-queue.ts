import type { Args, Reply, Route } from '@ta/contracts';
import { useRef } from 'react';
import { useCommand } from './use-api';

/** `argsAfter` gets the reply to the write before, unless that failed. */
type Enqueue<R extends Route> = (name: string, argsAfter: (previous?: Reply<R>) => Args<R>) => void;

/**
 * Writes that a user makes faster than they are answered, such as moves on a board. They go one by one,
 * in order. One with the name of the last that still waits is a repeated key, and is left out.
 */
export function useCommandQueue<R extends Route>(route: R, onDone?: (reply: Reply<R>) => void): Enqueue<R> {
  const { mutateAsync } = useCommand(route, onDone);
  const last = useRef<{ waitingAs?: string; reply?: Promise<Reply<R> | undefined> }>({});
  return (name, argsAfter) => {
    if (last.current.waitingAs === name) return;
    const write: typeof last.current = { waitingAs: name };
    write.reply = Promise.resolve(last.current.reply)
      .then((previous) => mutateAsync(argsAfter(previous)))
      // The command has shown the refusal.
      .catch(() => undefined)
      .finally(() => (write.waitingAs = undefined));
    last.current = write;
  };
}
