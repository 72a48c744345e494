import { isAgainstInvoice } from '@ta/contracts';
import { CURRENCY_CODES, CURRENCY_NAMES, CURRENCY_SIGNS } from '@ta/domain';
import { ProjectField } from '@ta/module-kit';
import { Button, CheckboxField, MoneyField, SelectField, TextAreaField } from '@ta/ui';
import { Plus, Receipt, Truck } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { TotalsList } from '../document/totals-list';
import { focusLine } from './line-keys';
import { carriedShareOf } from './live-totals';
import { reprice } from './prices';
import { RateField } from './rate-field';
import type { Lines } from './use-lines';
import { useTotals } from './use-totals';
import type { DocumentValues, LineKind } from './values';

const CURRENCIES = CURRENCY_CODES.map((code) => ({
  value: code,
  label: `${CURRENCY_SIGNS[code]} ${CURRENCY_NAMES[code]}`,
}));

export function LinesFoot({ addLine }: { addLine: Lines['add'] }): ReactNode {
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  const currency = useWatch({ control, name: 'currency', exact: true });
  const isReturn = isAgainstInvoice(getValues());
  return (
    <div className="grid gap-x-10 gap-y-4 p-4 @2xl:grid-cols-[minmax(0,1fr)_20rem]">
      {!isReturn && <Terms addLine={addLine} />}
      <div className="flex flex-col gap-3 @2xl:col-start-2 @2xl:row-span-2 @2xl:row-start-1">
        {!isReturn && (
          <MoneyField
            dense
            name="discount"
            label="Genel iskonto"
            suffix={CURRENCY_SIGNS[currency]}
            onInput={() => setValue('carriedDiscount', null)}
            className="grid grid-cols-[1fr_9rem] items-center [&>label]:mb-0 [&>label]:font-normal [&>[id$=note]]:col-span-2 [&>[id$=note]]:text-right"
          />
        )}
        <LiveTotals />
      </div>
      <TextAreaField name="note" label="Not" rows={2} maxLength={2000} className="max-w-xl self-end" />
    </div>
  );
}

/** The rarer choices sit beside the lines' buttons, where Enter does not pass on its way to the discount. */
function Terms({ addLine }: { addLine: Lines['add'] }): ReactNode {
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  const [currency, exchangeRate, pricesIncludeVat] = useWatch({
    control,
    name: ['currency', 'exchangeRate', 'pricesIncludeVat'],
    exact: true,
  });
  useEffect(
    () => reprice({ getValues, setValue }),
    [currency, exchangeRate, pricesIncludeVat, getValues, setValue],
  );
  const { type, direction, lines } = getValues();
  const isCarriedOver = lines.some(({ source }) => source);

  function forgetRate(): void {
    setValue('exchangeRate', '');
    setValue('isRateTyped', false);
  }

  function addAndFocus(kind: LineKind): void {
    addLine(kind);
    focusLine(getValues('lines').length - 1);
  }

  return (
    <div className="flex flex-wrap content-start items-start gap-x-4 gap-y-2">
      <div className="flex flex-wrap gap-2">
        <Button size="sm" icon={Plus} onClick={() => addAndFocus('product')}>
          Satır ekle
        </Button>
        {type === 'invoice' && direction === 'purchase' && (
          <>
            <Button size="sm" icon={Receipt} onClick={() => addAndFocus('expense')}>
              Gider ekle
            </Button>
            <Button size="sm" icon={Truck} onClick={() => addAndFocus('freight')}>
              Nakliye ekle
            </Button>
          </>
        )}
      </div>
      {!isCarriedOver && (
        <CheckboxField name="pricesIncludeVat" label="Fiyatlara KDV dahil" className="h-8" />
      )}
      <SelectField
        dense
        hideLabel
        name="currency"
        label="Para birimi"
        choices={CURRENCIES}
        disabled={isCarriedOver}
        onInput={forgetRate}
        className="w-38"
      />
      {currency !== 'TRY' && <RateField currency={currency} />}
      <ProjectField dense hideLabel name="projectId" label="Proje" className="w-44" />
    </div>
  );
}

function LiveTotals(): ReactNode {
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  useWatch({ control, name: ['lines', 'date', 'discount', 'pricesIncludeVat', 'currency', 'exchangeRate'] });
  const carriedShare = carriedShareOf(getValues());
  useEffect(() => {
    if (carriedShare !== null) setValue('discount', carriedShare);
  }, [carriedShare, setValue]);
  return <TotalsList {...useTotals(getValues())} />;
}
