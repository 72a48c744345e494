import { MAX_ATTACHMENTS, type Attachment } from '@ta/contracts';
import type { Reader, Transaction } from '../context';
import { newId } from '../data/ids';
import { defineModel, field, type RecordOf } from '../data/model';
import { conflict, invalidField, notFound } from '../http/refusals';

/** Files kept with a service's records, in its database so that they commit and are backed up with them. */
export const Attachments = defineModel(
  'attachments',
  {
    recordId: field.text(),
    name: field.text(),
    size: field.integer(),
    addedBy: field.nullable(field.text()),
    createdAt: field.moment(),
    base64: field.text(),
  },
  [[{ recordId: 1, _id: 1 }]],
);

type AttachmentRecord = RecordOf<typeof Attachments>;

function present({ _id, name, size, addedBy, createdAt }: AttachmentRecord): Attachment {
  return { id: _id, name, size, addedBy, createdAt: createdAt.toISOString() };
}

export async function listAttachments(reader: Reader, recordId: string): Promise<Attachment[]> {
  return (await reader.db(Attachments).find({ recordId }, { sort: { _id: 1 }, omit: ['base64'] })).map(
    present,
  );
}

export async function readAttachment(
  reader: Reader,
  recordId: string,
  id: string,
): Promise<{ name: string; bytes: Buffer }> {
  const found = await reader.db(Attachments).findOne({ _id: id, recordId });
  if (!found) throw notFound('Dosya');
  return { name: found.name, bytes: Buffer.from(found.base64, 'base64') };
}

export async function addAttachment(
  tx: Transaction,
  recordId: string,
  fileName: string,
  bytes: Uint8Array,
): Promise<Attachment> {
  if (bytes.length === 0) throw invalidField('name', `${fileName} dosyası boş`);
  if ((await tx.db(Attachments).count({ recordId })) >= MAX_ATTACHMENTS) {
    throw conflict('attachment/too-many', `Bir kayda en fazla ${MAX_ATTACHMENTS} dosya eklenebilir`);
  }
  const record: AttachmentRecord = {
    _id: newId(),
    recordId,
    // Folder marks, and the direction marks that can disguise an extension.
    name: fileName.normalize('NFC').replace(/[/\\\p{Cc}\p{Cf}]/gu, '_'),
    size: bytes.length,
    addedBy: tx.actor?.name ?? null,
    createdAt: tx.now,
    base64: Buffer.from(bytes).toString('base64'),
  };
  await tx.db(Attachments).insert(record);
  tx.audit({ action: 'attachment.added', recordId, summary: `${record.name} dosyası eklendi` });
  return present(record);
}

export async function removeAttachment(tx: Transaction, recordId: string, id: string): Promise<void> {
  const found = await tx.db(Attachments).findOne({ _id: id, recordId }, { omit: ['base64'] });
  if (!found) throw notFound('Dosya');
  await tx.db(Attachments).delete({ _id: id });
  tx.audit({ action: 'attachment.removed', recordId, summary: `${found.name} dosyası silindi` });
}
