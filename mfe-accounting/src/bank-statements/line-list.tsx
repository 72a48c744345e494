import { bankStatementsApi, type BankLine, type MoneyAccount } from '@ta/contracts';
import { formatDate, formatMoneyIn } from '@ta/domain';
import { Button, Kbd, List, Notice, useCan, type ListFilter } from '@ta/ui';
import { CheckCheck, CircleCheck, Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { LineRows } from './line-rows';
import { placeOf, useDecisions, type Decisions } from './use-decisions';

const STATES: ListFilter = {
  name: 'state',
  label: 'Durum',
  all: 'Bekleyen',
  choices: [
    { value: 'matched', label: 'Eşleşen' },
    { value: 'ignored', label: 'Yok sayılan' },
  ],
};

export function LineList({ account }: { account: MoneyAccount }): ReactNode {
  const decisions = useDecisions();
  const can = useCan();
  return (
    <div className="flex flex-col gap-3">
      <List
        route={bankStatementsApi.listBankLines}
        fixed={{ params: { id: account.id } }}
        label="Ekstre satırları"
        columns={[]}
        search="Açıklama ya da referans"
        filters={[STATES]}
        dates
        empty={{
          icon: CircleCheck,
          tone: 'good',
          title: 'Eşleşmeyi bekleyen hareket yok',
          description: 'Yeni hareketler için bankanızdan güncel ekstreyi indirip yükleyin.',
        }}
        renderRows={(rows) => {
          const lines = rows.filter((line) => !decisions.leaving.has(placeOf(line)));
          return (
            <>
              {rows[0]?.state === 'open' && can(bankStatementsApi.matchBankLine) && (
                <Shortcuts lines={lines} decisions={decisions} />
              )}
              <LineRows account={account} lines={lines} decisions={decisions} />
            </>
          );
        }}
      />
      {decisions.last && can(bankStatementsApi.unmatchBankLine) && (
        <LastDecision account={account} line={decisions.last} undo={decisions.undo} />
      )}
    </div>
  );
}

function Shortcuts({ lines, decisions }: { lines: BankLine[]; decisions: Decisions }): ReactNode {
  const sure = lines.filter(({ suggestion }) => suggestion?.isSure);
  function confirmSure(): void {
    for (const line of sure) if (line.suggestion) decisions.decide(line, line.suggestion.decision);
  }
  return (
    <div className="flex min-h-11 items-center justify-end gap-2 border-b px-4 py-1.5">
      <p className="mr-auto hidden items-center gap-1.5 text-xs text-muted sm:flex">
        <Kbd>↑</Kbd> <Kbd>↓</Kbd> <span className="mr-2">seç</span>
        <Kbd>Enter</Kbd> <span className="mr-2">onayla</span>
        <Kbd>D</Kbd> <span className="mr-2">değiştir</span>
        <Kbd>Y</Kbd> yok say
      </p>
      <Button size="sm" icon={CheckCheck} disabled={sure.length === 0} onClick={confirmSure}>
        Güçlü önerileri onayla ({sure.length})
      </Button>
    </div>
  );
}

function LastDecision({
  account,
  line,
  undo,
}: {
  account: MoneyAccount;
  line: BankLine;
  undo: Decisions['undo'];
}): ReactNode {
  useEffect(() => {
    function undoOnZ({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const isTyping = (target as Element).closest('input, textarea, select, [role=dialog]');
      if (key.toLowerCase() === 'z' && !(isTyping ?? (repeat || ctrlKey || metaKey || altKey))) undo(line);
    }
    document.addEventListener('keydown', undoOnZ);
    return () => document.removeEventListener('keydown', undoOnZ);
  }, [line, undo]);

  return (
    <div className="sticky bottom-3 self-center rounded-lg bg-surface shadow-float">
      <Notice
        tone="info"
        className="items-center!"
        action={
          <Button size="sm" icon={Undo2} onClick={() => undo(line)}>
            Geri al <Kbd>Z</Kbd>
          </Button>
        }
      >
        {formatDate(line.date)} tarihli {formatMoneyIn(account.currency, line.amount)}{' '}
        {line.state === 'ignored' ? 'yok sayıldı' : 'eşleştirildi'}
      </Notice>
    </div>
  );
}
