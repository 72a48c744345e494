import { isAgainstInvoice } from '@ta/contracts';
import { isBusinessDate, vatRateOn, vatRatesOn } from '@ta/domain';
import { Card, cx, useToday } from '@ta/ui';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Line, LINE_GRID } from './line';
import { handleLineKey } from './line-keys';
import { LinesFoot } from './lines-foot';
import type { Lines } from './use-lines';
import type { DocumentValues } from './values';

export function LinesCard({ lines }: { lines: Lines }): ReactNode {
  const { control, getValues, setValue } = useFormContext<DocumentValues>();
  const today = useToday();
  const [typedDate, currency] = useWatch({ control, name: ['date', 'currency'], exact: true });
  const date = isBusinessDate(typedDate) ? typedDate : today;
  const vatRates = useMemo(() => vatRatesOn(date).map((rate) => ({ value: rate, label: rate })), [date]);

  // A date before the last change of rates moves every line to its band's rate of that day. A return keeps its invoice's.
  useEffect(() => {
    if (isAgainstInvoice(getValues())) return;
    getValues('lines').forEach(({ vatRate }, index) => {
      if (vatRateOn(vatRate, date) !== vatRate) setValue(`lines.${index}.vatRate`, vatRateOn(vatRate, date));
    });
  }, [date, lines.ids.length, getValues, setValue]);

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
          <Line
            key={id}
            index={index}
            currency={currency}
            vatRates={vatRates}
            addLine={lines.add}
            removeLine={lines.remove}
          />
        ))}
      </div>
      <LinesFoot addLine={lines.add} />
    </Card>
  );
}
