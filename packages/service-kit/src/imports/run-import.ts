import { setImmediate as yieldToOthers } from 'node:timers/promises';
import {
  meets,
  Refusal,
  type ImportFields,
  type ImportProgress,
  type ImportResult,
  type ImportRow,
  type RowRefusal,
  type SheetForm,
} from '@ta/contracts';
import { formatNumber } from '@ta/domain';
import type { Sheet } from '@ta/table-reader';
import type { Context, Reader, Transaction } from '../context';
import { defineModel, field } from '../data/model';
import { giveWay } from '../right-of-way';
import { checkRows, obstacleIn, type CheckedRows } from './check-rows';
import type { Importer, ImportWork, Review } from './importer';
import { readUpload } from './read-upload';
import { Tally, type Judged } from './tally';

/** Larger chunks are hardly faster, and each holds the process for longer. */
const CHUNK_ROWS = 500;
const PROGRESS_KEPT_SECONDS = 24 * 60 * 60;

/** Add it to the `models` of a service that imports. */
export const ImportRuns = defineModel(
  'importRuns',
  { done: field.integer(), total: field.integer(), at: field.moment() },
  [[{ at: 1 }, { expireAfterSeconds: PROGRESS_KEPT_SECONDS }]],
);

const runIdOf = (ctx: Context, progressId: string): string => `${ctx.companyId}:${ctx.user.id}:${progressId}`;

/** Zero of zero while the file is still being read. */
export async function readProgress(ctx: Context, progressId: string): Promise<ImportProgress> {
  const { done = 0, total = 0 } = (await ctx.db(ImportRuns).findById(runIdOf(ctx, progressId))) ?? {};
  return { done, total };
}

const blocked = (obstacle: string): Refusal => new Refusal(422, 'import/blocked', obstacle);
const count = (value: number): string => formatNumber(String(value));
const changesIn = ({ accepted }: Judged): unknown[] =>
  accepted.flatMap(({ verdict }) => (verdict.outcome === 'unchanged' ? [] : [verdict.change]));

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** One file going through one importer. It stores nothing of the file: each request brings it again. */
export class ImportRun {
  private constructor(
    private readonly ctx: Context,
    private readonly spec: Importer['spec'],
    private readonly work: ImportWork<ImportRow<ImportFields>, unknown>,
    private readonly fileName: string,
    readonly sheet: Sheet,
  ) {}

  static async open(ctx: Context, importer: Importer, form: SheetForm, keepsAll = false): Promise<ImportRun> {
    const { spec } = importer;
    const work = await importer.start(ctx, form);
    const sheet = await readUpload(spec.fields, form, {
      maxRows: spec.maxRows,
      keepsAll,
      remembered: work.remembered,
    });
    return new ImportRun(ctx, spec, work, form.file[0]?.name ?? '', sheet);
  }

  async preview(): Promise<{ result: ImportResult; refusals: RowRefusal[] }> {
    const tally = this.newTally();
    let review = await this.survey();
    // An unreadable row may be what is in the way.
    const isReadable =
      !review.obstacle || (!obstacleIn(this.spec.fields, this.sheet) && this.sheet.problems.length > 0);
    for await (const chunk of isReadable ? this.chunks() : []) {
      const judged = await this.judge(this.ctx, tally, chunk);
      tally.count(judged);
      if (this.spec.allOrNothing) review = await this.review(this.ctx, judged);
    }
    return { result: tally.result(false, review), refusals: tally.refusals };
  }

  async commit(progressId?: string): Promise<ImportResult> {
    const { obstacle } = await this.survey();
    if (obstacle) throw blocked(obstacle);
    return this.spec.allOrNothing ? this.commitWhole() : this.commitInChunks(progressId);
  }

