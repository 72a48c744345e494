import { ById } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { defineApi } from '../kit/routes';

export const imagesApi = defineApi('identity', {
  getImage: {
    method: 'GET',
    path: '/images/:id',
    summary: 'A profile photo or a logo, at the unguessable address that its record names',
    access: 'signed-in',
    forApiKeys: true,
    params: ById,
    reply: FileBytes,
  },
});
