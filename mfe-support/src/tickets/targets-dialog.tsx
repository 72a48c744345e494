import { Priority, PRIORITY_NAMES, ticketsApi, TicketTargets } from '@ta/contracts';
import { Dialog, Form, FormActions, IntegerField, useApi, useApiForm, useToast } from '@ta/ui';
import type { ReactNode } from 'react';

export function TargetsDialog({
  targets,
  onClose,
}: {
  targets: TicketTargets;
  onClose: () => void;
}): ReactNode {
  const [api, toast] = [useApi(), useToast()];
  const form = useApiForm({
    schema: TicketTargets,
    defaultValues: targets,
    save: (body) => api(ticketsApi.setTicketTargets, { body }),
    onSaved() {
      toast('Hedef süreler kaydedildi');
      onClose();
    },
  });
  return (
    <Dialog title="Hedef süreler" onClose={onClose}>
      <Form form={form}>
        <p className="text-table text-muted">
          Süreler gece ve tatillerde de işler; müşteri beklenirken çözüm süresi durur. Değişiklik yeni
          taleplere uygulanır.
        </p>
        {Priority.options.toReversed().map((priority) => (
          <div key={priority} className="grid grid-cols-2 gap-4">
            <IntegerField
              name={`hours.${priority}.response`}
              label={`${PRIORITY_NAMES[priority]}: ilk yanıt`}
              suffix="sa"
            />
            <IntegerField
              name={`hours.${priority}.resolution`}
              label={`${PRIORITY_NAMES[priority]}: çözüm`}
              suffix="sa"
            />
          </div>
        ))}
        <FormActions form={form} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