  private async survey(): Promise<Review> {
    const obstacle = obstacleIn(this.spec.fields, this.sheet);
    if (obstacle || !this.work.survey) return { obstacle };
    const rows: ImportRow<ImportFields>[] = [];
    for await (const chunk of this.chunks()) rows.push(...chunk.rows);
    return this.work.survey(rows, this.sheet);
  }

  private async commitWhole(): Promise<ImportResult> {
    const whole = (await this.chunks().next()).value ?? { rows: [], refusals: [] };
    return this.ctx.command(async (tx) => {
      const tally = this.newTally();
      const judged = await this.judge(tx, tally, whole);
      const review = await this.review(tx, judged);
      if (review.obstacle) throw blocked(review.obstacle);
      await this.write(tx, judged);
      return tally.count(judged).result(true, review);
    });
  }

  /** The company's other writes take their turns between the chunks. */
  private async commitInChunks(progressId?: string): Promise<ImportResult> {
    const { ctx } = this;
    const tally = this.newTally();
    const total = tally.result(false).rows;
    const chunks = this.chunks();
    let chunk = (await chunks.next()).value;
    while (chunk) {
      const [current, next] = [chunk, once(() => chunks.next())];
      const judged = await ctx.write(async (tx) => {
        const outcome = await this.judge(tx, tally, current);
        // The next chunk is checked and prepared while the database takes this one. Its failure is met below.
        next().catch(() => undefined);
        await this.write(tx, outcome);
        const done = tally.done + current.rows.length + new Set(current.refusals.map(({ row }) => row)).size;
        if (progressId)
          await tx.db(ImportRuns).save({ _id: runIdOf(ctx, progressId), done, total, at: tx.now });
        return outcome;
      });
      tally.count(judged);
      chunk = (await next()).value;
      await giveWay(ctx.companyId);
    }
    return ctx.command(() => Promise.resolve(tally.result(true)));
  }

  private newTally(): Tally {
    const { fields, accessToUpdate = 'signed-in' } = this.spec;
    return new Tally(fields, this.sheet, meets(this.ctx.user, accessToUpdate));
  }

  private async *chunks(): AsyncGenerator<CheckedRows<ImportFields>, undefined> {
    const { fields, allOrNothing } = this.spec;
    const chunkRows = allOrNothing ? Infinity : (this.work.chunkRows ?? CHUNK_ROWS);
    for (const chunk of checkRows(fields, this.sheet, chunkRows)) {
      await giveWay(this.ctx.companyId);
      await this.work.prepare?.(chunk.rows);
      yield chunk;
      await yieldToOthers();
    }
  }

  private async judge(reader: Reader, tally: Tally, chunk: CheckedRows<ImportFields>): Promise<Judged> {
    return tally.judge(chunk, await this.work.plan(reader, chunk.rows));
  }

  private async review(reader: Reader, judged: Judged): Promise<Review> {
    const review = await this.work.review?.(
      reader,
      judged.accepted.map(({ row }) => row),
      changesIn(judged),
    );
    const [first] = judged.refusals.toSorted((a, b) => a.row - b.row);
    if (!first) return review ?? {};
    const place = [`${first.row}. satır`, first.column].filter(Boolean).join(', ');
    const obstacle = `Bu dosya ancak bütün olarak aktarılabilir; önce hatalı satırları düzeltin (${place}: ${first.message}).`;
    return { ...review, obstacle };
  }

  private async write(tx: Transaction, judged: Judged): Promise<void> {
    const changes = changesIn(judged);
    if (changes.length === 0) return;
    await this.work.write(tx, changes);
    const { name, noun } = this.spec;
    const created = judged.accepted.filter(({ verdict }) => verdict.outcome === 'created').length;
    const updated = changes.length - created;
    const parts = [
      created && `${count(created)} ${noun} eklendi`,
      updated && `${count(updated)} ${noun} güncellendi`,
    ];
    const summary = `${this.fileName} dosyasından ${parts.filter(Boolean).join(', ')}`;
    tx.audit({ action: 'import.written', recordId: name, summary });
  }
}
