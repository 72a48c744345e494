import { recipesApi, type Recipe } from '@ta/contracts';
import { UNIT_NAMES } from '@ta/domain';
import {
  Card,
  FieldGrid,
  Form,
  FormActions,
  Loaded,
  MoneyField,
  NumberField,
  Page,
  TextAreaField,
  useApi,
  useApiForm,
  useApiQuery,
  useToast,
} from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router';
import { GoodsField, type Picked } from '../goods-field';
import { pathOfRecipe, RECIPES } from '../paths';
import { BLANK_COMPONENT, ComponentsCard } from './components-card';

export function NewRecipePage(): ReactNode {
  return <RecipeForm />;
}

export function EditRecipePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(recipesApi.getRecipe, { params: { id } })}>
      {(recipe) => <RecipeForm editing={recipe} />}
    </Loaded>
  );
}

function RecipeForm({ editing }: { editing?: Recipe }): ReactNode {
  // Live updates may bring a newer version; the edit stays based on the one that filled the form.
  const [recipe] = useState(editing);
  const [known, setKnown] = useState<ReadonlyMap<string, Omit<Picked, 'id'>>>(
    () => new Map((recipe ? [recipe, ...recipe.components] : []).map((goods) => [goods.productId, goods])),
  );
  const remember = (goods: Picked): void => setKnown((before) => new Map(before).set(goods.id, goods));
  const api = useApi();
  const toast = useToast();
  const navigate = useNavigate();

  const form = useApiForm({
    schema: recipesApi.createRecipe.body,
    defaultValues: {
      productId: recipe?.id ?? '',
      batch: recipe?.batch ?? '1',
      components: recipe?.components.map(({ productId, quantity, scrapRate }) => ({
        productId,
        quantity,
        scrapRate,
      })) ?? [BLANK_COMPONENT],
      labour: recipe?.labour ?? '',
      overhead: recipe?.overhead ?? '',
      note: recipe?.note ?? '',
    },
    save: ({ productId, ...body }, options) =>
      recipe
        ? api(recipesApi.replaceRecipe, {
            params: { id: productId },
            body: { ...body, version: recipe.version },
          })
        : api(recipesApi.createRecipe, { body: { ...body, productId } }, options),
    onSaved: (saved) => {
      toast(`${saved.name} reçetesi kaydedildi`);
      void navigate(pathOfRecipe(saved.id), { replace: true });
    },
  });
  const product = known.get(useWatch({ control: form.fields.control, name: 'productId' }));
  const back = recipe ? { to: pathOfRecipe(recipe.id), label: recipe.name } : RECIPES;

  return (
    <Page narrow title={recipe ? 'Reçeteyi düzenle' : 'Yeni reçete'} back={back}>
      <Form form={form}>
        <Card title="Ürün" description="Malzemeleri ve giderleri bir parti için girin.">
          <FieldGrid>
            <GoodsField
              name="productId"
              label="Üretilecek ürün"
              text={product?.name}
              autoFocus={!recipe}
              disabled={recipe !== undefined}
              onPick={remember}
            />
            <NumberField name="batch" label="Parti miktarı" suffix={product && UNIT_NAMES[product.unit]} />
          </FieldGrid>
        </Card>
        <ComponentsCard known={known} onPick={remember} />
        <Card title="Parti giderleri" description="Üretim kaydında önerilir, orada değiştirebilirsiniz.">
          <FieldGrid>
            <MoneyField name="labour" label="İşçilik" />
            <MoneyField name="overhead" label="Genel üretim gideri" hint="Enerji, kira, amortisman payı" />
            <TextAreaField wide name="note" label="Not" rows={2} />
          </FieldGrid>
        </Card>
        <FormActions form={form} cancel={back.to} />
      </Form>
    </Page>
  );
}
