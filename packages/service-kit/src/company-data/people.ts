import {
  MAX_FOUND_PEOPLE,
  PERSON_KIND_NAMES,
  type CompanyDataApi,
  type DataSubject,
  type Input,
  type Reply,
} from '@ta/contracts';
import { matchesSearch } from '@ta/domain';
import type { Context } from '../context';
import { Outbox } from '../events/outbox';
import { mayHaveData } from './holdings';
import { marksIn, patternOf } from './marks';
import type { Card } from './policy';

const cardsOf = (ctx: Context): AsyncIterable<Card> | Card[] =>
  ctx.runtime.definition.data?.cards?.(ctx) ?? [];

/** What a card said before it was edited, as far as events tell: other records may still say it. */
async function earlierMarks(ctx: Context, id: string): Promise<Card['marks'][]> {
  const distinct = async (match: string, marks: object): Promise<Card['marks'][]> => {
    const rows = await ctx
      .db(Outbox)
      .aggregate<{ _id: Card['marks'] }>([{ $match: { [match]: id } }, { $group: { _id: marks } }]);
    return rows.map(({ _id }) => _id);
  };
  const saved = await distinct('event.data.id', {
    name: '$event.data.name',
    email: '$event.data.email',
    phone: '$event.data.phone',
    number: '$event.data.taxNumber',
    street: '$event.data.address.street',
  });
  return [...saved, ...(await distinct('event.actor.id', { name: '$event.actor.name' }))];
}

export async function findPeople(
  ctx: Context,
  { q = '', key }: Input<CompanyDataApi['findPeople']>['body'],
): Promise<Reply<CompanyDataApi['findPeople']>> {
  const items: Reply<CompanyDataApi['findPeople']>['items'] = [];
  if (!mayHaveData(ctx)) return { items };
  for await (const { kind, marks, ...card } of cardsOf(ctx)) {
    if (kind === 'organisation') continue;
    if (key?.kind === kind && key.id === card.id)
      return { items: [{ kind, ...card, marks: marksIn(marks, ...(await earlierMarks(ctx, key.id))) }] };
    if (!key && matchesSearch(card.name, q)) items.push({ kind, ...card, marks: [] });
    if (items.length >= MAX_FOUND_PEOPLE) break;
  }
  return { items };
}

export async function reviewPerson(
  ctx: Context,
  subject: DataSubject,
): Promise<Reply<CompanyDataApi['reviewPerson']>> {
  const marks = subject.marks
    .filter(({ type }) => type !== 'street')
    .map((mark) => ({ ...mark, pattern: patternOf(mark) }));
  const shared = new Set<string>();
  const namesakes: string[] = [];
  for await (const { kind, id, name, marks: own } of cardsOf(ctx)) {
    if (kind === subject.kind && id === subject.id) continue;
    const common = marks.filter(({ type, pattern }) => (own[type] ?? '').search(pattern) >= 0);
    for (const { value } of common) shared.add(value);
    if (common.length > 0 && namesakes.length < MAX_FOUND_PEOPLE)
      namesakes.push(`${name} (${kind === 'organisation' ? 'Şirket' : PERSON_KIND_NAMES[kind]})`);
  }
  const obstacles = (await ctx.runtime.definition.data?.obstacles?.(ctx, subject)) ?? [];
  return { shared: [...shared], namesakes, obstacles: obstacles.filter((each) => each !== false) };
}
