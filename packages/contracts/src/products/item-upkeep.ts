import * as z from 'zod';
import { allOf } from '../kit/access';
import { ById, Id } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { ImageInput } from '../kit/images';
import { defineApi } from '../kit/routes';
import { Item } from './items';

export const MAX_ITEM_IMAGES = 6;
export const MAX_CATEGORIES = 200;

const changing = { access: allOf('products:view', 'products:edit'), params: ById, reply: Item } as const;

export const itemUpkeepApi = defineApi('products', {
  listCategories: {
    method: 'GET',
    path: '/categories',
    summary: 'The categories in use, by name',
    access: allOf('products:view'),
    reply: z.object({ items: z.array(z.object({ name: z.string(), count: z.int() })) }),
  },
  archiveItem: {
    ...changing,
    method: 'POST',
    path: '/items/:id/archive',
    summary: 'Takes an item with no stock out of pickers, alerts and the default list; its history stays',
  },
  restoreItem: {
    ...changing,
    method: 'POST',
    path: '/items/:id/restore',
    summary: 'Brings an item back from the archive',
  },
  addItemImage: {
    ...changing,
    method: 'POST',
    path: '/items/:id/images',
    summary: `Adds a picture, up to ${MAX_ITEM_IMAGES}; the first is the cover`,
    body: z.strictObject({ image: ImageInput }),
    status: 201,
  },
  removeItemImage: {
    ...changing,
    method: 'DELETE',
    path: '/items/:id/images/:imageId',
    summary: 'Deletes a picture',
    params: ById.extend({ imageId: Id }),
  },
  getItemImage: {
    method: 'GET',
    path: '/images/:id',
    summary: "A product's picture, at the unguessable address that its record names",
    access: 'signed-in',
    params: ById,
    reply: FileBytes,
  },
});
