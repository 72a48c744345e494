import { FILE_CONTENT_TYPE, type FileBytes, type UploadedFile } from './files';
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

/** Stands for the company header in a download's link, which cannot send one. */
export const COMPANY_PARAMETER = 'forCompany';

/** The path and query string of a call. Blank query values are left out. */
export function urlOf(route: Route, { params = {}, query = {} }: RequestParts = {}): string {
  const path = pathOf(route).replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(
    given.map(([name, value]): [string, string] => [name, String(value)]),
  ).toString();
  return search ? `${path}?${search}` : path;
}

/** A call's body as `fetch` takes it, with the header that names its type. */
export function encodeBody(
  route: Route,
  body: unknown,
): { body?: string | FileBytes | FormData; headers: Record<string, string> } {
  if (body === undefined) return { headers: {} };
  if (body instanceof Uint8Array)
    return { body: body as FileBytes, headers: { 'content-type': FILE_CONTENT_TYPE } };
  if (!route.multipart)
    return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };

  const form = new FormData();
  for (const [field, value] of Object.entries(body as Record<string, string | UploadedFile[] | undefined>)) {
    if (typeof value === 'string') form.append(field, value);
    else for (const { name, bytes } of value ?? []) form.append(field, new Blob([bytes]), name);
  }
  // `fetch` writes a form's header itself, since it holds the boundary.
  return { body: form, headers: {} };
}
