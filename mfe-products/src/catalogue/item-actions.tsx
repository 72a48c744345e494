import { itemsApi, itemUpkeepApi, MAY_MOVE_STOCK, type Item } from '@ta/contracts';
import { Button, ButtonLink, useCan, useCommand, useToast, isZero } from '@ta/ui';
import { Archive, ArchiveRestore, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { NewDocumentMenu } from '../documents/new-document-menu';

export function ItemActions({ item }: { item: Item }): ReactNode {
  const can = useCan();
  const toast = useToast();
  const params = { id: item.id };
  const archive = useCommand(itemUpkeepApi.archiveItem, ({ name }) => toast(`${name} arşivlendi`));
  const restore = useCommand(itemUpkeepApi.restoreItem, ({ name }) => toast(`${name} arşivden çıkarıldı`));
  const mayEdit = can(itemsApi.updateItem);

  return (
    <>
      {mayEdit && item.archived && (
        <Button icon={ArchiveRestore} busy={restore.isPending} onClick={() => restore.mutate({ params })}>
          Arşivden çıkar
        </Button>
      )}
      {mayEdit && !item.archived && isZero(item.stock.quantity) && (
        <Button icon={Archive} busy={archive.isPending} onClick={() => archive.mutate({ params })}>
          Arşivle
        </Button>
      )}
      {mayEdit && (
        <ButtonLink icon={Pencil} to={`/products/${item.id}/edit`}>
          Düzenle
        </ButtonLink>
      )}
      {can(itemsApi.createItem) && (
        <ButtonLink icon={Plus} to="/products/add">
          Yeni ürün
        </ButtonLink>
      )}
      {can(MAY_MOVE_STOCK) && item.kind === 'goods' && !item.archived && (
        <NewDocumentMenu known={{ productId: item.id }} />
      )}
    </>
  );
}
