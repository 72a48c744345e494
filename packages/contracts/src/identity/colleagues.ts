import * as z from 'zod';
import { defineApi } from '../kit/routes';

export const Colleague = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  permissions: z.array(z.string()),
});
export type Colleague = z.infer<typeof Colleague>;

export const colleaguesApi = defineApi('identity', {
  listColleagues: {
    method: 'GET',
    path: '/colleagues',
    summary: "The company's active users and what they may do, by name",
    access: 'internal',
    reply: z.object({ items: z.array(Colleague) }),
  },
});
