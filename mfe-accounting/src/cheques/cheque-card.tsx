import { CHEQUE_KIND_NAMES, chequeStateName, type Cheque, type ChequeState } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Badge, Card, Facts, useToday, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';
import { PartyLink } from '../links';
import { ChequeActions } from './cheque-actions';

const TONES: Record<ChequeState, Tone> = {
  portfolio: 'info',
  'at-bank': 'accent',
  endorsed: 'accent',
  issued: 'info',
  collected: 'good',
  paid: 'good',
  bounced: 'bad',
  returned: 'neutral',
  cancelled: 'neutral',
};

export function ChequeBadge({ cheque: { kind, state, dueDate } }: { cheque: Cheque }): ReactNode {
  const isDue = dueDate <= useToday();
  if (isDue && (state === 'portfolio' || state === 'issued')) return <Badge tone="warn">Vadesi geldi</Badge>;
  return <Badge tone={TONES[state]}>{chequeStateName(kind, state)}</Badge>;
}

export function ChequeCard({ cheque }: { cheque: Cheque }): ReactNode {
  const { kind, direction, number, bank, dueDate, partyId, partyName, history } = cheque;
  return (
    <Card title={CHEQUE_KIND_NAMES[kind]} actions={<ChequeBadge cheque={cheque} />}>
      <div className="flex flex-col gap-4">
        <Facts
          facts={[
            ['Numara', number],
            ['Banka', bank],
            ['Vade', formatDate(dueDate)],
            [direction === 'in' ? 'Kimden' : 'Kime', <PartyLink id={partyId} name={partyName} />],
          ]}
        />
        <ol aria-label="Geçmişi" className="flex flex-col gap-2 border-l-2 pl-3 text-table">
          {history.map(({ state, date, to }, index) => (
            <li key={index}>
              <span className="mr-2 text-muted tabular-nums">{formatDate(date)}</span>
              {chequeStateName(kind, state)}
              {to && <span className="block text-xs text-muted">{to}</span>}
            </li>
          ))}
        </ol>
        <ChequeActions cheque={cheque} />
      </div>
    </Card>
  );
}
