import type { Args, Reply, Route } from '@ta/contracts';
import { useRef } from 'react';
import { useCommand } from './use-api';

/** `argsInTurn` is called once the writes before it have ended. */
type Enqueue<R extends Route> = (name: string, argsInTurn: () => Args<R>) => void;

/**
 * Writes that a user makes faster than they are answered, such as moves on a board. They go one by one,
 * in order. One with the name of the last that still waits is a repeated key, and is left out.
 */
export function useCommandQueue<R extends Route>(route: R, onDone?: (reply: Reply<R>) => void): Enqueue<R> {
  const { mutateAsync } = useCommand(route, onDone);
  const last = useRef<{ waitingAs?: string; ended?: Promise<unknown> }>({});
  return (name, argsInTurn) => {
    if (last.current.waitingAs === name) return;
    const write: typeof last.current = { waitingAs: name };
    write.ended = Promise.resolve(last.current.ended)
      .then(() => mutateAsync(argsInTurn()))
      // The command has shown the refusal.
      .catch(() => undefined)
      .finally(() => (write.waitingAs = undefined));
    last.current = write;
  };
}
