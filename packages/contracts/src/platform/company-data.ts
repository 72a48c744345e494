import * as z from 'zod';
import { Done, Id } from '../kit/fields';
import { FileBytes } from '../kit/files';
import { defineApi, type Api, type RouteSpec, type ServiceName } from '../kit/routes';

export const PersonKind = z.enum(['party', 'contact', 'lead', 'employee', 'user']);
export type PersonKind = z.infer<typeof PersonKind>;

export const PERSON_KIND_NAMES: Record<PersonKind, string> = {
  party: 'Şahıs cari',
  contact: 'Cari yetkilisi',
  lead: 'Aday müşteri',
  employee: 'Çalışan',
  user: 'Kullanıcı',
};

export const PersonKey = z.object({ kind: PersonKind, id: Id });
export type PersonKey = z.infer<typeof PersonKey>;

export const Person = PersonKey.extend({
  name: z.string(),
  /** What tells them from a namesake: a code, a position, an address. */
  detail: z.string(),
}).meta({ id: 'Person' });
export type Person = z.infer<typeof Person>;

/** Something by which a person can be recognised in a text. */
export const Mark = z.object({
  type: z.enum(['name', 'email', 'phone', 'number', 'street']),
  value: z.string(),
  /** Someone else in the company has it too, so it stands for this person only in their own records. */
  isShared: z.boolean().optional(),
});
export type Mark = z.infer<typeof Mark>;

/** A person as the services search for them. */
export const DataSubject = PersonKey.extend({ marks: z.array(Mark) });
export type DataSubject = z.infer<typeof DataSubject>;

/** Why the law has a record kept as it is. */
export const Retention = z.enum(['books', 'documents', 'payroll']);
export type Retention = z.infer<typeof Retention>;

export const RETENTION_NAMES: Record<Retention, string> = {
  books: 'Yevmiye kayıtları, tahsilat ve ödemeler, çek ve senetler',
  documents: 'Kesinleşmiş fatura, irsaliye, sipariş ve teklifler ile ekleri',
  payroll: 'Bordrolar, avanslar ve özlük dosyaları',
};

export const KeptRecords = z.array(z.object({ reason: Retention, count: z.int() }));
export type KeptRecords = z.infer<typeof KeptRecords>;

/** One line of a service's part of an archive. Pieces of one file follow each other, and `null` ends the part. */
export type ArchivePiece = { path: string; base64: string } | { path: string; text: string; records: number };

const ROUTES = {
  checkArchive: {
    method: 'GET',
    path: '/archive',
    summary: "Whether the caller may have this service's part of an archive",
    access: 'internal',
    reply: z.object({ isAllowed: z.boolean() }),
  },
  streamArchive: {
    method: 'POST',
    path: '/archive',
    summary: "The company's records, or those about one person, as lines of `ArchivePiece`",
    access: 'internal',
    body: z.object({ about: DataSubject.optional() }),
    reply: FileBytes,
  },
  findPeople: {
    method: 'POST',
    path: '/people/find',
    summary: "The people on this service's cards, by name or by key",
    access: 'internal',
    body: z.object({ q: z.string().optional(), key: PersonKey.optional() }),
    reply: z.object({ items: z.array(Person.extend({ marks: z.array(Mark) })) }),
  },
  reviewPerson: {
    method: 'POST',
    path: '/people/review',
    summary: "Who else here shares a person's marks, and what stands in the way of anonymising them",
    access: 'internal',
    body: DataSubject,
    reply: z.object({
      shared: z.array(z.string()),
      namesakes: z.array(z.string()),
      obstacles: z.array(z.string()),
    }),
  },
  clearCard: {
    method: 'POST',
    path: '/people/clear',
    summary: "Anonymises a person's own card, if it is here. Safe to repeat",
    access: 'internal',
    body: PersonKey.extend({ alias: z.string() }),
    reply: Done,
  },
  eraseTraces: {
    method: 'POST',
    path: '/people/erase',
    summary: 'Takes a person out of every other record and event here. Safe to repeat',
    access: 'internal',
    body: DataSubject.extend({ alias: z.string(), belongings: z.array(z.string()) }),
    /** Its `belongings` go on to the next service, since the audit log, which comes last, speaks of them. */
    reply: z.object({ kept: KeptRecords, belongings: z.array(z.string()) }),
  },
} satisfies Record<string, RouteSpec>;

export type CompanyDataApi = Api<typeof ROUTES>;

/** The internal routes by which every service hands out and anonymises its own data. */
export const companyDataApiOf = (service: ServiceName): CompanyDataApi => defineApi(service, ROUTES);
