import {
  encodeBody,
  HEADERS,
  MAX_PAGE_SIZE,
  Refusal,
  urlOf,
  type Args,
  type Page,
  type Reply,
  type RequestParts,
  type Route,
} from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import { notFound, type Context } from '@ta/service-kit';

/** One module's part of the sample company. Given the same `today`, it must make the same requests. */
export interface Chapter {
  /** Stored once the chapter is finished, so never renamed. */
  name: string;
  write: (sample: Sample) => Promise<void>;
}

/** The public API as a browser sees it, with one sign-in. */
export class ApiClient {
  private cookie = '';

  constructor(private readonly url: string) {}

  async call<R extends Route>(
    route: R,
    args: Args<R>,
    headers: Record<string, string> = {},
  ): Promise<Reply<R>> {
    const parts = args as RequestParts;
    const encoded = encodeBody(route, parts.body);
    const response = await fetch(this.url + urlOf(route, parts), {
      method: route.method,
      headers: { ...encoded.headers, cookie: this.cookie, ...headers },
      body: encoded.body,
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    const reply: unknown = await response.json();
    if (!response.ok) throw Refusal.from(reply, response.status);
    return reply as Reply<R>;
  }
}

/** What a chapter writes with. */
export class Sample {
  private step = 0;

  constructor(
    private readonly client: ApiClient,
    private readonly chapter: string,
    /** The day the company was made, which stays the same when a run is resumed later. */
    readonly today: BusinessDate,
    /** Calls an internal route for the company, for the little that no user can do. */
    readonly sendInternal: Context['call'],
  ) {}

  /** Each step has its own idempotency key, so a POST that an earlier run made only gives its reply again. */
  send<R extends Route>(route: R, args: Args<R>): Promise<Reply<R>> {
    this.step += 1;
    return this.client.call(route, args, { [HEADERS.idempotencyKey]: `sample:${this.chapter}:${this.step}` });
  }

  /** Finds the ids of an earlier chapter's records by a field of theirs, on the first page of their list. */
  async idsBy<R extends Route>(
    list: R,
    field: Reply<R> extends Page<infer Item> ? keyof Item & string : never,
  ): Promise<(value: string) => string> {
    const page = await this.client.call(list, { query: { limit: MAX_PAGE_SIZE } } as Args<R>);
    const ids = new Map((page as Page<Record<string, string>>).items.map((item) => [item[field], item.id]));
    return (value) => {
      const id = ids.get(value);
      if (!id) throw notFound(value);
      return id;
    };
  }
}
