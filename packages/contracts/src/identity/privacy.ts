import * as z from 'zod';
import { allOf } from '../kit/access';
import { text, Timestamp } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { defineApi, SERVICE_NAMES } from '../kit/routes';
import { KeptRecords, Person, PersonKey, PersonKind } from '../platform/company-data';

export const MAX_ARCHIVES_PER_HOUR = 30;
export const MAX_FOUND_PEOPLE = 20;

/** These routes reach into every module, so managing the company is not enough by itself. */
export const MAY_HANDLE_ALL_DATA = allOf(
  'company:manage',
  'customers:view',
  'sales:view',
  'products:view',
  'accounting:view',
  'tasks:view',
  'support:view',
  'personnel:edit',
);

export const Anonymisation = z
  .object({
    id: z.string(),
    kind: PersonKind,
    /** What the person is called from now on. */
    alias: z.string(),
    requestedBy: z.string(),
    requestedAt: Timestamp,
    /** Null while a service has yet to do its part. */
    finishedAt: Timestamp.nullable(),
    kept: KeptRecords,
  })
  .meta({ id: 'Anonymisation' });
export type Anonymisation = z.infer<typeof Anonymisation>;

export const PersonReview = Person.extend({
  /** Other cards that bear the same name, e-mail address, phone or number. */
  namesakes: z.array(z.string()),
  /** What must be settled before they can be anonymised. */
  obstacles: z.array(z.string()),
});
export type PersonReview = z.infer<typeof PersonReview>;

export const privacyApi = defineApi('identity', {
  checkCompanyArchive: {
    method: 'GET',
    path: '/archive/check',
    summary: 'Whether every service can give its part of the archive now, and which the caller may not have',
    access: MAY_HANDLE_ALL_DATA,
    reply: z.object({ withheld: z.array(z.enum(SERVICE_NAMES)) }),
  },
  downloadCompanyArchive: {
    method: 'GET',
    path: '/archive',
    summary: "All the company's records and files as a streamed ZIP; personnel's need `payroll:manage`",
    access: MAY_HANDLE_ALL_DATA,
    reply: FileBytes,
  },
  searchPeople: {
    method: 'GET',
    path: '/people',
    summary: 'Finds parties that are people, contacts, leads, employees and users by name',
    access: MAY_HANDLE_ALL_DATA,
    query: z.object({ q: text(200, 'Aranacak adı yazın') }),
    reply: z.object({ items: z.array(Person) }),
  },
  getPersonReview: {
    method: 'GET',
    path: '/people/:kind/:id',
    summary: 'A person, their namesakes, and what stands in the way of anonymising them',
    access: MAY_HANDLE_ALL_DATA,
    params: PersonKey,
    reply: PersonReview,
  },
  downloadPersonArchive: {
    method: 'GET',
    path: '/people/:kind/:id/archive',
    summary: 'The records and files that are about a person or mention them, as a ZIP',
    access: MAY_HANDLE_ALL_DATA,
    params: PersonKey,
    reply: FileBytes,
  },
  anonymisePerson: {
    method: 'POST',
    path: '/anonymisations',
    afterTrial: true,
    summary: 'Anonymises a person for good, in every service, except in what the law has kept',
    access: MAY_HANDLE_ALL_DATA,
    body: PersonKey.strict(),
    reply: Anonymisation,
    status: 202,
  },
  listAnonymisations: {
    method: 'GET',
    path: '/anonymisations',
    summary: 'The anonymisations made in this company, latest first',
    access: MAY_HANDLE_ALL_DATA,
    reply: z.object({ items: z.array(Anonymisation) }),
  },
});
