import type { Item } from '@ta/contracts';
import { isBusinessDate, vatRateOn, vatRatesOn } from '@ta/domain';
import { Button, Card, Checkbox, cx, MoneyField, TextAreaField, useToday } from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { TotalsList } from '../document/totals-list';
import { Line, LINE_GRID } from './line';
import { handleLineKey } from './line-keys';
import { totalsOf } from './live-totals';
import { itemKeyOf } from './product-field';
import { focusLine, type Lines } from './use-lines';
import { listPriceOf, type InvoiceValues } from './values';

export function LinesCard({ lines }: { lines: Lines }): ReactNode {
  const { control, getValues, setValue } = useFormContext<InvoiceValues>();
  const today = useToday();
  const typedDate = useWatch({ control, name: 'date' });
  const date = isBusinessDate(typedDate) ? typedDate : today;
  const vatRates = useMemo(() => vatRatesOn(date).map((rate) => ({ value: rate, label: rate })), [date]);

  // A date before the last change of rates moves every line to its band's rate of that day.
  useEffect(() => {
    getValues('lines').forEach(({ vatRate }, index) => {
      if (vatRateOn(vatRate, date) !== vatRate) setValue(`lines.${index}.vatRate`, vatRateOn(vatRate, date));
    });
  }, [date, lines.ids.length, getValues, setValue]);

  function addAndFocus(): void {
    lines.add();
    focusLine(getValues('lines').length - 1);
  }

  return (
    <Card flush className="@container">
      <div
        aria-hidden
        className={cx(
          LINE_GRID,
          'h-9 items-center border-b bg-raised text-xs font-medium text-muted @max-4xl:hidden',
        )}
      >
        <span className="col-start-2 pl-2">Ürün / hizmet</span>
        {['Miktar', 'Birim fiyat', 'İskonto %'].map((heading) => (
          <span key={heading} className="pr-2 text-right">
            {heading}
          </span>
        ))}
        <span className="pl-2">KDV %</span>
        <span className="text-right">Tutar</span>
      </div>
      <div onKeyDown={(event) => handleLineKey(event, lines.add)}>
        {lines.ids.map((id, index) => (
          <Line key={id} index={index} vatRates={vatRates} addLine={lines.add} removeLine={lines.remove} />
        ))}
      </div>
      <div className="grid gap-x-10 gap-y-4 p-4 @2xl:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="flex flex-wrap content-start items-center gap-x-5 gap-y-2">
          <Button size="sm" icon={Plus} onClick={addAndFocus}>
            Satır ekle
          </Button>
          <InclusivePrices />
        </div>
        <div className="row-span-2 flex flex-col gap-3">
          <MoneyField
            dense
            name="discount"
            label="Genel iskonto"
            className="grid grid-cols-[1fr_9rem] items-center [&>label]:mb-0 [&>label]:font-normal [&>[id$=note]]:col-span-2 [&>[id$=note]]:text-right"
          />
          <LiveTotals />
        </div>
        <TextAreaField name="note" label="Not" rows={2} maxLength={2000} className="max-w-xl self-end" />
      </div>
    </Card>
  );
}

/** A typed price stands as typed; one that is still the catalogue's follows into the new terms. */
function InclusivePrices(): ReactNode {
  const { control, getValues, setValue } = useFormContext<InvoiceValues>();
  const { field } = useController({ control, name: 'pricesIncludeVat' });
  const queryClient = useQueryClient();

  function change(isInclusive: boolean): void {
    getValues('lines').forEach(({ productId, unitPrice, vatRate }, index) => {
      const item = queryClient.getQueryData<Item>(itemKeyOf(productId));
      if (!item) return;
      const priceIf = (inclusive: boolean): string =>
        listPriceOf(item, getValues('direction'), inclusive ? vatRate : null);
      if (unitPrice === priceIf(!isInclusive)) setValue(`lines.${index}.unitPrice`, priceIf(isInclusive));
    });
    field.onChange(isInclusive);
  }

  return (
    <Checkbox
      label="Fiyatlara KDV dahil"
      name={field.name}
      checked={field.value}
      onChange={({ target }) => change(target.checked)}
    />
  );
}

function LiveTotals(): ReactNode {
  const { control } = useFormContext<InvoiceValues>();
  const [lines, discount, pricesIncludeVat] = useWatch({
    control,
    name: ['lines', 'discount', 'pricesIncludeVat'],
  });
  return <TotalsList {...totalsOf({ lines, discount, pricesIncludeVat })} />;
}
