import { itemUpkeepApi, MAX_ITEM_IMAGES, type Item } from '@ta/contracts';
import { Card, ConfirmDialog, Dialog, IconButton, ImagePicker, useCan, useCommand } from '@ta/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function ImagesCard({ item: { id, name, images } }: { item: Item }): ReactNode {
  const mayEdit = useCan()(itemUpkeepApi.addItemImage);
  const [enlarged, setEnlarged] = useState<string | null>(null);
  const [removing, setRemoving] = useState<string | null>(null);
  const add = useCommand(itemUpkeepApi.addItemImage);
  const remove = useCommand(itemUpkeepApi.removeItemImage, () => setRemoving(null));
  if (!mayEdit && images.length === 0) return null;

  return (
    <Card
      title="Görseller"
      description={mayEdit && `En fazla ${MAX_ITEM_IMAGES} görsel; ilki listede görünür.`}
    >
      <div className="flex flex-col gap-4">
        <div className="grid grid-cols-3 gap-2 empty:hidden">
          {images.map((image, index) => (
            <div key={image.id} className="relative">
              <button
                type="button"
                className="block w-full rounded-lg"
                onClick={() => setEnlarged(image.url)}
              >
                <img
                  src={image.url}
                  alt={`${name}, ${index + 1}. görsel`}
                  className="aspect-square w-full rounded-lg border bg-white object-contain"
                />
              </button>
              {mayEdit && (
                <IconButton
                  icon={Trash2}
                  label={`${index + 1}. görseli sil`}
                  className="absolute top-1 right-1 border bg-surface"
                  onClick={() => setRemoving(image.id)}
                />
              )}
            </div>
          ))}
        </div>
        {mayEdit && images.length < MAX_ITEM_IMAGES && (
          <ImagePicker
            noun="Görsel"
            hasImage={false}
            busy={add.isPending}
            onChange={(image) => image && add.mutate({ params: { id }, body: { image } })}
          >
            {null}
          </ImagePicker>
        )}
      </div>
      {enlarged && (
        <Dialog title={name} onClose={() => setEnlarged(null)}>
          <img src={enlarged} alt={name} className="mx-auto rounded-lg bg-white" />
        </Dialog>
      )}
      {removing && (
        <ConfirmDialog
          danger
          title="Görsel silinsin mi?"
          confirmLabel="Sil"
          busy={remove.isPending}
          onConfirm={() => remove.mutate({ params: { id, imageId: removing } })}
          onClose={() => setRemoving(null)}
        >
          Görsel ürün kartından kalıcı olarak kaldırılır.
        </ConfirmDialog>
      )}
    </Card>
  );
}
