import { bankStatementsApi, type BankDecision, type BankLine } from '@ta/contracts';
import { asRefusal, useApi, useToast } from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';

export interface Decisions {
  /** Lines that have left their list, though the server may not have said so yet. */
  leaving: ReadonlySet<string>;
  /** The latest line decided on this screen that is not undone. */
  last: BankLine | undefined;
  decide: (line: BankLine, decision: BankDecision) => void;
  undo: (line: BankLine) => void;
  /** For a line that a form has matched by itself. */
  noteDecided: (line: BankLine) => void;
}

/** Tells a line's place in one list from its place in the next. */
export const placeOf = ({ id, state }: BankLine): string => `${state}:${id}`;

/** Sends decisions one after another, so the keyboard never waits for the server. A refused line comes back. */
export function useDecisions(): Decisions {
  const [api, toast, queryClient] = [useApi(), useToast(), useQueryClient()];
  const [leaving, setLeaving] = useState<string[]>([]);
  const [decided, setDecided] = useState<BankLine[]>([]);
  const queue = useRef(Promise.resolve());

  function send(line: BankLine, request: () => Promise<unknown>, onRefused: () => void): void {
    const place = placeOf(line);
    const show = (): void => setLeaving((places) => places.filter((each) => each !== place));
    setLeaving((places) => [...places, place]);
    const sent: Promise<void> = queue.current
      .then(request)
      .then(
        () => undefined,
        (error: unknown) => {
          toast(asRefusal(error).message, 'bad');
          onRefused();
          show();
        },
      )
      .then(() => {
        if (queue.current !== sent) return;
        void queryClient.invalidateQueries().then(() => queue.current === sent && setLeaving([]));
      });
    queue.current = sent;
  }

  const remember = (line: BankLine): void => setDecided((lines) => [...lines, line]);
  const forget = ({ id }: BankLine): void => setDecided((lines) => lines.filter((each) => each.id !== id));
  return {
    leaving: new Set(leaving),
    last: decided.at(-1),
    decide(line, body) {
      remember({ ...line, state: body.kind === 'ignore' ? 'ignored' : 'matched' });
      send(
        line,
        () => api(bankStatementsApi.matchBankLine, { params: { id: line.id }, body }),
        () => forget(line),
      );
    },
    undo(line) {
      forget(line);
      send(
        line,
        () => api(bankStatementsApi.unmatchBankLine, { params: { id: line.id } }),
        () => undefined,
      );
    },
    noteDecided(line) {
      remember(line);
      send(
        { ...line, state: 'open' },
        () => Promise.resolve(),
        () => undefined,
      );
    },
  };
}
