import * as z from 'zod';
import { Done } from '../kit/fields';
import { defineApi } from '../kit/routes';

/** How far the making of the sample company has got. No visitor can change this. */
export const sampleApi = defineApi('identity', {
  listFinishedChapters: {
    method: 'GET',
    path: '/sample/chapters',
    summary: 'The chapters of the sample company that need no more writing',
    access: 'internal',
    reply: z.object({ names: z.array(z.string()) }),
  },
  finishChapter: {
    method: 'POST',
    path: '/sample/chapters',
    summary: 'Records that a chapter of the sample company needs no more writing',
    access: 'internal',
    body: z.strictObject({ name: z.string() }),
    reply: Done,
  },
});
