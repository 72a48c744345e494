import { Controller } from '@nestjs/common';
import { monthEndApi as api, type FileBytes, type Input } from '@ta/contracts';
import { Handles, sendFile, type Context, type Exchange } from '@ta/service-kit';
import { readBooks } from '../statements/read-books';
import { readHledgerJournal } from './hledger';
import { buildPack } from './pack';

@Controller()
export class ExportsController {
  @Handles(api.downloadPack)
  async pack(
    ctx: Context,
    { params }: Input<typeof api.downloadPack>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const name = `Mali müşavir paketi ${params.month}.zip`;
    return sendFile(exchange, name, await buildPack(ctx, params.month), 'application/zip');
  }

  @Handles(api.downloadHledger)
  async hledger(
    ctx: Context,
    { query }: Input<typeof api.downloadHledger>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const text = await readBooks(ctx, (reader) => readHledgerJournal(reader, query));
    return sendFile(exchange, 'Yevmiye.journal', Buffer.from(text), 'text/plain; charset=utf-8');
  }
}
