import { Controller } from '@nestjs/common';
import {
  documentAttachmentsApi as api,
  type Attachment,
  type Done,
  type FileBytes,
  type Input,
} from '@ta/contracts';
import {
  addAttachment,
  Handles,
  listAttachments,
  readAttachment,
  removeAttachment,
  sendFile,
  type Context,
  type Exchange,
} from '@ta/service-kit';
import { getDocument } from '../documents/document.model';

@Controller()
export class AttachmentsController {
  @Handles(api.listAttachments)
  async list(ctx: Context, { params }: Input<typeof api.listAttachments>): Promise<{ items: Attachment[] }> {
    await getDocument(ctx, params.id);
    return { items: await listAttachments(ctx, params.id) };
  }

  @Handles(api.getAttachment)
  async download(
    ctx: Context,
    { params }: Input<typeof api.getAttachment>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const { name, bytes } = await readAttachment(ctx, params.id, params.attachmentId);
    return sendFile(exchange, name, bytes);
  }

  @Handles(api.addAttachment)
  add(ctx: Context, { params, query, body }: Input<typeof api.addAttachment>): Promise<Attachment> {
    return ctx.command(async (tx) => {
      await getDocument(tx, params.id);
      return addAttachment(tx, params.id, query.name, body);
    });
  }

  @Handles(api.removeAttachment)
  remove(ctx: Context, { params }: Input<typeof api.removeAttachment>): Promise<Done> {
    return ctx.command(async (tx) => {
      await removeAttachment(tx, params.id, params.attachmentId);
      return { ok: true };
    });
  }
}
