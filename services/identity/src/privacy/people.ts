import {
  companyDataApiOf,
  SERVICE_NAMES,
  type DataSubject,
  type Person,
  type PersonKey,
  type PersonKind,
  type PersonReview,
  type ServiceName,
} from '@ta/contracts';
import { compareTurkish } from '@ta/domain';
import { notFound, type Context } from '@ta/service-kit';
import { Anonymisations } from './anonymisation.model';

export const CARD_OWNERS: Record<PersonKind, ServiceName> = {
  party: 'customers',
  contact: 'customers',
  lead: 'customers',
  employee: 'personnel',
  user: 'identity',
};

export async function searchPeople(ctx: Context, q: string): Promise<Person[]> {
  const owners = [...new Set(Object.values(CARD_OWNERS))];
  const replies = await Promise.all(
    owners.map((owner) => ctx.call(companyDataApiOf(owner).findPeople, { body: { q } })),
  );
  const aliases = new Set((await ctx.db(Anonymisations).find()).map(({ alias }) => alias));
  return replies
    .flatMap(({ items }) => items)
    .filter(({ name }) => !aliases.has(name))
    .map(({ kind, id, name, detail }) => ({ kind, id, name, detail }))
    .sort((a, b) => compareTurkish(a.name, b.name));
}

/** Asks the card's owner who they are, and then every service who else that could be. */
export async function reviewPerson(
  ctx: Context,
  key: PersonKey,
): Promise<{ review: PersonReview; subject: DataSubject }> {
  const { items } = await ctx.call(companyDataApiOf(CARD_OWNERS[key.kind]).findPeople, { body: { key } });
  if (!items[0]) throw notFound('Kişi');
  const { marks, ...person } = items[0];
  const replies = await Promise.all(
    SERVICE_NAMES.map((service) =>
      ctx.call(companyDataApiOf(service).reviewPerson, { body: { ...key, marks } }),
    ),
  );
  const shared = new Set(replies.flatMap((reply) => reply.shared));
  return {
    subject: { ...key, marks: marks.map((mark) => ({ ...mark, isShared: shared.has(mark.value) })) },
    review: {
      ...person,
      namesakes: replies.flatMap(({ namesakes }) => namesakes),
      obstacles: replies.flatMap(({ obstacles }) => obstacles),
    },
  };
}
