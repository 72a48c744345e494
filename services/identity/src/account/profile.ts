import type { ProfileChanges } from '@ta/contracts';
import { applyChanges, deleteImage, storeImage, type Context } from '@ta/service-kit';
import { Users } from '../users/user.model';

export function updateProfile(ctx: Context, { photo, ...changes }: ProfileChanges): Promise<void> {
  return ctx.write(async (tx) => {
    const user = applyChanges(await tx.db(Users).get(ctx.user.id, 'Kullanıcı'), changes);
    let { photoId } = user;
    if (photo !== undefined) {
      photoId = photo && (await storeImage(tx, photo, 'photo'));
      await deleteImage(tx, user.photoId);
    }
    await tx.db(Users).save({ ...user, photoId });
    tx.audit({ action: 'user.updated', recordId: user._id, summary: `${user.name} profilini güncelledi` });
  });
}
