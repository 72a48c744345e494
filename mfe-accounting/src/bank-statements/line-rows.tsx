import { bankStatementsApi, type BankLine, type MoneyAccount } from '@ta/contracts';
import { Button, cx, IconButton, Spinner, useCan } from '@ta/ui';
import { Check, EyeOff, Pencil, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { LineFacts, LineMatch } from './line-row';
import { MatchDialog } from './match-dialog';
import type { Decisions } from './use-decisions';

interface LineRowsProps {
  account: MoneyAccount;
  lines: BankLine[];
  decisions: Decisions;
}

/** The focus stays at its place in the list as lines leave, so Enter after Enter works down the statement. */
export function LineRows({ account, lines, decisions }: LineRowsProps): ReactNode {
  const can = useCan();
  const [mayMatch, mayUndo] = [can(bankStatementsApi.matchBankLine), can(bankStatementsApi.unmatchBankLine)];
  const list = useRef<HTMLUListElement>(null);
  const [place, setPlace] = useState(0);
  const [editing, setEditing] = useState<BankLine | null>(null);
  const current = Math.min(place, lines.length - 1);
  const focusRow = (index: number): void =>
    (list.current?.children[index] as HTMLElement | undefined)?.focus();

  const currentId = lines[current]?.id;
  useEffect(() => {
    const [row, focused] = [
      list.current?.children[current] as HTMLElement | undefined,
      document.activeElement,
    ];
    const isLost = focused === document.body || focused?.tagName === 'MAIN';
    // A line that is undone comes back at this place, and takes the focus from its neighbour.
    const isBeside = list.current?.contains(focused) && !row?.contains(focused);
    if (!editing && (isLost || isBeside)) row?.focus({ preventScroll: current === 0 });
  }, [currentId, current, editing]);

  const confirm = (line: BankLine): void =>
    line.suggestion ? decisions.decide(line, line.suggestion.decision) : setEditing(line);
  const ignore = (line: BankLine): void => decisions.decide(line, { kind: 'ignore' });

  function handleKey(event: KeyboardEvent, line: BankLine, index: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const actions: Partial<Record<string, (line: BankLine) => void>> = {
      enter: confirm,
      d: setEditing,
      y: ignore,
    };
    const action = line.state === 'open' && mayMatch ? actions[event.key.toLowerCase()] : undefined;
    if (step) focusRow(index + step);
    else if (!action || (event.key === 'Enter' && event.target !== event.currentTarget)) return;
    // A key that is held down must not book line after line unseen.
    else if (!event.repeat) action(line);
    event.preventDefault();
  }

  if (lines.length === 0) return <Spinner />;
  return (
    <>
      <ul ref={list} aria-label="Ekstre satırları" className="divide-y text-table">
        {lines.map((line, index) => (
          <li
            key={line.id}
            tabIndex={index === current ? 0 : -1}
            onFocus={() => setPlace(index)}
            onKeyDown={(event) => handleKey(event, line, index)}
            className={cx(
              'grid scroll-my-24 items-center gap-x-8 gap-y-2 px-4 py-3 -outline-offset-2 focus-within:bg-hover/50',
              'lg:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_10.5rem]',
            )}
          >
            <LineFacts line={line} currency={account.currency} />
            <div className="min-w-0 border-l-2 pl-3">
              <LineMatch line={line} />
            </div>
            <div className="flex items-center justify-end gap-1">
              {line.state === 'open' && mayMatch && (
                <>
                  <Button
                    size="sm"
                    variant={index === current ? 'primary' : 'secondary'}
                    icon={line.suggestion ? Check : Pencil}
                    onClick={() => confirm(line)}
                  >
                    {line.suggestion ? 'Onayla' : 'Eşleştir'}
                  </Button>
                  {line.suggestion && (
                    <IconButton icon={Pencil} label="Değiştir" onClick={() => setEditing(line)} />
                  )}
                  <IconButton icon={EyeOff} label="Yok say" onClick={() => ignore(line)} />
                </>
              )}
              {line.state !== 'open' && mayUndo && (
                <Button size="sm" icon={Undo2} onClick={() => decisions.undo(line)}>
                  {line.isEntered ? 'Kaydı iptal et' : 'Geri al'}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {editing && (
        <MatchDialog
          account={account}
          line={editing}
          onMatched={decisions.noteDecided}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
