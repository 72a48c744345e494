import type * as z from 'zod';
import type { Requirement } from './access';

export const SERVICE_NAMES = [
  'identity',
  'mail',
  'customers',
  'products',
  'sales',
  'personnel',
  'accounting',
  'support',
  'bi',
  'admin',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** `internal` routes answer other services only; the gateway has no path to them. */
export type RouteAccess = Requirement | 'public' | 'internal';

export interface RouteSpec {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below `/api/<service>`, or below `/internal`; parameters as `:id`. */
  path: string;
  summary: string;
  access: RouteAccess;
  /** Open to a user who must change their password, as no other guarded route is. */
  beforePasswordChange?: true;
  /** Open to API keys, as no other guarded route of identity is. */
  forApiKeys?: true;
  /** A write that a company whose trial has expired may still make: it only computes, exports or takes access away. */
  afterTrial?: true;
  /** For a reply made from other services' events: their news refreshes it on screen too. */
  follows?: readonly ServiceName[];
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body travels as a form, whose fields are text or lists of `UploadedFile`. */
  multipart?: true;
  reply: z.ZodType;
  /** 200 unless given. */
  status?: 201 | 202;
}

/** One description of a route, from which come its guard, validation, OpenAPI entry and typed clients. */
export interface Route extends RouteSpec {
  service: ServiceName;
  name: string;
}

export type Api<T> = { [K in keyof T]: T[K] & { service: ServiceName; name: string } };

export function defineApi<T extends Record<string, RouteSpec>>(service: ServiceName, specs: T): Api<T> {
  return Object.fromEntries(
    Object.entries(specs).map(([name, spec]) => [name, { ...spec, service, name }]),
  ) as Api<T>;
}

/** Accounts, members and keys are managed by people only. */
export const admitsApiKeys = (route: Route): boolean =>
  route.service !== 'identity' || route.forApiKeys === true;

export function pathOf(route: Route): string {
  return route.access === 'internal' ? `/internal${route.path}` : `/api/${route.service}${route.path}`;
}

/** What a handler receives, after validation. */
export type Input<R extends RouteSpec> = {
  [K in keyof R & ('params' | 'query' | 'body')]: z.output<R[K]>;
};

/** What a client sends. */
export type Args<R extends RouteSpec> = { [K in keyof R & ('params' | 'body')]: z.input<R[K]> } & {
  [K in keyof R & 'query']?: z.input<R[K]>;
};

export type Reply<R extends RouteSpec> = z.output<R['reply']>;
