import { CHEQUE_STATE_NAMES, type Cheque, type ChequeState } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Badge, Card, Facts, useToday, type Tone } from '@ta/ui';
import type { ReactNode } from 'react';
import { ChequeActions } from './cheque-actions';

const TONES: Record<ChequeState, Tone> = { portfolio: 'info', collected: 'good', bounced: 'bad' };

export function ChequeBadge({ cheque: { state, dueDate } }: { cheque: Cheque }): ReactNode {
  const isDue = dueDate <= useToday();
  if (state === 'portfolio' && isDue) return <Badge tone="warn">Vadesi geldi</Badge>;
  return <Badge tone={TONES[state]}>{CHEQUE_STATE_NAMES[state]}</Badge>;
}

export function ChequeCard({ cheque }: { cheque: Cheque }): ReactNode {
  const history = cheque.history.map(({ state, date }) => `${formatDate(date)} ${CHEQUE_STATE_NAMES[state]}`);
  return (
    <Card title="Çek" actions={<ChequeBadge cheque={cheque} />}>
      <div className="flex flex-col gap-4">
        <Facts
          facts={[
            ['Numara', cheque.number],
            ['Banka', cheque.bank],
            ['Vade', formatDate(cheque.dueDate)],
            ['Geçmişi', history.join('\n')],
          ]}
        />
        <ChequeActions cheque={cheque} />
      </div>
    </Card>
  );
}
