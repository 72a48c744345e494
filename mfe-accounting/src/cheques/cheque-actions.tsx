import {
  CHEQUE_KIND_NAMES,
  ChequeMoveInput,
  chequesApi,
  waitsForDueDate,
  type Cheque,
  type ChequeAction,
} from '@ta/contracts';
import { formatDate, formatMoney } from '@ta/domain';
import { MoneyAccountField, PartyField } from '@ta/module-kit';
import { Button, DateField, Menu, MenuItem, useApi, useCan, useToday } from '@ta/ui';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../treasury/form-dialog';

interface Words {
  button: string;
  effect: string;
  /** Follows "Çek" or "Senet". */
  done: string;
}

const FINAL = 'Bu işlem geri alınamaz; yanlışlık olursa aynı numarayla yeniden girebilirsiniz.';

function wordsOf({ kind, direction, state }: Cheque, action: ChequeAction): Words {
  const reopens = `Tutarı yeniden carinin ${direction === 'in' ? 'borcuna' : 'alacağına'} yazılır ve kapattığı belgeler açılır.`;
  const owedAgain = state === 'endorsed' ? ' Ciro ettiğiniz cariye yeniden borçlanırsınız.' : '';
  const words: Record<ChequeAction, Words> = {
    collect: {
      button: 'Tahsil et',
      effect: 'Tutarı seçtiğiniz hesaba geçer.',
      done: 'tahsil edildi',
    },
    deposit: {
      button: 'Bankaya ver',
      effect: 'Tahsil edilene kadar bankada tahsilde görünür.',
      done: 'bankaya verildi',
    },
    endorse: {
      button: 'Ciro et',
      effect: 'Seçtiğiniz cariye olan borcunuzdan, vadesi en eski belgeden başlayarak düşülür.',
      done: 'ciro edildi',
    },
    clear: {
      button: 'Ödendi',
      effect: 'Ciro ettiğiniz cari parasını aldı; artık müşterinin riskine sayılmaz.',
      done: 'ödendi olarak işaretlendi',
    },
    pay: {
      button: 'Öde',
      effect: 'Tutarı seçtiğiniz hesaptan çıkar.',
      done: 'ödendi',
    },
    recall: {
      button: 'Portföye geri al',
      effect: `Yeniden portföyünüze girer.${owedAgain}`,
      done: 'portföye geri alındı',
    },
    bounce: {
      button: kind === 'cheque' ? 'Karşılıksız' : 'Protesto edildi',
      effect: `${reopens}${owedAgain} ${FINAL}`,
      done: `${kind === 'cheque' ? 'karşılıksız' : 'protestolu'} olarak işaretlendi`,
    },
    return: {
      button: direction === 'in' ? 'İade et' : 'İade al',
      effect: `${reopens} ${FINAL}`,
      done: 'iade edildi',
    },
    undo: {
      button: 'Son işlemi geri al',
      effect: 'Önceki durumuna döner; hesaba giren ya da hesaptan çıkan tutar ters kayıtla geri alınır.',
      done: 'önceki durumuna döndü',
    },
  };
  return words[action];
}

/** Offers what the paper's state and today's date allow: as buttons, or folded into a menu for a row. */
export function ChequeActions({ cheque, folded }: { cheque: Cheque; folded?: boolean }): ReactNode {
  const [asked, setAsked] = useState<ChequeAction | null>(null);
  const mayMove = useCan()(chequesApi.moveCheque);
  const isDue = cheque.dueDate <= useToday();
  const actions = cheque.actions.filter((action) => isDue || !waitsForDueDate(cheque.kind, action));
  if (!mayMove || actions.length === 0) return null;
  const trigger = (
    <Button size="sm" aria-label={`İşlem: ${cheque.number}`}>
      İşlem <ChevronDown aria-hidden className="size-4" />
    </Button>
  );
  return (
    <div className="flex flex-wrap gap-2">
      {folded ? (
        <Menu trigger={trigger}>
          {actions.map((action) => (
            <MenuItem key={action} danger={action === 'bounce'} onSelect={() => setAsked(action)}>
              {wordsOf(cheque, action).button}
            </MenuItem>
          ))}
        </Menu>
      ) : (
        actions.map((action) => (
          <Button key={action} size="sm" onClick={() => setAsked(action)}>
            {wordsOf(cheque, action).button}
          </Button>
        ))
      )}
      {asked && <MoveDialog cheque={cheque} action={asked} onClose={() => setAsked(null)} />}
    </div>
  );
}

function MoveDialog({
  cheque,
  action,
  onClose,
}: {
  cheque: Cheque;
  action: ChequeAction;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const { id, kind, number, bank, partyName, dueDate, amount, depositedAt } = cheque;
  const { button, effect, done } = wordsOf(cheque, action);
  const today = useToday();
  // Undone on its own day, a mistake leaves no trace in any day's balance.
  const date = (action === 'undo' && cheque.history.at(-1)?.date) || today;
  return (
    <FormDialog
      title={`${CHEQUE_KIND_NAMES[kind]} ${number}: ${button}`}
      schema={ChequeMoveInput}
      defaultValues={{ action, date, accountId: depositedAt ?? '', partyId: '' }}
      save={(body, options) => api(chequesApi.moveCheque, { params: { id }, body }, options)}
      done={`${CHEQUE_KIND_NAMES[kind]} ${done}`}
      danger={action === 'bounce'}
      onClose={onClose}
    >
      <p className="text-sm">
        {[partyName, bank, `${formatDate(dueDate)} vadeli`, formatMoney(amount)].filter(Boolean).join(' · ')}
      </p>
      <p className="text-sm text-muted">{effect}</p>
      {action === 'endorse' && <PartyField name="partyId" label="Ciro edilen cari" autoFocus />}
      {['collect', 'deposit', 'pay'].includes(action) && (
        <MoneyAccountField
          name="accountId"
          label="Hesap"
          fallback="bank"
          offers={(account) =>
            account.currency === 'TRY' &&
            (account.kind === 'bank' || (account.kind === 'cash' && action !== 'deposit'))
          }
        />
      )}
      <DateField name="date" label="İşlem tarihi" />
    </FormDialog>
  );
}
