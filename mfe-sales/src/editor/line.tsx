import { FREIGHT_ACCOUNT, FREIGHT_NAME, type Currency } from '@ta/contracts';
import { CURRENCY_SIGNS, EXEMPTION_CODES, EXPENSE_ACCOUNTS, WITHHOLDING_CODES } from '@ta/domain';
import { Amount, Blank, cx, IconButton, NumberField, SelectField, TextField, type Choice } from '@ta/ui';
import { BadgePercent, Trash2 } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { CostField } from './cost-field';
import { amountOf } from './live-totals';
import { ProductField, useLeaveLines } from './product-field';
import { QuantityField } from './quantity-field';
import type { DocumentValues } from './values';

/** A card of labelled boxes on a phone; one row under the column headings where there is room. */
export const LINE_GRID =
  'grid grid-cols-4 gap-x-2 px-4 @4xl:grid-cols-[1.25rem_minmax(0,1fr)_10rem_7.5rem_5.5rem_4.5rem_7.5rem_4rem]';

const WHOLE = 'col-span-4 @4xl:contents';
const HALF = 'col-span-2 @4xl:contents';

/** In a row, a box's error runs along under the whole line instead of wrapping in its narrow column. */
const ROW_NOTES = '@4xl:[&_[id$=note]]:order-2 @4xl:[&_[id$=note]]:col-[2/-1] @4xl:[&_[id$=note]]:mt-0';

/** The browser passes over lines that are out of view, so that typing stays quick in a long document. */
const LAZY_LAYOUT =
  '[contain-intrinsic-size:auto_16rem] [content-visibility:auto] @4xl:[contain-intrinsic-size:auto_2rem]';

/** Fading from box to box would paint several frames for each key. */
const NO_FADING = '[&_:is(input,select)]:transition-none';

/** Further down, a line's stock is fetched only while the cursor is in it. */
const ALWAYS_WATCHED_LINES = 20;

const coded = ({ code, name }: { code: string; name: string }): Choice => ({
  value: code,
  label: `${code} · ${name}`,
});

const ACCOUNTS = [...EXPENSE_ACCOUNTS.map(coded), { value: FREIGHT_ACCOUNT, label: FREIGHT_NAME }];
const EXEMPTIONS = [{ value: '', label: 'İstisna kodu yok' }, ...EXEMPTION_CODES.map(coded)];
const WITHHOLDINGS = [
  { value: '', label: 'Tevkifat yok' },
  ...WITHHOLDING_CODES.map(({ code, tenths, name }) => coded({ code, name: `${name} (${tenths}/10)` })),
];

interface LineProps {
  index: number;
  currency: Currency;
  vatRates: readonly Choice[];
  addLine: () => void;
  removeLine: (index: number) => void;
}

