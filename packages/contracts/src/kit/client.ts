import { pathOf, type Route } from './routes';

type QueryValue = string | number | boolean | null | undefined;

export interface RequestParts {
  params?: Record<string, string | number>;
  query?: Record<string, QueryValue>;
  body?: unknown;
}

export const HEADERS = {
  company: 'x-company-id',
  idempotencyKey: 'idempotency-key',
  requestId: 'x-request-id',
} as const;

/** The path and query string of a call. Blank query values are left out. */
export function urlOf(route: Route, { params = {}, query = {} }: RequestParts = {}): string {
  const path = pathOf(route).replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(
    given.map(([name, value]): [string, string] => [name, String(value)]),
  ).toString();
  return search ? `${path}?${search}` : path;
}
