import type { ArchivePiece, DataSubject } from '@ta/contracts';
import { money, type FixedScale } from '@ta/domain';
import type { Schema } from 'mongoose';
import type { Context } from '../context';
import { belongingsOf, holdingsOf, type Holding } from './holdings';
import type { StoredRecord } from './policy';
import { isPlain, isSearchKey, Redactor } from './redactor';

const SECRET = /password|secret|token|hash|credential|(api|private)key/i;
const PIECE_LENGTH = 256 * 1024;

/** Safe to unpack on any system. The folder above it makes it unique. */
const safeName = (name: string): string => name.replace(/[<>:"/\\|?*\p{Cc}]|^\.+|[. ]+$/gu, '_').slice(-80);

interface SchemaPath {
  schema?: Schema;
  options: { scale?: FixedScale; type?: { scale?: FixedScale }[] };
}

/** A stored value as the API would write it: figures as decimal text, and no secret at any depth. */
function archived(value: unknown, path: SchemaPath | undefined): unknown {
  if (typeof value === 'bigint')
    return (path?.options.scale ?? path?.options.type?.[0]?.scale ?? money).format(value);
  if (Array.isArray(value)) return value.map((item) => archived(item, path));
  if (!isPlain(value)) return value;
  const fields = Object.entries(value).filter(([key]) => !SECRET.test(key) && !/base64$/i.test(key));
  return Object.fromEntries(
    fields.map(([key, each]) => [key, archived(each, path?.schema?.path(key) as SchemaPath | undefined)]),
  );
}

/** The file that a record holds, itself or in one of its fields. */
function fileIn(record: StoredRecord): { name: string; base64: string } | undefined {
  const file = [record, ...Object.values(record)]
    .filter(isPlain)
    .find(({ base64 }) => typeof base64 === 'string');
  if (!file) return undefined;
  const { name, type = '', base64 } = file as { name?: string; type?: string; base64: string };
  return { name: safeName(name ?? `dosya.${type.split('/')[1] ?? 'bin'}`), base64 };
}

async function* piecesOf(
  ctx: Context,
  { model, filter, rule }: Holding,
  about?: Redactor,
): AsyncGenerator<ArchivePiece> {
  const { collection, schema } = model;
  const store = ctx.db(model);
  const path = `${collection}.jsonl`;
  const narrowed = { $and: [filter, rule.archived ? rule.archived(ctx) : {}] };
  const withFiles: [id: string, path: string][] = [];
  let [text, records] = ['', 0];

  for await (const record of store.each(narrowed, rule.omit)) {
    if (about && !about.isTheirs(record) && !about.mentions(record)) continue;
    const { _id: id, ...rest } = record;
    const fields = Object.entries(rest).filter(([key]) => key !== 'companyId' && !isSearchKey(key));
    const file = rule.file?.(record) ?? fileIn(record);
    const archivedAs = file && `${collection}/${safeName(id)}/${file.name}`;
    if (archivedAs) withFiles.push([id, archivedAs]);
    const shown = archived(Object.fromEntries(fields), { schema, options: {} }) as object;
    text += `${JSON.stringify({ id, ...shown, archivedAs })}\n`;
    records += 1;
    if (text.length < PIECE_LENGTH) continue;
    yield { path, text, records };
    [text, records] = ['', 0];
  }
  if (records > 0) yield { path, text, records };

  // Read again, one at a time, since a ZIP's entries cannot be interleaved.
  for (const [id, filePath] of withFiles) {
    const record = await store.findById(id);
    const file = record && (rule.file?.(record) ?? fileIn(record));
    if (file) yield { path: filePath, base64: file.base64 };
  }
}

/** This service's part of an archive, as lines of JSON. It holds one batch of records at a time. */
export async function* archivePart(ctx: Context, subject?: DataSubject): AsyncGenerator<string> {
  const about = subject && new Redactor(subject, await belongingsOf(ctx, subject));
  for (const holding of await holdingsOf(ctx)) {
    if (!holding.isOwn || holding.rule.archived === false) continue;
    for await (const piece of piecesOf(ctx, holding, about)) yield `${JSON.stringify(piece)}\n`;
  }
  yield 'null\n';
}
