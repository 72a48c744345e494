import { MAX_RECIPE_COMPONENTS, type RecipeInput } from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import { Button, Card, cx, IconButton, NumberField } from '@ta/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { GoodsField, type Picked } from '../goods-field';

export const BLANK_COMPONENT = { productId: '', quantity: '', scrapRate: '' };

const ROW = 'grid grid-cols-[1fr_1fr_auto] items-start gap-2 sm:grid-cols-[minmax(0,1fr)_9rem_6rem_2rem]';

interface ComponentsCardProps {
  /** The goods that the form has held so far, by id. */
  known: ReadonlyMap<string, Omit<Picked, 'id'>>;
  onPick: (goods: Picked) => void;
}

export function ComponentsCard({ known, onPick }: ComponentsCardProps): ReactNode {
  const { control } = useFormContext<RecipeInput>();
  const { fields, append, remove } = useFieldArray({ control, name: 'components' });
  const components = useWatch({ control, name: 'components' });

  return (
    <Card title="Malzemeler" description="Fire, miktarın üzerine eklenir. Yarı mamuller de malzeme olabilir.">
      <div className="flex flex-col gap-4 sm:gap-2">
        <div aria-hidden className={cx(ROW, 'text-table font-medium text-muted max-sm:hidden')}>
          <span>Malzeme</span>
          <span className="text-right">Miktar</span>
          <span className="text-right">Fire</span>
        </div>
        {fields.map(({ id }, index) => {
          const goods = known.get(components[index]?.productId ?? '');
          return (
            <div key={id} className={ROW}>
              <GoodsField
                hideLabel
                className="max-sm:col-span-full"
                name={`components.${index}.productId`}
                label={`${index + 1}. malzeme`}
                text={goods?.name}
                onPick={onPick}
              />
              <NumberField
                hideLabel
                name={`components.${index}.quantity`}
                label={`${index + 1}. satırda miktar`}
                placeholder="Miktar"
                suffix={goods && UNIT_NAMES[goods.unit]}
              />
              <NumberField
                hideLabel
                name={`components.${index}.scrapRate`}
                label={`${index + 1}. satırda fire`}
                placeholder="Fire"
                suffix="%"
              />
              <IconButton
                icon={Trash2}
                label={`${index + 1}. satırı sil`}
                className="mt-0.5"
                disabled={fields.length === 1}
                onClick={() => remove(index)}
              />
            </div>
          );
        })}
      </div>
      {fields.length < MAX_RECIPE_COMPONENTS && (
        <Button
          size="sm"
          icon={Plus}
          className="mt-3"
          onClick={() => append(BLANK_COMPONENT, { focusName: `components.${fields.length}.productId` })}
        >
          Malzeme ekle
        </Button>
      )}
    </Card>
  );
}
