import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { InboxReceipt } from '@ta/contracts';
import { searchWords } from '@ta/domain';
import { newId, type Context } from '@ta/service-kit';
import { Documents, nameOf } from '../documents/document.model';
import { UnreadableXml } from '../xml/read-xml';
import { entryNameOf, getEntry, InboxEntries, InboxFiles, type InboxEntry } from './inbox.model';
import { readInvoice } from './reading/read-invoice';
import type { StatedInvoice } from './reading/stated-invoice';
import { refusalOf, unpack, type NamedBytes } from './reading/unpack';

/** Each file stands alone: a bad one spoils no other, and sending them all again adds only what is missing. */
export async function receiveFiles(ctx: Context, files: readonly NamedBytes[]): Promise<InboxReceipt[]> {
  const receipts: InboxReceipt[] = [];
  for await (const file of unpack(files)) {
    try {
      receipts.push('bytes' in file ? await store(ctx, file, readInvoice(file.bytes)) : file);
    } catch (error) {
      if (!(error instanceof UnreadableXml)) throw error;
      receipts.push(refusalOf(file.name, error.message));
    }
  }
  return receipts;
}

async function store(
  ctx: Context,
  { name, bytes }: NamedBytes,
  invoice: StatedInvoice,
): Promise<InboxReceipt> {
  const { ettn, number, date, seller, buyer } = invoice;
  const gzipBase64 = (await promisify(gzip)(bytes)).toString('base64');
  return ctx.write(async (tx): Promise<InboxReceipt> => {
    const earlier = await tx.db(InboxEntries).findOne({ ettn });
    if (earlier) {
      const isSame = earlier.invoice.number === number && earlier.invoice.payable === invoice.payable;
      const reason = isSame
        ? `${number} daha önce yüklenmiş.`
        : `Aynı ETTN, numarası ya da tutarı farklı olan ${entryNameOf(earlier)} ile daha önce yüklenmiş.`;
      return { name, outcome: 'duplicate', id: earlier._id, reason };
    }
    const issuedHere = await tx
      .db(Documents)
      .findOne({ 'eDocument.ettn': { $in: [ettn, ettn.toLowerCase()], $gt: '' } }, { omit: ['lines'] });
    if (issuedHere)
      return { name, outcome: 'duplicate', id: null, reason: `${nameOf(issuedHere)} zaten burada kesilmiş.` };
    const entry: InboxEntry = {
      _id: newId(),
      ettn,
      date,
      stage: 'waiting',
      invoice,
      fileName: name.normalize('NFC').replace(/[/\\\p{Cc}\p{Cf}\p{Cs}]/gu, '_'),
      partyId: null,
      exchangeRate: null,
      skipsDeliveries: false,
      documentId: null,
      setAsideReason: null,
      words: searchWords(number, ettn, seller.name, seller.taxNumber, buyer.name, buyer.taxNumber),
      createdAt: tx.now,
    };
    await tx.db(InboxEntries).insert(entry);
    await tx.db(InboxFiles).insert({ _id: entry._id, gzipBase64 });
    tx.audit({
      action: 'e-invoice.received',
      recordId: entry._id,
      summary: `${entryNameOf(entry)} yüklendi`,
    });
    return { name, outcome: 'added', id: entry._id, reason: null };
  });
}

export async function readOriginal(ctx: Context, id: string): Promise<NamedBytes> {
  const { fileName } = await getEntry(ctx, id);
  const { gzipBase64 } = await ctx.db(InboxFiles).get(id, 'Dosya');
  return { name: fileName, bytes: await promisify(gunzip)(Buffer.from(gzipBase64, 'base64')) };
}
