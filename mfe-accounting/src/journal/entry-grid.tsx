import { MAX_ENTRY_LINES, needsParty, needsVatRate, whyNotManual, type Account } from '@ta/contracts';
import { abs, formatMoney, formatPercent, isBusinessDate, money, vatRatesOn } from '@ta/domain';
import { PartyField } from '@ta/module-kit';
import {
  Amount,
  Badge,
  Button,
  Card,
  cx,
  DateField,
  focusNextField,
  IconButton,
  Notice,
  NumberField,
  SelectField,
  TextField,
  useToday,
} from '@ta/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useFieldArray, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { AccountField } from '../chart/account-field';
import { amountOf, BLANK_LINE, totalsOf, type TypedEntry } from './typed-lines';

const GRID =
  'grid grid-cols-2 gap-x-2 gap-y-1.5 px-3 sm:px-4 md:grid-cols-[minmax(0,5fr)_minmax(0,4fr)_8.5rem_8.5rem_2rem]';
const WHOLE_ROW = 'col-span-2 md:col-span-1';

/**
 * The lines of a manual entry. Enter walks through a line; an account picked while the entry is out of balance
 * gets the difference as its amount; and Enter on the last amount goes to the save button once the entry balances.
 */
export function EntryGrid({ accounts }: { accounts: Account[] }): ReactNode {
  const { getValues } = useFormContext<TypedEntry>();
  const { fields, append, remove } = useFieldArray<TypedEntry>({ name: 'lines' });
  const canGrow = fields.length < MAX_ENTRY_LINES;

  function leaveLine(index: number, from: HTMLElement): void {
    const form = from.closest('form');
    const { debit, difference } = totalsOf(getValues('lines'));
    const isDone = debit > 0n && difference === 0n && !getValues('lines')[index + 1]?.account;
    if (!isDone && index === fields.length - 1 && canGrow)
      flushSync(() => append(BLANK_LINE, { shouldFocus: false }));
    form
      ?.querySelector<HTMLElement>(isDone ? '[type=submit]' : `[name="lines.${index + 1}.account"]`)
      ?.focus();
  }

  return (
    <Card flush>
      <div
        aria-hidden
        className={cx(GRID, 'border-b bg-raised py-2.5 text-xs font-medium text-muted max-md:hidden')}
      >
        <span>Hesap</span>
        <span>Satır açıklaması</span>
        <span className="pr-2 text-right">Borç</span>
        <span className="pr-2 text-right">Alacak</span>
      </div>
      {fields.map(({ id }, index) => (
        <LineRow
          key={id}
          index={index}
          accounts={accounts}
          onLeave={(from) => leaveLine(index, from)}
          onRemove={fields.length > 2 ? () => remove(index) : undefined}
        />
      ))}
      <Totals>
        <Button
          size="sm"
          icon={Plus}
          disabled={!canGrow}
          onClick={() => append(BLANK_LINE, { focusName: `lines.${fields.length}.account` })}
        >
          Satır ekle
        </Button>
      </Totals>
    </Card>
  );
}

interface LineRowProps {
  index: number;
  accounts: Account[];
  onLeave: (from: HTMLElement) => void;
  onRemove?: () => void;
}

