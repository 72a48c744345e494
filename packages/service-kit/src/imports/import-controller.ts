import { Controller, type Type } from '@nestjs/common';
import type { FileBytes, ImportFields, ImportProgress, ImportResult, ImportSpec, Input } from '@ta/contracts';
import type { Context } from '../context';
import { sendFile } from '../files/send-file';
import { Handles, type Exchange } from '../http/handles';
import { renderRefused, renderTemplate } from './import-files';
import type { Importer } from './importer';
import { ImportRun, readProgress } from './run-import';

type Routes = ImportSpec['routes'];

/** Serves the four routes of an import. The service also needs `ImportRuns` among its models. */
export function importController<F extends ImportFields, Options, Change>(
  typed: Importer<F, Options, Change>,
): Type {
  const importer = typed as unknown as Importer;
  const { spec } = importer;

  @Controller()
  class ImportController {
    @Handles(spec.routes.run)
    async run(ctx: Context, { query, body }: Input<Routes['run']>): Promise<ImportResult> {
      const run = await ImportRun.open(ctx, importer, body);
      return query.commit ? run.commit(query.progressId) : (await run.preview()).result;
    }

    @Handles(spec.routes.refused)
    async refused(ctx: Context, { body }: Input<Routes['refused']>, exchange: Exchange): Promise<FileBytes> {
      const run = await ImportRun.open(ctx, importer, body, true);
      const bytes = await renderRefused(run.sheet, (await run.preview()).refusals);
      return sendFile(exchange, `${spec.title} - hatalı satırlar.xlsx`, bytes);
    }

    @Handles(spec.routes.template)
    async template(_: Context, { query }: Input<Routes['template']>, exchange: Exchange): Promise<FileBytes> {
      const bytes = await renderTemplate(spec, query.format);
      return sendFile(exchange, `${spec.title} - şablon.${query.format}`, bytes);
    }

    @Handles(spec.routes.progress)
    progress(ctx: Context, { params }: Input<Routes['progress']>): Promise<ImportProgress> {
      return readProgress(ctx, params.id);
    }
  }
  return ImportController;
}
