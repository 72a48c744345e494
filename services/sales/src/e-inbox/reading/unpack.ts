import { buffer } from 'node:stream/consumers';
import { INBOX_LIMITS, type InboxReceipt } from '@ta/contracts';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { XML_LIMITS } from '../../xml/read-xml';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What is left of one upload's limits. */
interface Budget {
  entries: number;
  bytes: number;
}

const MEGABYTE = 1024 * 1024;
const BROKEN = 'ZIP arşivi açılamadı; bozuk ya da yarım inmiş olabilir.';

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;
const isClutter = ({ fileName }: Entry): boolean => /\/$|(^|\/)(__MACOSX\/|\.DS_Store$)/.test(fileName);

export const refusalOf = (name: string, reason: string): InboxReceipt => ({
  name,
  outcome: 'refused',
  id: null,
  reason,
});

/** Each file, or why it cannot be had. An archive is judged by its directory, then unpacked one entry at a time. */
export async function* unpack(files: readonly NamedBytes[]): AsyncGenerator<NamedBytes | InboxReceipt> {
  const budget = { entries: INBOX_LIMITS.zipEntries, bytes: INBOX_LIMITS.unpackedMegabytes * MEGABYTE };
  for (const file of files) yield* open(file, budget, 1);
}

async function* open(
  file: NamedBytes,
  budget: Budget,
  depth: number,
): AsyncGenerator<NamedBytes | InboxReceipt> {
  if (!isZip(file.bytes)) {
    yield file;
    return;
  }
  const listed = await list(file.bytes, budget, depth).catch(() => BROKEN);
  if (typeof listed === 'string') {
    yield refusalOf(file.name, listed);
    return;
  }

  for (const entry of listed.entries) {
    const name = entry.fileName.split('/').at(-1)?.slice(-200) ?? '';
    if (!/\.(xml|zip)$/i.test(name)) {
      yield { name, outcome: 'skipped', id: null, reason: 'XML dosyası değil.' };
      continue;
    }
    const bytes = await extract(listed.zip, entry).catch(() => BROKEN);
    if (typeof bytes === 'string') yield refusalOf(name, bytes);
    else yield* open({ name, bytes }, budget, depth + 1);
  }
}

async function list(
  bytes: Uint8Array,
  budget: Budget,
  depth: number,
): Promise<{ zip: ZipFile; entries: Entry[] } | string> {
  const { zipDepth, zipEntries, unpackedMegabytes } = INBOX_LIMITS;
  if (depth > zipDepth) return `ZIP arşivleri en fazla ${zipDepth} kat iç içe olabilir.`;
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  if (zip.entryCount > budget.entries) {
    return `Bir yüklemedeki arşivlerde en fazla ${zipEntries.toLocaleString('tr')} dosya olabilir. Bölerek yükleyin.`;
  }
  budget.entries -= zip.entryCount;

  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (!isClutter(entry)) entries.push(entry);
  if (entries.length === 0) return 'ZIP arşivi boş.';
  const size = entries.reduce((total, entry) => total + entry.uncompressedSize, 0);
  if (size > budget.bytes)
    return `Arşiv açıldığında ${unpackedMegabytes} MB sınırını aşıyor. Bölerek yükleyin.`;
  budget.bytes -= size;
  return { zip, entries };
}

/** The library stops an entry that unpacks to more than the directory said. */
async function extract(zip: ZipFile, entry: Entry): Promise<Uint8Array | string> {
  if (entry.isEncrypted()) return 'Dosya parolayla korunuyor. Arşivi parolasız olarak yeniden oluşturun.';
  if (entry.uncompressedSize > XML_LIMITS.megabytes * MEGABYTE) {
    return `Arşivdeki bir dosya en fazla ${XML_LIMITS.megabytes} MB olabilir.`;
  }
  return buffer(await zip.openReadStreamPromise(entry));
}
