import { conflict, notFound } from '@ta/service-kit';

interface Tickable {
  id: string;
  done: boolean;
}

// A checklist or a project's milestones change one item at a time, so two people never overwrite each other.

export function withItem<T>(items: T[], item: T, max: number): T[] {
  if (items.length >= max) throw conflict('list/full', `Bu listeye en fazla ${max} madde eklenebilir`);
  return [...items, item];
}

export function withTick<T extends Tickable>(items: T[], id: string, done: boolean): T[] {
  if (!items.some((item) => item.id === id)) throw notFound('Madde');
  return items.map((item) => (item.id === id ? { ...item, done } : item));
}

export const withoutItem = <T extends Tickable>(items: T[], id: string): T[] =>
  items.filter((item) => item.id !== id);
