import * as z from 'zod';
import { defineApi } from '../kit/routes';
import { Company } from './company';

export const Letterhead = z.object({
  company: Company,
  /** A small PNG on white, in base64, whatever was uploaded. */
  logo: z.string().nullable(),
});
export type Letterhead = z.infer<typeof Letterhead>;

export const letterheadApi = defineApi('identity', {
  getLetterhead: {
    method: 'GET',
    path: '/letterhead',
    summary: 'The company as its printed documents show it',
    access: 'internal',
    reply: Letterhead,
  },
});
