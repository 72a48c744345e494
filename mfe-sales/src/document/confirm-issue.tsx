import type { Direction } from '@ta/contracts';
import { formatDate, formatMoney } from '@ta/domain';
import { ConfirmDialog, Notice, useToday } from '@ta/ui';
import type { ReactNode } from 'react';
import { TERMS } from '../directions';

interface Props {
  direction: Direction;
  partyName: string;
  date: string;
  payable: string;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmIssue({ direction, partyName, date, payable, ...dialog }: Props): ReactNode {
  const isSale = direction === 'sale';
  const isAhead = date > useToday();
  return (
    <ConfirmDialog
      {...dialog}
      title={isSale ? 'Fatura kesilsin mi?' : 'Fatura kaydedilsin mi?'}
      confirmLabel={TERMS[direction].issue}
    >
      <p>
        <strong className="font-semibold text-ink">{partyName}</strong> {formatDate(date)} tarihiyle{' '}
        <strong className="font-semibold text-ink">{formatMoney(payable)}</strong>{' '}
        {isSale ? 'borçlanır' : 'alacaklanır'}. Fatura numara alır, stoğa ve muhasebeye işlenir; sonradan
        değiştirilemez.
      </p>
      {isSale && isAhead && (
        <Notice tone="warn" className="mt-3">
          Bu tarih bugünden ileride. Kesildikten sonra bu seride daha önceki bir tarihe fatura kesemezsiniz.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
