import { recipesApi, type Recipe, type RecipeComponent } from '@ta/contracts';
import { formatNumber, formatPercent, UNIT_NAMES } from '@ta/domain';
import {
  Amount,
  Badge,
  Blank,
  Button,
  ButtonLink,
  Card,
  ConfirmDialog,
  ExportableTable,
  Facts,
  Figure,
  FigureRow,
  isZero,
  Loaded,
  Notice,
  Page,
  useApiQuery,
  useCan,
  useCommand,
  useToast,
  type Column,
} from '@ta/ui';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { Quantity, UnitCost } from '../../stock/stock-figures';
import { pathOfRecipe, RECIPES } from '../paths';
import { NewWorkOrderDialog } from '../work-orders/new-work-order-dialog';

const LINK = 'text-accent hover:underline';

const COLUMNS: Column<RecipeComponent, Recipe>[] = [
  {
    header: 'Malzeme',
    grow: true,
    cell: ({ name, hasRecipe }) => (
      <>
        {name} {hasRecipe && <Badge tone="info">Reçeteli</Badge>}
      </>
    ),
    footer: () => 'Toplam',
  },
  { header: 'Net miktar', numeric: true, from: 'md', cell: ({ quantity }) => formatNumber(quantity) },
  {
    header: 'Fire',
    numeric: true,
    from: 'md',
    cell: ({ scrapRate }) => (isZero(scrapRate) ? <Blank /> : formatPercent(scrapRate)),
  },
  {
    header: 'Fire dahil',
    numeric: true,
    cell: ({ withScrap, unit }) => <Quantity value={withScrap} unit={unit} />,
  },
  {
    header: 'Birim maliyet',
    numeric: true,
    from: 'sm',
    cell: ({ unitCost, isFullyPriced }) =>
      isFullyPriced ? <UnitCost value={unitCost} /> : <Badge tone="warn">Fiyat eksik</Badge>,
  },
  {
    header: 'Tutar',
    numeric: true,
    cell: ({ cost }) => <Amount value={cost} blankIfZero />,
    footer: ({ materials }) => <Amount value={materials} />,
  },
];

export function RecipePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(recipesApi.getRecipe, { params: { id } })}>
      {(recipe) => <RecipeSheet recipe={recipe} />}
    </Loaded>
  );
}

function RecipeSheet({ recipe }: { recipe: Recipe }): ReactNode {
  const unit = UNIT_NAMES[recipe.unit];
  const perBatch = `${formatNumber(recipe.batch)} ${unit} için`;
  const usedIn = recipe.usedIn.map(({ productId, name }) => (
    <Link key={productId} to={pathOfRecipe(productId)} className={`block w-fit ${LINK}`}>
      {name}
    </Link>
  ));
  const card = (
    <Link to={`/products/${recipe.id}`} className={LINK}>
      {recipe.code}
    </Link>
  );

  return (
    <Page
      title={recipe.name}
      description={`${perBatch} reçete · ${recipe.levels} kademe`}
      back={RECIPES}
      actions={useCan()(recipesApi.replaceRecipe) && <Actions recipe={recipe} />}
    >
      {!recipe.isFullyPriced && (
        <Notice tone="warn">
          Stoğu da alış fiyatı da olmayan malzemeler hesaba katılmadı; gerçek maliyet daha yüksek olacaktır.
        </Notice>
      )}
      <FigureRow>
        <Figure
          label="Tahmini birim maliyet"
          value={<UnitCost value={recipe.unitCost} />}
          hint={`Bugünkü maliyetlerle, ${unit} başına`}
        />
        <Figure label="Malzeme" value={<Amount value={recipe.materials} />} hint={perBatch} />
        <Figure label="İşçilik" value={<Amount value={recipe.labour} />} hint={perBatch} />
        <Figure label="Genel üretim gideri" value={<Amount value={recipe.overhead} />} hint={perBatch} />
      </FigureRow>
      <Card flush title="Malzemeler">
        <ExportableTable
          label="Malzemeler"
          columns={COLUMNS}
          rows={recipe.components}
          rowKey={({ productId }) => productId}
          rowHref={({ productId, hasRecipe }) =>
            hasRecipe ? pathOfRecipe(productId) : `/products/${productId}`
          }
          totals={recipe}
        />
      </Card>
      <Card>
        <Facts
          facts={[
            ['Ürün kartı', card],
            ['Kullanıldığı reçeteler', usedIn.length > 0 ? usedIn : null],
            ['Not', recipe.note],
          ]}
        />
      </Card>
    </Page>
  );
}

function Actions({ recipe }: { recipe: Recipe }): ReactNode {
  const [dialog, setDialog] = useState<'order' | 'delete' | null>(null);
  const navigate = useNavigate();
  const toast = useToast();
  const remove = useCommand(recipesApi.deleteRecipe, () => {
    toast(`${recipe.name} reçetesi silindi`);
    void navigate(RECIPES.to, { replace: true });
  });
  return (
    <>
      <Button variant="ghost" icon={Trash2} onClick={() => setDialog('delete')}>
        Sil
      </Button>
      <ButtonLink icon={Pencil} to={`${pathOfRecipe(recipe.id)}/edit`}>
        Düzenle
      </ButtonLink>
      <Button variant="primary" icon={Plus} onClick={() => setDialog('order')}>
        İş emri aç
      </Button>
      {dialog === 'order' && <NewWorkOrderDialog recipe={recipe} onClose={() => setDialog(null)} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          danger
          title="Reçete silinsin mi?"
          confirmLabel="Reçeteyi sil"
          busy={remove.isPending}
          onConfirm={() => remove.mutate({ params: { id: recipe.id } })}
          onClose={() => setDialog(null)}
        >
          Açılmış iş emirleri etkilenmez. İhtiyaç planı bundan sonra bu ürünü satın almayı önerir.
        </ConfirmDialog>
      )}
    </>
  );
}
