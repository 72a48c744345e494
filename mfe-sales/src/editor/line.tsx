import { EXEMPTION_CODES, UNIT_NAMES, WITHHOLDING_CODES } from '@ta/domain';
import { Amount, Blank, cx, IconButton, NumberField, SelectField, TextField, type Choice } from '@ta/ui';
import { BadgePercent, Trash2 } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { amountOf } from './live-totals';
import { ProductField } from './product-field';
import type { InvoiceValues } from './values';

/** A card of labelled boxes on a phone; one row under the column headings where there is room. */
export const LINE_GRID =
  'grid grid-cols-4 gap-x-2 px-4 @4xl:grid-cols-[1.25rem_minmax(0,1fr)_7.5rem_7.5rem_5.5rem_4.5rem_7.5rem_4rem]';

/** In a row, a box's error runs along under the whole line instead of wrapping in its narrow column. */
const ROW_NOTES = '@4xl:[&_[id$=note]]:order-2 @4xl:[&_[id$=note]]:col-[2/-1] @4xl:[&_[id$=note]]:mt-0';

/** The browser passes over lines that are out of view, so that typing stays quick in a long invoice. */
const LAZY_LAYOUT =
  '[contain-intrinsic-size:auto_16rem] [content-visibility:auto] @4xl:[contain-intrinsic-size:auto_2rem]';

/** Further down, a line's stock is fetched only while the cursor is in it. */
const ALWAYS_WATCHED_LINES = 20;

const WITHHOLDINGS: Choice[] = [
  { value: '', label: 'Tevkifat yok' },
  ...WITHHOLDING_CODES.map(({ code, tenths, name }) => ({
    value: code,
    label: `${code} · ${name} (${tenths}/10)`,
  })),
];

const EXEMPTIONS: Choice[] = [
  { value: '', label: 'İstisna kodu yok' },
  ...EXEMPTION_CODES.map(({ code, name }) => ({ value: code, label: `${code} · ${name}` })),
];

interface LineProps {
  index: number;
  vatRates: readonly Choice[];
  addLine: () => void;
  removeLine: (index: number) => void;
}

export const Line = memo(function Line({ index, vatRates, addLine, removeLine }: LineProps): ReactNode {
  const line = `lines.${index}` as const;
  const { control, setValue } = useFormContext<InvoiceValues>();
  const [unit, vatRate, withholdingCode] = useWatch({
    control,
    name: [`${line}.unit`, `${line}.vatRate`, `${line}.withholdingCode`],
    exact: true,
  });
  const [hasFocus, setHasFocus] = useState(false);
  const [wantsWithholding, setWantsWithholding] = useState(false);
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
        'items-start gap-y-2 border-b py-3 focus-within:bg-raised [&_input]:scroll-my-24 @4xl:gap-y-1 @4xl:py-1 @4xl:[&_label]:sr-only',
      )}
    >
      <span aria-hidden className="hidden text-xs leading-8 text-faint tabular-nums @4xl:block">
        {index + 1}
      </span>
      <ProductField
        index={index}
        isWatched={hasFocus || index < ALWAYS_WATCHED_LINES}
        addLine={addLine}
        className="col-span-4 @4xl:contents"
      />
      <NumberField
        dense
        name={`${line}.quantity`}
        label="Miktar"
        suffix={unit ? UNIT_NAMES[unit] : undefined}
        className="col-span-2 @4xl:contents"
      />
      <NumberField
        dense
        name={`${line}.unitPrice`}
        label="Birim fiyat"
        decimals={2}
        suffix="₺"
        className="col-span-2 @4xl:contents"
      />
      <TextField
        dense
        name={`${line}.discountRates`}
        label="İskonto %"
        placeholder={hasFocus ? '10+5' : undefined}
        maxLength={40}
        onFocus={({ target }) => target.select()}
        className="col-span-2 @4xl:contents [&_input]:text-right [&_input]:tabular-nums"
      />
      <SelectField
        dense
        name={`${line}.vatRate`}
        label="KDV %"
        choices={vatRates}
        className="col-span-2 @4xl:contents"
      />
      <div className="order-1 col-span-3 truncate text-sm leading-8 font-medium @4xl:order-none @4xl:col-span-1 @4xl:text-right @4xl:text-table @4xl:leading-8">
        <LineAmount index={index} />
      </div>
      <div className="order-1 flex justify-end @4xl:order-none">
        <IconButton
          icon={BadgePercent}
          label="Tevkifat"
          aria-pressed={showsWithholding}
          disabled={isExempt}
          onClick={toggleWithholding}
          className="aria-pressed:text-accent"
        />
        <IconButton icon={Trash2} label="Satırı sil" onClick={() => removeLine(index)} />
      </div>
      {(isExempt || showsWithholding) && (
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

function LineAmount({ index }: { index: number }): ReactNode {
  const { control } = useFormContext<InvoiceValues>();
  const [quantity, unitPrice, discountRates] = useWatch({
    control,
    name: [`lines.${index}.quantity`, `lines.${index}.unitPrice`, `lines.${index}.discountRates`],
    exact: true,
  });
  const amount = amountOf({ quantity, unitPrice, discountRates });
  return amount ? <Amount value={amount} /> : <Blank />;
}
