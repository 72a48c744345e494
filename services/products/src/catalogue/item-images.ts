import { MAX_ITEM_IMAGES, type Item } from '@ta/contracts';
import { conflict, deleteImage, notFound, storeImage, type Context, type Transaction } from '@ta/service-kit';
import { Items, presentItem, type ItemRecord } from './item.model';

/** The version stays, so that a picture does not spoil a colleague's open edit. */
async function saveImages(tx: Transaction, item: ItemRecord, imageIds: string[]): Promise<Item> {
  await tx.db(Items).update({ _id: item._id }, { $set: { imageIds } });
  return presentItem({ ...item, imageIds });
}

export function addItemImage(ctx: Context, id: string, image: string): Promise<Item> {
  return ctx.command(async (tx) => {
    const item = await tx.db(Items).get(id, 'Ürün');
    if (item.imageIds.length >= MAX_ITEM_IMAGES)
      throw conflict('item/too-many-images', `Bir ürüne en fazla ${MAX_ITEM_IMAGES} görsel eklenebilir`);
    const imageId = await storeImage(tx, image, 'image');
    tx.audit({ action: 'item.image-added', recordId: id, summary: `${item.name} kartına görsel eklendi` });
    return saveImages(tx, item, [...item.imageIds, imageId]);
  });
}

export function removeItemImage(ctx: Context, id: string, imageId: string): Promise<Item> {
  return ctx.command(async (tx) => {
    const item = await tx.db(Items).get(id, 'Ürün');
    if (!item.imageIds.includes(imageId)) throw notFound('Görsel');
    await deleteImage(tx, imageId);
    tx.audit({
      action: 'item.image-removed',
      recordId: id,
      summary: `${item.name} kartından görsel silindi`,
    });
    return saveImages(
      tx,
      item,
      item.imageIds.filter((other) => other !== imageId),
    );
  });
}
