import { OutputInput, QuantityInput, workOrdersApi, type WorkOrder } from '@ta/contracts';
import { formatNumber, money, quantity, shareOfWork, UNIT_NAMES, type FixedScale } from '@ta/domain';
import {
  DateField,
  Dialog,
  FieldGrid,
  Form,
  FormActions,
  MoneyField,
  NumberField,
  useApi,
  useApiForm,
  useToast,
  useToday,
} from '@ta/ui';
import { useEffect, type ReactNode } from 'react';

type Proposal = Required<Pick<OutputInput, 'labour' | 'overhead' | 'used'>>;

/** The same shares as the server would take for this quantity. */
function proposalFor(order: WorkOrder, count: string): Proposal {
  const progress = { quantity: quantity.parse(order.quantity), produced: quantity.parse(order.produced) };
  const share = (scale: FixedScale, planned: string): string =>
    scale.format(shareOfWork(progress, scale.parse(planned), quantity.parse(count)));
  return {
    labour: share(money, order.plannedLabour),
    overhead: share(money, order.plannedOverhead),
    used: order.materials.map(({ productId, planned }) => ({
      productId,
      quantity: share(quantity, planned),
    })),
  };
}

export function OutputDialog({ order, onClose }: { order: WorkOrder; onClose: () => void }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const unit = UNIT_NAMES[order.unit];
  const form = useApiForm({
    schema: OutputInput,
    defaultValues: { quantity: order.remaining, date: useToday(), ...proposalFor(order, order.remaining) },
    save: (body, options) => api(workOrdersApi.recordOutput, { params: { id: order.id }, body }, options),
    onSaved: ({ outputs, name }) => {
      toast(`${formatNumber(outputs.at(-1)?.quantity ?? '0')} ${unit} ${name} stoğa alındı`);
      onClose();
    },
  });

  const { fields } = form;
  useEffect(
    () =>
      fields.subscribe({
        name: 'quantity',
        exact: true,
        formState: { values: true },
        callback: ({ name, values }) => {
          const count = QuantityInput.safeParse(values.quantity).data;
          if (name !== 'quantity' || !count) return;
          const { labour, overhead, used } = proposalFor(order, count);
          fields.setValue('labour', labour);
          fields.setValue('overhead', overhead);
          used.forEach((line, index) => fields.setValue(`used.${index}.quantity`, line.quantity));
          fields.clearErrors('used');
        },
      }),
    [fields, order],
  );

  return (
    <Dialog title={`Üretim kaydı: ${order.name}`} onClose={onClose}>
      <Form form={form}>
        <FieldGrid>
          <NumberField
            name="quantity"
            label="Üretilen miktar"
            suffix={unit}
            hint={`Kalan ${formatNumber(order.remaining)} ${unit}`}
          />
          <DateField name="date" label="Üretim tarihi" />
          <MoneyField name="labour" label="İşçilik" />
          <MoneyField name="overhead" label="Genel üretim gideri" />
        </FieldGrid>
        <div className="border-t pt-4">
          <h2 className="text-sm font-semibold">Harcanan malzeme</h2>
          <p className="text-xs text-muted">Reçeteye göre hesaplandı. Gerçekte farklıysa düzeltin.</p>
        </div>
        <FieldGrid>
          {order.materials.map((material, index) => (
            <NumberField
              key={material.productId}
              name={`used.${index}.quantity`}
              label={material.name}
              suffix={UNIT_NAMES[material.unit]}
              hint={`Depoda ${formatNumber(material.inStock)} ${UNIT_NAMES[material.unit]}`}
            />
          ))}
        </FieldGrid>
        <FormActions form={form} submitLabel="Stoğa işle" cancel={onClose} />
      </Form>
    </Dialog>
  );
}
