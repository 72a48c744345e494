import {
  isIncoming,
  MAY_OVERRIDE_CREDIT_LIMIT,
  MAY_PAY_WHILE_ISSUING,
  PAYMENT_DIRECTION_NAMES,
  PositiveMoneyInput,
  type TradeDocument,
} from '@ta/contracts';
import { CURRENCY_SIGNS, formatDate, formatMoneyIn, money } from '@ta/domain';
import { moneyAccountChoice, useMoneyAccounts } from '@ta/module-kit';
import {
  Button,
  Dialog,
  isZero,
  Notice,
  NumberBox,
  Segmented,
  SelectBox,
  TextBox,
  useCan,
  useToday,
  type Choice,
} from '@ta/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { isPayable, issueWordsOf, paymentDirectionOf, TYPES } from '../kinds';
import type { IssueChoices } from './issue-choices';

type Subject = Pick<TradeDocument, 'type' | 'direction' | 'date' | 'postingDate' | 'currency'>;

export interface IssueDialogProps {
  document: Subject;
  partyName: string;
  payable: string;
  initial: IssueChoices;
  /** The server's words, once it has refused for the credit limit. */
  creditRefusal: string | null;
  busy?: boolean;
  onConfirm: (choices: IssueChoices) => void;
  onClose: () => void;
}

const METHODS: Choice<IssueChoices['method']>[] = [
  { value: '', label: 'Açık hesap' },
  { value: 'cash', label: 'Nakit' },
  { value: 'bank', label: 'Banka' },
  { value: 'pos', label: 'POS' },
];

function amountErrorOf(amount: string, payable: string): string | undefined {
  const { error } = PositiveMoneyInput.safeParse(amount);
  if (error) return error.issues[0]?.message;
  return money.parse(amount) > money.parse(payable) ? 'Tutar, belgenin toplamını aşamaz' : undefined;
}

/** Issuing cannot be undone, so this states its effect, and asks what is decided only at that moment. */
export function IssueDialog(props: IssueDialogProps): ReactNode {
  const { document, payable, initial, creditRefusal, busy, onConfirm, onClose } = props;
  const can = useCan();
  const words = issueWordsOf(document);
  const [choices, setChoices] = useState(
    initial.outOf === payable ? initial : { ...initial, amount: payable, outOf: payable },
  );
  const [error, setError] = useState<string>();
  const mayOverride = can(MAY_OVERRIDE_CREDIT_LIMIT);
  const needsReason = creditRefusal !== null && mayOverride;
  const paymentName = PAYMENT_DIRECTION_NAMES[paymentDirectionOf(document)];
  const accounts = useMoneyAccounts().filter(
    ({ kind, currency }) => kind === choices.method && (currency === 'TRY' || currency === document.currency),
  );

  function change(changes: Partial<IssueChoices>): void {
    setChoices({ ...choices, ...changes });
    setError(undefined);
  }

  function confirm(event: SyntheticEvent): void {
    event.preventDefault();
    // A payment may bring the customer back within the limit, which only the server can tell.
    const lacksReason = needsReason && !choices.method && !choices.creditOverride.trim();
    const problem = choices.method ? amountErrorOf(choices.amount, payable) : undefined;
    if (problem ?? lacksReason) setError(problem ?? 'Limiti aşma gerekçesini yazın');
    else onConfirm(choices);
  }

  return (
    <Dialog title={words.question} onClose={onClose} width="sm">
      <form noValidate onSubmit={confirm} className="flex flex-col gap-4 text-sm text-muted">
        <Effect {...props} />
        {creditRefusal && (
          <Notice tone="bad">
            {creditRefusal} {!mayOverride && 'Limiti yalnız yetkili bir yönetici aşabilir.'}
          </Notice>
        )}
        {needsReason && (
          <label className="flex flex-col gap-1.5 text-table font-medium">
            Limiti aşma gerekçesi
            <TextBox
              autoFocus
              maxLength={300}
              placeholder="Adınızla birlikte belgenin geçmişine yazılır"
              value={choices.creditOverride}
              onChange={({ target }) => change({ creditOverride: target.value })}
            />
          </label>
        )}
        {isPayable(document) && !isZero(payable) && can(MAY_PAY_WHILE_ISSUING) && (
          <div className="flex flex-wrap items-center gap-2">
            <span className="w-full text-table font-medium">{paymentName}</span>
            <Segmented
              label={`${paymentName} şekli`}
              choices={METHODS}
              value={choices.method}
              onChange={(method) => change({ method, accountId: '' })}
            />
            {choices.method && (
              <NumberBox
                dense
                autoFocus={!needsReason}
                aria-label={`${paymentName} tutarı`}
                decimals={2}
                suffix={CURRENCY_SIGNS[document.currency]}
                className="min-w-32 flex-1"
                value={choices.amount}
                onChange={(amount) => change({ amount })}
              />
            )}
            {accounts.length > 1 && (
              <SelectBox
                dense
                aria-label={`${paymentName} hesabı`}
                className="w-full"
                choices={accounts.map(moneyAccountChoice)}
                value={choices.accountId || accounts.find(({ isDefault }) => isDefault)?.id}
                onChange={({ target }) => change({ accountId: target.value })}
              />
            )}
          </div>
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        <div className="mt-1 flex flex-wrap justify-end gap-2">
          <Button onClick={onClose}>Vazgeç</Button>
          <Button type="submit" variant="primary" busy={busy} autoFocus={!creditRefusal}>
            {words.button}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function consequenceOf(document: Subject): string {
  if (isPayable(document)) return 'stoğa ve muhasebeye işlenir';
  if (document.type !== 'delivery') return 'stoğu ve cari hesabı etkilemez';
  return document.direction === 'sale' ? 'ürünler stoktan çıkar' : 'ürünler stoğa girer';
}

function Effect({ document, partyName, payable }: IssueDialogProps): ReactNode {
  const strong = (text: string): ReactNode => <strong className="font-semibold text-ink">{text}</strong>;
  const { date, postingDate } = document;
  const isPostedLater = postingDate !== null && postingDate !== '';
  const isAhead = date > useToday();
  const balanceChange = paymentDirectionOf(document) === 'in' ? 'borçlanır' : 'alacaklanır';
  return (
    <>
      <p>
        {strong(partyName)} {!isPayable(document) && 'adına '}
        {formatDate(isPostedLater ? postingDate : date)} tarihiyle{' '}
        {strong(formatMoneyIn(document.currency, payable))}{' '}
        {isPayable(document) ? balanceChange : 'tutarında düzenlenir'}. {TYPES[document.type].noun} numara
        alır, {consequenceOf(document)}; sonradan değiştirilemez.
      </p>
      {isAhead && !isIncoming(document) && (
        <Notice tone="warn">
          Bu tarih bugünden ileride. Bu belge iptal edilmedikçe aynı seride daha önceki bir tarihe belge
          düzenleyemezsiniz.
        </Notice>
      )}
    </>
  );
}
