import { recipesApi, workOrdersApi } from '@ta/contracts';
import { Button, ButtonLink, Page, Tabs, useCan, useLinkedDialog } from '@ta/ui';
import { ListTree, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { NEW_RECIPE_PATH } from './paths';
import { PlanView } from './plan/plan-view';
import { RecipeList } from './recipes/recipe-list';
import { NewWorkOrderDialog } from './work-orders/new-work-order-dialog';
import { WorkOrderList } from './work-orders/work-order-list';

export function ProductionPage(): ReactNode {
  const can = useCan();
  const [isAdding, setAdding] = useLinkedDialog('add');
  const addRecipe = can(recipesApi.createRecipe) && (
    <ButtonLink icon={ListTree} to={NEW_RECIPE_PATH}>
      Yeni reçete
    </ButtonLink>
  );
  const addBoth = (
    <>
      {addRecipe}
      {can(workOrdersApi.createWorkOrder) && (
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          Yeni iş emri
        </Button>
      )}
    </>
  );

  return (
    <Page title="Üretim" description="İş emirleri, malzeme ihtiyaç planı ve reçeteler" actions={addBoth}>
      <Tabs
        label="Üretim"
        tabs={[
          { id: 'orders', title: 'İş emirleri', content: <WorkOrderList firstAction={addBoth} /> },
          { id: 'plan', title: 'İhtiyaç planı', content: <PlanView /> },
          { id: 'recipes', title: 'Reçeteler', content: <RecipeList firstAction={addRecipe} /> },
        ]}
      />
      {isAdding && <NewWorkOrderDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
