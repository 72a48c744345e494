import { MAX_OTHER_UNITS, type ItemInput } from '@ta/contracts';
import { UNIT_NAMES, type UnitCode } from '@ta/domain';
import { Button, Card, choicesOf, IconButton, NumberField, SelectField } from '@ta/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';

/** Offered in this order, as rows are added. */
const USUAL_UNITS: UnitCode[] = ['CT', 'PA', 'BX', 'DZN', 'SET', 'C62'];

export function OtherUnitsCard(): ReactNode {
  const { control } = useFormContext<ItemInput>();
  const { fields, append, remove } = useFieldArray({ control, name: 'otherUnits' });
  const [ownUnit = 'C62', others = []] = useWatch({ control, name: ['unit', 'otherUnits'] });
  const nextUnit = USUAL_UNITS.find(
    (unit) => unit !== ownUnit && !others.some((other) => other.unit === unit),
  );

  return (
    <Card
      title="Diğer birimler"
      description={`Stok ve fiyatlar ${UNIT_NAMES[ownUnit]} üzerinden tutulur.`}
      actions={
        nextUnit &&
        fields.length < MAX_OTHER_UNITS && (
          <Button
            size="sm"
            icon={Plus}
            onClick={() =>
              append({ unit: nextUnit, factor: '' }, { focusName: `otherUnits.${fields.length}.factor` })
            }
          >
            Birim ekle
          </Button>
        )
      }
    >
      {fields.length === 0 && (
        <p className="text-sm text-muted">
          Koli ya da paketle de alıp satıyorsanız ekleyin: 1 koli = 12 adet gibi.
        </p>
      )}
      <div className="flex flex-col gap-3">
        {fields.map(({ id }, index) => (
          <div key={id} className="flex max-w-md items-start gap-2 text-sm">
            <span className="leading-9 text-muted">1</span>
            <SelectField
              hideLabel
              className="flex-1"
              name={`otherUnits.${index}.unit`}
              label={`${index + 1}. ek birim`}
              choices={choicesOf(UNIT_NAMES)}
            />
            <span className="leading-9 text-muted">=</span>
            <NumberField
              hideLabel
              className="flex-1"
              name={`otherUnits.${index}.factor`}
              label={`${index + 1}. ek birimin içindeki miktar`}
              suffix={UNIT_NAMES[ownUnit]}
            />
            <IconButton
              icon={Trash2}
              label={`${index + 1}. ek birimi sil`}
              className="mt-0.5"
              onClick={() => remove(index)}
            />
          </div>
        ))}
      </div>
    </Card>
  );
}