function LineRow({ index, accounts, onLeave, onRemove }: LineRowProps): ReactNode {
  const { getValues, setValue, setError, clearErrors } = useFormContext<TypedEntry>();
  const line = `lines.${index}` as const;
  const [account, date] = useWatch<TypedEntry, [`${typeof line}.account`, 'date']>({
    name: [`${line}.account`, 'date'],
  });
  const today = useToday();
  const rates = vatRatesOn(isBusinessDate(date) ? date : today)
    .filter((rate) => rate !== '0')
    .toReversed();
  const cell = (
    name: string,
    label: string,
  ): { name: string; label: string; hideLabel: true; dense: true } => ({
    name: `${line}.${name}`,
    label: `${index + 1}. satır ${label}`,
    hideLabel: true,
    dense: true,
  });

  function fillIn(picked: Account | null): void {
    const code = picked?.code ?? '';
    const barred = code && whyNotManual(code);
    if (barred) setError(`${line}.account`, { message: barred });
    if (!needsParty(code))
      for (const name of ['partyId', 'dueDate'] as const) setValue(`${line}.${name}`, '');
    setValue(`${line}.vatRate`, needsVatRate(code) ? (rates[0] ?? '') : '');
    const { difference } = totalsOf(getValues('lines'));
    if (code && difference !== 0n && !getValues(`${line}.debit`) && !getValues(`${line}.credit`)) {
      setValue(`${line}.${difference > 0n ? 'credit' : 'debit'}`, money.format(abs(difference)));
    }
  }

  const amountCell = (side: 'debit' | 'credit', other: 'debit' | 'credit', label: string): ReactNode => (
    <NumberField
      {...cell(side, label.toLocaleLowerCase('tr'))}
      decimals={2}
      placeholder={label}
      // A line has one side, so typing on this one takes back what was offered on the other.
      onInput={() => {
        setValue(`${line}.${other}`, '');
        clearErrors([`${line}.debit`, `${line}.credit`]);
      }}
      onKeyDown={(event: KeyboardEvent<HTMLInputElement>) => {
        if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
        if (side === 'debit' && amountOf(getValues(`${line}.debit`)) === 0n) return;
        event.preventDefault();
        onLeave(event.currentTarget);
      }}
    />
  );

  return (
    <div role="group" aria-label={`${index + 1}. satır`} className={cx(GRID, 'items-start border-b py-2')}>
      <div className={cx(WHOLE_ROW, 'flex flex-col gap-1.5')}>
        <AccountField
          {...cell('account', 'hesabı')}
          accounts={accounts}
          onPick={fillIn}
          moveOn={(input, { code }) => (whyNotManual(code) ? input.select() : focusNextField(input))}
        />
        {needsParty(account) && (
          <div className="grid grid-cols-[minmax(0,1fr)_8rem] gap-2">
            <PartyField {...cell('partyId', 'carisi')} />
            <DateField {...cell('dueDate', 'vadesi')} placeholder="Vade" />
          </div>
        )}
        {needsVatRate(account) && (
          <SelectField
            {...cell('vatRate', 'KDV oranı')}
            className="w-32"
            choices={[
              { value: '', label: 'Oran seçin' },
              ...rates.map((rate) => ({ value: rate, label: `KDV ${formatPercent(rate)}` })),
            ]}
          />
        )}
      </div>
      <TextField
        {...cell('description', 'açıklaması')}
        className={WHOLE_ROW}
        maxLength={200}
        placeholder="İsteğe bağlı açıklama"
      />
      {amountCell('debit', 'credit', 'Borç')}
      {amountCell('credit', 'debit', 'Alacak')}
      {onRemove && (
        <IconButton
          icon={Trash2}
          label={`${index + 1}. satırı sil`}
          className="justify-self-end max-md:col-span-2"
          onClick={onRemove}
        />
      )}
    </div>
  );
}

function Totals({ children }: { children: ReactNode }): ReactNode {
  const { debit, credit, difference } = totalsOf(useWatch<TypedEntry, 'lines'>({ name: 'lines' }));
  const { lines } = useFormState<TypedEntry>().errors;
  const refusal = lines?.root?.message ?? lines?.message;
  const isBalanced = difference === 0n && debit <= money.max;
  return (
    <>
      <div className={cx(GRID, 'items-center bg-raised py-2 text-table')}>
        <div className="col-span-2 flex items-center justify-between gap-2">
          {children}
          <span role="status">
            {debit + credit > 0n && (
              <Badge tone={difference === 0n ? 'good' : 'warn'}>
                {difference === 0n
                  ? 'Denk'
                  : `${formatMoney(money.format(abs(difference)))} ${difference > 0n ? 'alacak' : 'borç'} eksik`}
              </Badge>
            )}
          </span>
        </div>
        {[debit, credit].map((total, side) => (
          <Amount key={side} plain value={money.format(total)} className="pr-2 text-right font-semibold" />
        ))}
      </div>
      {refusal && !isBalanced && (
        <Notice tone="bad" className="m-3">
          {difference === 0n
            ? refusal
            : 'Fiş denk değil: borç ve alacak toplamları eşit olmadan kaydedilemez.'}
        </Notice>
      )}
    </>
  );
}
