import { hasBarcode, QuantityInput, warehousesApi, type Item } from '@ta/contracts';
import { formatNumber, quantity, UNIT_NAMES } from '@ta/domain';
import { Card, Field, IconButton, MoneyField, NumberField, useApiQuery } from '@ta/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { GoodsBox } from '../catalogue/goods-box';
import { DOCUMENT_TYPES } from './document-types';
import { lineFor, type DocumentValues, type LineValues } from './document-values';

/** Each watched line costs a request whenever stock changes, so a long document watches only its last ones. */
const WATCHED_LINES = 15;

export function LinesCard({ takesFocus }: { takesFocus: boolean }): ReactNode {
  const { control, getValues, setValue, clearErrors } = useFormContext<DocumentValues>();
  const { fields, append, remove } = useFieldArray({ control, name: 'lines' });
  const [startedWith] = useState(fields[0]?.id);
  const { cost } = DOCUMENT_TYPES[useWatch({ control, name: 'type' })];
  const indexOf = ({ id }: Item): number => getValues('lines').findIndex(({ productId }) => productId === id);

  /** A scan counts one more and waits for the next; a product picked by name asks for its quantity. */
  function moveOn(_: HTMLInputElement, item: Item, typed: string): void {
    const path = `lines.${indexOf(item)}.quantity` as const;
    // The form's own `setFocus` waits a tick, in which a quick typist's first digit would be lost.
    if (!hasBarcode(item, typed.trim())) return document.getElementsByName(path)[0]?.focus();
    const before = QuantityInput.safeParse(getValues(path)).data ?? '0';
    setValue(path, quantity.format(quantity.parse(before) + quantity.one));
    clearErrors(path);
  }

  return (
    <Card title="Ürünler" description="Barkod okuttukça miktar birer artar.">
      <ul className="-mt-2 mb-4 divide-y border-b empty:hidden">
        {fields.map((line, index) => (
          <li key={line.id} className="flex flex-wrap items-start gap-2 py-2">
            <div className="min-w-0 flex-1 basis-full sm:basis-0">
              <p className="truncate text-sm font-medium">{line.name}</p>
              <p className="truncate text-xs text-muted">
                {line.code}
                {index >= fields.length - WATCHED_LINES && <OnHand line={line} />}
              </p>
            </div>
            <NumberField
              hideLabel
              className="flex-1 sm:w-36 sm:flex-none"
              name={`lines.${index}.quantity`}
              label={`${line.name} miktarı`}
              placeholder="Miktar"
              suffix={UNIT_NAMES[line.unit]}
              autoFocus={takesFocus && line.id === startedWith}
            />
            {cost !== undefined && (
              <MoneyField
                hideLabel
                className="flex-1 sm:w-40 sm:flex-none"
                name={`lines.${index}.unitCost`}
                label={`${line.name} birim maliyeti`}
                placeholder={cost ? `${cost} maliyet` : 'Birim maliyet'}
              />
            )}
            <IconButton
              icon={Trash2}
              label={`${line.name} satırını sil`}
              className="mt-0.5"
              onClick={() => remove(index)}
            />
          </li>
        ))}
      </ul>
      <Field name="picked" label="Ürün ekle">
        {({ value: _, onChange, ...box }) => (
          <GoodsBox
            {...box}
            text=""
            autoFocus={takesFocus && !startedWith}
            onPick={(item) => {
              if (!item) return;
              if (indexOf(item) < 0) append(lineFor(item), { shouldFocus: false });
              onChange(item.id);
            }}
            moveOn={moveOn}
          />
        )}
      </Field>
    </Card>
  );
}

function OnHand({ line: { productId, unit } }: { line: LineValues }): ReactNode {
  const warehouseId = useWatch<DocumentValues, 'warehouseId'>({ name: 'warehouseId' });
  const { data } = useApiQuery(warehousesApi.listItemLevels, { params: { id: productId } });
  const level = data?.items.find((each) => each.warehouseId === warehouseId);
  return level && ` · ${level.warehouseName}: ${formatNumber(level.available)} ${UNIT_NAMES[unit]}`;
}
