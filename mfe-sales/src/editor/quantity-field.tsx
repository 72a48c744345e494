import { itemsApi } from '@ta/contracts';
import { divideHalfUp, formatNumber, quantity, UNIT_NAMES, unitPrice } from '@ta/domain';
import { Field, NumberBox, SelectBox, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { readFigure } from './live-totals';
import { reprice } from './prices';
import type { DocumentValues } from './values';

interface Props {
  index: number;
  isWatched: boolean;
  className: string;
}

/** A quantity, with a choice of unit for a product that has several. Enter passes over the unit; → reaches it. */
export function QuantityField({ index, isWatched, className }: Props): ReactNode {
  const line = `lines.${index}` as const;
  const form = useFormContext<DocumentValues>();
  const [id, unit, baseUnit, factor] = useWatch({
    control: form.control,
    name: [`${line}.productId`, `${line}.unit`, `${line}.baseUnit`, `${line}.unitFactor`],
    exact: true,
  });
  const { data: item } = useApiQuery(
    itemsApi.getItem,
    { params: { id } },
    { enabled: isWatched && id !== '' },
  );
  const known =
    unit && baseUnit ? [{ unit: baseUnit, factor: '1' }, ...(item?.otherUnits ?? []), { unit, factor }] : [];
  const units = [...new Map(known.map((entry) => [entry.unit, entry])).values()];

  function changeUnit(code: string): void {
    const chosen = units.find((entry) => entry.unit === code);
    if (!chosen) return;
    const price = readFigure(unitPrice, form.getValues(`${line}.unitPrice`));
    if (price !== null) {
      const converted = divideHalfUp(price * quantity.parse(chosen.factor), quantity.parse(factor));
      form.setValue(`${line}.unitPrice`, unitPrice.format(converted));
    }
    form.setValue(`${line}.unit`, chosen.unit);
    form.setValue(`${line}.unitFactor`, chosen.factor);
    reprice(form);
  }

  return (
    <Field name={`${line}.quantity`} label="Miktar" className={className}>
      {(control) => (
        <div className="flex gap-1">
          <NumberBox
            dense
            {...control}
            suffix={unit && units.length === 1 ? UNIT_NAMES[unit] : undefined}
            className="min-w-0 flex-1"
          />
          {units.length > 1 && (
            <SelectBox
              dense
              tabIndex={-1}
              name={`${line}.unit`}
              aria-label="Ölçü birimi"
              title={
                unit && baseUnit && unit !== baseUnit
                  ? `1 ${UNIT_NAMES[unit]} = ${formatNumber(factor)} ${UNIT_NAMES[baseUnit]}`
                  : undefined
              }
              className="w-19 shrink-0"
              choices={units.map((entry) => ({ value: entry.unit, label: UNIT_NAMES[entry.unit] }))}
              value={unit}
              onChange={({ target }) => changeUnit(target.value)}
            />
          )}
        </div>
      )}
    </Field>
  );
}
