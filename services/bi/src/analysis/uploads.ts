import { Refusal, uploadFaultOf, type AnalysisUpload, type UploadedFile } from '@ta/contracts';
import { conflict, invalidField, newId, throttle, type Context, type RecordOf } from '@ta/service-kit';
import { runIsolated, UnreadableFile } from '@ta/table-reader';
import { Uploads } from './analysis.model';
import type { Examination, Source } from './figures/examine';
import type { Findings } from './figures/findings';
import { AnalysisSettings } from './settings';

const KEPT_MS = 24 * 60 * 60 * 1000;

export function countRequest(ctx: Context): Promise<void> {
  const max = ctx.settings(AnalysisSettings).TA_LIMIT_ANALYSIS_REQUESTS;
  return throttle(ctx, { name: 'analysis', key: ctx.companyId, max, windowMinutes: 60 });
}

export function checkFile({ name, bytes }: UploadedFile): Source {
  const fault = uploadFaultOf(name, bytes.length);
  if (fault) throw invalidField('files', fault);
  return { name: name.normalize('NFC').replace(/[\p{Cc}\p{Cf}]/gu, ' '), bytes };
}

/** Reads and computes in another process, so that no file can hold up or bring down the service. */
export async function findingsOf(ctx: Context, source: Source): Promise<Findings[]> {
  try {
    const examination: Examination = { source, today: ctx.today() };
    return await runIsolated<Findings[]>(require.resolve('./figures/examine-process'), examination);
  } catch (error) {
    if (error instanceof UnreadableFile)
      throw new Refusal(422, 'file/unreadable', `${source.name}: ${error.message}`);
    throw error;
  }
}

/** Keeps a source's findings for a day, under an id that previews and analyses take. */
export async function addUpload(ctx: Context, source: Source): Promise<AnalysisUpload> {
  await countRequest(ctx);
  const findings = await findingsOf(ctx, source);
  return ctx.command(async (tx) => {
    const [id, name] = [newId(), source.name];
    const expiresAt = new Date(tx.now.getTime() + KEPT_MS);
    await tx.db(Uploads).insert({ _id: id, ownerId: ctx.user.id, name, findings, expiresAt });
    return { id, name, sources: findings.map(({ reading }) => reading) };
  });
}

export async function getOwnUploads(
  ctx: Context,
  ids: readonly string[],
): Promise<RecordOf<typeof Uploads>[]> {
  const found = await ctx.db(Uploads).mapByIds(ids);
  return ids.map((id) => {
    const upload = found.get(id);
    if (upload?.ownerId === ctx.user.id) return upload;
    throw conflict(
      'upload/expired',
      'Yüklenen dosya bulunamadı; dosyalar bir gün saklanır. Lütfen yeniden yükleyin.',
    );
  });
}
