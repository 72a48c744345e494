import { planningApi, type Plan, type PlanLine } from '@ta/contracts';
import { PartyField } from '@ta/module-kit';
import {
  Button,
  Card,
  EmptyState,
  Form,
  Loaded,
  Notice,
  useApi,
  useApiForm,
  useApiQuery,
  useCan,
} from '@ta/ui';
import { CircleCheck, ClipboardCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PlanOutcome, type Outcome } from './plan-outcome';
import { PlanTable } from './plan-table';

export function PlanView(): ReactNode {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  return (
    <div className="flex flex-col gap-4">
      {outcome && <PlanOutcome {...outcome} />}
      <Loaded query={useApiQuery(planningApi.getPlan, {})}>
        {(plan) =>
          plan.make.length + plan.buy.length > 0 ? (
            <PlanForm plan={plan} onDone={setOutcome} />
          ) : (
            <Card flush>
              <EmptyState
                icon={CircleCheck}
                tone="good"
                title="Karşılanmamış ihtiyaç yok"
                description="Stok, açık iş emirleri ve satın alma siparişleri; müşteri siparişlerine ve asgari stoklara yetiyor."
              />
            </Card>
          )
        }
      </Loaded>
    </div>
  );
}

function PlanForm({ plan, onDone }: { plan: Plan; onDone: (outcome: Outcome) => void }): ReactNode {
  const api = useApi();
  const can = useCan();
  const [mayMake, mayBuy] = [can(planningApi.openPlannedWorkOrders), can(planningApi.draftPlannedPurchases)];
  const [leftOut, setLeftOut] = useState<ReadonlySet<string>>(new Set());
  const choice = {
    leftOut,
    toggle: (ids: string[], isChosen: boolean): void =>
      setLeftOut(new Set(isChosen ? [...leftOut].filter((id) => !ids.includes(id)) : [...leftOut, ...ids])),
  };
  const chosenOf = (lines: PlanLine[]): PlanLine[] =>
    lines.filter(({ productId }) => !leftOut.has(productId));
  const [toMake, toBuy] = [mayMake ? chosenOf(plan.make) : [], mayBuy ? chosenOf(plan.buy) : []];

  const form = useApiForm({
    schema: planningApi.draftPlannedPurchases.body,
    defaultValues: { supplierId: '' },
    warnOnLeave: false,
    // Neither call needs an idempotency key: each orders only what the plan still lacks.
    async save({ supplierId }): Promise<Outcome> {
      const chosen = (lines: PlanLine[]): { productIds: string[] } => ({
        productIds: lines.map((line) => line.productId),
      });
      const made =
        toMake.length > 0 && (await api(planningApi.openPlannedWorkOrders, { body: chosen(toMake) }));
      const bought =
        toBuy.length > 0 &&
        (await api(planningApi.draftPlannedPurchases, { body: { ...chosen(toBuy), supplierId } }));
      return { workOrders: [], orders: [], skipped: [], ...made, ...bought };
    },
    onSaved: onDone,
  });

  return (
    <Form form={form}>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <p className="max-w-2xl text-sm text-muted">
          İhtiyaç; açık müşteri siparişleri, asgari stok ve üretimde kullanılacak miktardan, stok ile iş emri
          ve satın alma siparişlerinden beklenenler düşülerek bulunur.
        </p>
        {(mayMake || mayBuy) && (
          <Button
            type="submit"
            variant="primary"
            icon={ClipboardCheck}
            busy={form.isSaving}
            disabled={toMake.length + toBuy.length === 0}
          >
            İş emri ve siparişleri oluştur
          </Button>
        )}
      </div>
      <PlanTable kind="make" lines={plan.make} choice={mayMake ? choice : undefined} />
      <PlanTable kind="buy" lines={plan.buy} choice={mayBuy ? choice : undefined} />
      {toBuy.some(({ supplier }) => !supplier) && (
        <PartyField
          quickAdd
          className="max-w-md"
          name="supplierId"
          partyRole="supplier"
          label="İlk kez alınacak ürünlerin tedarikçisi"
          hint="Boş bırakırsanız bu ürünler için sipariş hazırlanmaz"
        />
      )}
      {plan.omitted > 0 && (
        <Notice tone="info">{plan.omitted} ürün daha var; yukarıdakiler karşılanınca listelenecek.</Notice>
      )}
    </Form>
  );
}
