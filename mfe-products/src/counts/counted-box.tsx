import { CountInput, countsApi, type CountLine } from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import { asRefusal, NumberBox, useApi } from '@ta/ui';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useCountEntry } from './use-count-entry';
import { useUnsaved } from './use-unsaved';

const STEPS: Record<string, 'nextElementSibling' | 'previousElementSibling'> = {
  Enter: 'nextElementSibling',
  ArrowDown: 'nextElementSibling',
  ArrowUp: 'previousElementSibling',
};

function moveBetweenLines(event: KeyboardEvent<HTMLInputElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const neighbour = event.currentTarget.closest('tr')?.[step]?.querySelector('input');
  if (neighbour) neighbour.focus();
  else if (event.key === 'Enter') event.currentTarget.blur();
}

/** Saves as it is left. What cannot be saved stays in the box, with the reason. */
export function CountedBox({ countId, line }: { countId: string; line: CountLine }): ReactNode {
  const api = useApi();
  const errorId = useId();
  const [draft, setDraft] = useState<string | null>(null);
  /** The server's answer, shown until the list brings a newer line. */
  const [saved, setSaved] = useState<{ over: CountLine; counted: string | null } | null>(null);
  const [error, setError] = useState<string | null>(null);
  const entry = useCountEntry(countId, (counted: string | null) =>
    api(countsApi.setCountLine, { params: { id: countId, productId: line.productId }, body: { counted } }),
  );
  useUnsaved(draft !== null);

  function save(): void {
    if (draft === null) return;
    const problem = draft === '' ? undefined : CountInput.safeParse(draft).error?.issues[0]?.message;
    if (problem) return setError(problem);
    setError(null);
    entry.mutateAsync(draft || null).then(
      ({ counted }) => {
        setSaved({ over: line, counted });
        setDraft((now) => (now === draft ? null : now));
      },
      (failure: unknown) => setError(asRefusal(failure).message),
    );
  }

  return (
    <div className="ml-auto w-28 py-1 sm:w-32">
      <NumberBox
        aria-label={`${line.name} sayılan miktar`}
        aria-invalid={error !== null}
        aria-describedby={error ? errorId : undefined}
        enterKeyHint="next"
        className="scroll-mt-44"
        suffix={UNIT_NAMES[line.unit]}
        value={draft ?? (saved?.over === line ? saved.counted : line.counted) ?? ''}
        onChange={setDraft}
        onBlur={save}
        onKeyDown={moveBetweenLines}
      />
      {error && (
        <p id={errorId} role="alert" className="mt-1 text-xs whitespace-normal text-bad">
          {error}
        </p>
      )}
    </div>
  );
}