export const Line = memo(function Line({
  index,
  currency,
  vatRates,
  addLine,
  removeLine,
}: LineProps): ReactNode {
  const line = `lines.${index}` as const;
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  const [vatRate, withholdingCode, account] = useWatch({
    control,
    name: [`${line}.vatRate`, `${line}.withholdingCode`, `${line}.account`],
    exact: true,
  });
  const leaveLines = useLeaveLines(index);
  const [hasFocus, setHasFocus] = useState(false);
  const [wantsWithholding, setWantsWithholding] = useState(false);
  const isWatched = hasFocus || index < ALWAYS_WATCHED_LINES;
  const isExpense = account !== '';
  const isReturn = getValues('type') === 'return';
  // A return takes everything but the quantity from its invoice.
  const isFixed = isReturn && getValues(`${line}.source`) !== null;
  const isExempt = vatRate === '0';
  const showsWithholding = !isExempt && (wantsWithholding || Boolean(withholdingCode));

  function toggleWithholding(): void {
    if (showsWithholding) setValue(`${line}.withholdingCode`, '');
    setWantsWithholding(!showsWithholding);
  }

  return (
    <div
      data-line
      role="group"
      aria-label={`${index + 1}. satır`}
      onFocus={() => setHasFocus(true)}
      onBlur={() => setHasFocus(false)}
      className={cx(
        LINE_GRID,
        ROW_NOTES,
        LAZY_LAYOUT,
        NO_FADING,
        'items-start gap-y-2 border-b py-3 focus-within:bg-raised [&_input]:scroll-my-24 @4xl:gap-y-1 @4xl:py-1 @4xl:[&_label]:sr-only',
      )}
    >
      <span aria-hidden className="hidden text-xs leading-8 text-faint tabular-nums @4xl:block">
        {index + 1}
      </span>
      {isExpense ? (
        <TextField
          dense
          name={`${line}.description`}
          label="Gider açıklaması"
          placeholder={
            account === FREIGHT_ACCOUNT ? 'Nakliye, sigorta, gümrük…' : 'Gider: kira, elektrik, kargo…'
          }
          maxLength={200}
          disabled={isFixed}
          onKeyDown={leaveLines}
          className={WHOLE}
        />
      ) : (
        <ProductField index={index} isWatched={isWatched} addLine={addLine} className={WHOLE} />
      )}
      <QuantityField index={index} isWatched={isWatched} className={HALF} />
      <NumberField
        dense
        name={`${line}.unitPrice`}
        label="Birim fiyat"
        decimals={2}
        suffix={CURRENCY_SIGNS[currency]}
        disabled={isFixed}
        onInput={() => setValue(`${line}.listPrice`, null)}
        className={HALF}
      />
      <TextField
        dense
        name={`${line}.discountRates`}
        label="İskonto %"
        placeholder={hasFocus && !isFixed ? '10+5' : undefined}
        maxLength={40}
        disabled={isFixed}
        onFocus={({ target }) => target.select()}
        className={cx(HALF, '[&_input]:text-right [&_input]:tabular-nums')}
      />
      <SelectField
        dense
        name={`${line}.vatRate`}
        label="KDV %"
        choices={isFixed ? [{ value: vatRate, label: vatRate }] : vatRates}
        disabled={isFixed}
        className={HALF}
      />
      <div className="order-1 col-span-3 truncate text-sm leading-8 font-medium @4xl:order-none @4xl:col-span-1 @4xl:text-right @4xl:text-table @4xl:leading-8">
        <LineAmount index={index} currency={currency} />
      </div>
      <div className="order-1 flex justify-end @4xl:order-none">
        {!isFixed && (
          <IconButton
            icon={BadgePercent}
            label="Tevkifat"
            aria-pressed={showsWithholding}
            disabled={isExempt}
            onClick={toggleWithholding}
            className="aria-pressed:text-accent"
          />
        )}
        <IconButton icon={Trash2} label="Satırı sil" onClick={() => removeLine(index)} />
      </div>
      {isExpense && (
        <SelectField
          dense
          name={`${line}.account`}
          label="Gider hesabı"
          choices={ACCOUNTS}
          disabled={isFixed}
          className="col-span-4 @4xl:col-span-1 @4xl:col-start-2"
        />
      )}
      {isReturn && !isFixed && <CostField index={index} isWatched={isWatched} />}
      {!isFixed && (isExempt || showsWithholding) && (
        <SelectField
          dense
          key={String(isExempt)}
          name={`${line}.${isExempt ? 'exemptionCode' : 'withholdingCode'}`}
          label={isExempt ? 'İstisna kodu' : 'Tevkifat kodu'}
          choices={isExempt ? EXEMPTIONS : WITHHOLDINGS}
          className="col-span-4 @4xl:col-start-3"
        />
      )}
    </div>
  );
});

function LineAmount({ index, currency }: Pick<LineProps, 'index' | 'currency'>): ReactNode {
  const line = `lines.${index}` as const;
  const { control } = useFormContext<DocumentValues>();
  const [quantity, unitPrice, discountRates] = useWatch({
    control,
    name: [`${line}.quantity`, `${line}.unitPrice`, `${line}.discountRates`],
    exact: true,
  });
  const amount = amountOf({ quantity, unitPrice, discountRates });
  return amount ? <Amount currency={currency} value={amount} /> : <Blank />;
}
