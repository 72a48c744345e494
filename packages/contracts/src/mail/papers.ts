import * as z from 'zod';
import { Done, Id } from '../kit/fields';
import { PaperMailInput } from '../kit/paper';
import { defineApi } from '../kit/routes';

export const paperMailApi = defineApi('mail', {
  queuePaper: {
    method: 'PUT',
    path: '/papers/:id',
    summary: "Queues a company's PDF for sending, once for each id",
    access: 'internal',
    params: z.object({ id: Id }),
    body: PaperMailInput.extend({
      companyName: z.string(),
      isSample: z.boolean(),
      subject: z.string(),
      facts: z.array(z.tuple([z.string(), z.string()])),
      file: z.object({ name: z.string(), base64: z.string() }),
    }),
    reply: Done,
  },
});
