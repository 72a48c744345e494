import { Controller, type Type } from '@nestjs/common';
import type { Attachment, Done, FileBytes, Input, WorkAttachmentsApi as Api } from '@ta/contracts';
import {
  addAttachment,
  Handles,
  listAttachments,
  readAttachment,
  removeAttachment,
  sendFile,
  type Context,
  type Exchange,
  type Reader,
} from '@ta/service-kit';

/** Tasks and tickets share one store of files, so every route first gets its own kind of owner. */
export function attachmentsController(
  api: Api,
  getOwner: (reader: Reader, id: string) => Promise<unknown>,
): Type {
  @Controller()
  class AttachmentsController {
    @Handles(api.list)
    async list(ctx: Context, { params }: Input<Api['list']>): Promise<{ items: Attachment[] }> {
      await getOwner(ctx, params.id);
      return { items: await listAttachments(ctx, params.id) };
    }

    @Handles(api.get)
    async download(ctx: Context, { params }: Input<Api['get']>, exchange: Exchange): Promise<FileBytes> {
      await getOwner(ctx, params.id);
      const { name, bytes } = await readAttachment(ctx, params.id, params.attachmentId);
      return sendFile(exchange, name, bytes);
    }

    @Handles(api.add)
    add(ctx: Context, { params, query, body }: Input<Api['add']>): Promise<Attachment> {
      return ctx.command(async (tx) => {
        await getOwner(tx, params.id);
        return addAttachment(tx, params.id, query.name, body);
      });
    }

    @Handles(api.remove)
    remove(ctx: Context, { params }: Input<Api['remove']>): Promise<Done> {
      return ctx.command(async (tx) => {
        await getOwner(tx, params.id);
        await removeAttachment(tx, params.id, params.attachmentId);
        return { ok: true };
      });
    }
  }
  return AttachmentsController;
}
