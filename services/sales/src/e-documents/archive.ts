import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { MAX_ARCHIVED_DOCUMENTS, type eDocumentsApi, type Input } from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import { conflict, type Context } from '@ta/service-kit';
import { Zip, ZipDeflate } from 'fflate';
import { Documents } from '../documents/document.model';
import { outgoingFilter } from './list';
import { asOutgoing, faultsOf, readSources } from './sources';
import { ublOf } from './ubl';

const BATCH = 50;

type Query = Input<typeof eDocumentsApi.getEDocumentArchive>['query'];

/** Each file is compressed as it is written. Whatever has no XML is named in a note, never silently left out. */
export async function archiveOf(ctx: Context, { from, to, unsent }: Query): Promise<Buffer> {
  const filter = await outgoingFilter(ctx, { from, to, statuses: unsent ? ['ready', 'failed'] : undefined });
  const count = await ctx.db(Documents).count(filter);
  if (count === 0) throw conflict('e-document/none', 'Bu tarihlerde indirilecek e-belge yok');
  if (count > MAX_ARCHIVED_DOCUMENTS) {
    const limit = formatNumber(String(MAX_ARCHIVED_DOCUMENTS));
    throw conflict('e-document/too-many', `Bir ZIP en fazla ${limit} belge alır; daha kısa bir dönem seçin`);
  }
  await ctx.freshen('identity', 'customers');

  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  function add(name: string, text: string): void {
    const file = new ZipDeflate(name, { level: 3 });
    zip.add(file);
    file.push(Buffer.from(text), true);
  }

  const leftOut: string[] = [];
  for (let last: string | undefined = ''; last !== undefined;) {
    const batch = await ctx
      .db(Documents)
      .find({ ...filter, _id: { $gt: last } }, { sort: { _id: 1 }, limit: BATCH });
    for (const source of await readSources(ctx, batch.map(asOutgoing))) {
      const { number, status } = source.document;
      const reasons =
        status === 'cancelled' ? ['İptal edildi'] : faultsOf(ctx, source).map(({ message }) => message);
      if (reasons.length > 0) leftOut.push(`${number ?? ''}: ${reasons.join('; ')}`);
      else add(`${number ?? ''}.xml`, ublOf(source));
      await yieldToOthers();
    }
    last = batch.length === BATCH ? batch.at(-1)?._id : undefined;
  }
  if (leftOut.length > 0)
    add('EKSIKLER.txt', ["XML'i bu dosyada olmayan belgeler:", ...leftOut, ''].join('\r\n'));
  zip.end();
  return Buffer.concat(chunks);
}
