import { Readable } from 'node:stream';
import { Controller, type Type } from '@nestjs/common';
import {
  companyDataApiOf,
  type CompanyDataApi,
  type Done,
  type FileBytes,
  type Input,
  type Reply,
} from '@ta/contracts';
import type { Context } from '../context';
import { sendStream } from '../files/send-file';
import { Handles, type Exchange } from '../http/handles';
import { forbidden } from '../http/refusals';
import type { ServiceDefinition } from '../runtime';
import { archivePart } from './archive-part';
import { eraseTraces } from './erase-traces';
import { mayHaveData } from './holdings';
import { findPeople, reviewPerson } from './people';

type In<K extends keyof CompanyDataApi> = Input<CompanyDataApi[K]>;
type Out<K extends keyof CompanyDataApi> = Promise<Reply<CompanyDataApi[K]>>;

/** The internal routes by which a service hands out and anonymises its own data, as its `DataPolicy` says. */
export function createDataController({ name, data }: ServiceDefinition): Type {
  const api = companyDataApiOf(name);

  @Controller()
  class DataController {
    @Handles(api.checkArchive)
    checkArchive(ctx: Context): Out<'checkArchive'> {
      return Promise.resolve({ isAllowed: mayHaveData(ctx) });
    }

    @Handles(api.streamArchive)
    streamArchive(ctx: Context, { body }: In<'streamArchive'>, exchange: Exchange): Promise<FileBytes> {
      if (!mayHaveData(ctx)) throw forbidden();
      const lines = Readable.from(archivePart(ctx, body.about), { objectMode: false });
      return Promise.resolve(sendStream(exchange, `${name}.jsonl`, lines));
    }

    @Handles(api.findPeople)
    findPeople(ctx: Context, { body }: In<'findPeople'>): Out<'findPeople'> {
      return findPeople(ctx, body);
    }

    @Handles(api.reviewPerson)
    reviewPerson(ctx: Context, { body }: In<'reviewPerson'>): Out<'reviewPerson'> {
      return reviewPerson(ctx, body);
    }

    @Handles(api.clearCard)
    async clearCard(ctx: Context, { body }: In<'clearCard'>): Promise<Done> {
      if (data?.clearCard) await ctx.write(async (tx) => data.clearCard?.(tx, body, body.alias));
      return { ok: true };
    }

    @Handles(api.eraseTraces)
    eraseTraces(ctx: Context, { body }: In<'eraseTraces'>): Out<'eraseTraces'> {
      return eraseTraces(ctx, body);
    }
  }
  return DataController;
}
