import * as z from 'zod';
import type { Requirement } from './access';
import { ById, Decimal, Id, text } from './fields';
import { FileBytes, UploadedFile } from './files';
import { QueryFlag } from './lists';
import { ExportQuery } from './report-table';
import type { Route, RouteSpec, ServiceName } from './routes';

export const MAX_IMPORT_BYTES = 20 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 200_000;
export const IMPORT_TOO_LARGE = 'Dosya en fazla 20 MB olabilir. Dosyayı bölerek yükleyin.';
/** How many rows a result lists. Its counts, and the file of refused rows, cover them all. */
export const IMPORT_LISTED = { refusals: 200, changes: 50 };

/** One thing that a file's column may hold. */
export interface ImportField {
  /** Its header in the template. */
  label: string;
  /** Other headers that mean it, the surest first. Case, accents, spaces and signs do not count. */
  headers?: readonly string[];
  /** Text unless given. A number arrives as decimal text, which may be negative, and a date as `YYYY-MM-DD`. */
  kind?: 'number' | 'date';
  /** The file must have the column, and every row a value. */
  required?: true;
  /** Checks, and may convert, a cell that is not blank. */
  schema?: z.ZodType<unknown, string>;
  /** A formula's result is rounded to this many decimals. */
  decimals?: number;
  /** The result shows the column's sum, as money. */
  summed?: true;
  /** Without this, a column of amounts that names another currency than the lira stops the import. */
  anyCurrency?: true;
  /** How to fill it in, for the template. */
  hint?: string;
}

/** By key; `row` is taken. */
export type ImportFields = Record<string, ImportField>;

type ValueOf<F> = F extends { schema: z.ZodType<infer Value> } ? Value : string;

/** A checked row. `row` is its number as a spreadsheet shows it; a blank cell is `undefined`. */
export type ImportRow<F extends ImportFields> = { row: number } & {
  [K in keyof F]: F[K] extends { required: true } ? ValueOf<F[K]> : ValueOf<F[K]> | undefined;
};

/** The header of the column that each field is read from. Null is none; a field left out is recognised. */
export const ColumnMapping = z.record(z.string().max(60), z.string().max(200).nullable());
export type ColumnMapping = z.infer<typeof ColumnMapping>;

/** How a file was understood. */
export const SheetLayout = z
  .object({
    /** Empty unless the file has several. */
    sheets: z.array(z.string()),
    sheet: z.string().nullable(),
    columns: z.array(z.object({ header: z.string(), samples: z.array(z.string()) })),
    mapping: ColumnMapping,
  })
  .meta({ id: 'SheetLayout' });
export type SheetLayout = z.infer<typeof SheetLayout>;

export const RowRefusal = z.object({ row: z.int(), column: z.string().nullable(), message: z.string() });
export type RowRefusal = z.infer<typeof RowRefusal>;

export const ImportResult = z
  .object({
    /** False for a preview, which writes nothing. */
    committed: z.boolean(),
    rows: z.int(),
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    refused: z.int(),
    refusals: z.array(RowRefusal),
    changes: z.array(
      z.object({
        row: z.int(),
        outcome: z.enum(['created', 'updated']),
        label: z.string(),
        detail: z.string().nullable(),
      }),
    ),
    /** Sums of money over the rows that were not refused. */
    totals: z.array(z.object({ label: z.string(), amount: Decimal })),
    /** What was assumed or passed over. */
    notes: z.array(z.string()),
    /** Why nothing can be imported as the file stands. */
    obstacle: z.string().nullable(),
    layout: SheetLayout,
  })
  .meta({ id: 'ImportResult' });
export type ImportResult = z.infer<typeof ImportResult>;

export const ImportProgress = z.object({ done: z.int(), total: z.int() });
export type ImportProgress = z.infer<typeof ImportProgress>;

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** The form fields that bring a file and say how to read it. */
export const SheetForm = z.object({
  file: z
    .array(UploadedFile, 'Dosya, formun "file" alanında gönderilmelidir')
    .length(1, 'Tek bir dosya gönderin'),
  sheet: text(200).optional(),
  /** A `ColumnMapping` as JSON. */
  mapping: z
    .string()
    .transform(parseJson)
    .refine((value) => ColumnMapping.safeParse(value).success, {
      error: 'Sütun eşlemesi, {"code": "Stok Kodu"} gibi bir JSON nesnesi olmalıdır',
      abort: true,
    })
    .pipe(ColumnMapping)
    .optional(),
});
export type SheetForm = z.infer<typeof SheetForm>;

/** With `progressId`, any text that the caller makes up, the progress route follows the import. */
const RunQuery = z.object({ commit: QueryFlag.optional(), progressId: Id.optional() });
const TemplateQuery = z.object({ format: z.enum(['xlsx', 'csv']).default('xlsx') });

interface ImportDescription<F extends ImportFields, Options> {
  /** Plural and in English, for the routes' names and summaries: `priceLists`. */
  name: string;
  path: string;
  /** "Ürünler". */
  title: string;
  /** What one row is, after a number: "ürün". */
  noun: string;
  access: Requirement;
  /** Asked besides, of a row that would change an existing record. */
  accessToUpdate?: Requirement;
  fields: F;
  /** Further text fields of the form, such as an opening date. */
  options?: z.ZodObject & z.ZodType<Options>;
  /** One transaction writes the whole file, and one refused row stops it. Give it a low `maxRows`. */
  allOrNothing?: true;
  maxRows?: number;
  /** For the wizard, where more than spreadsheets are expected: their names, and their extensions. */
  formats?: { names: string; accept: string };
}

type BareRoute = Omit<Route, 'params' | 'query' | 'body' | 'reply'>;
type FormRoute = BareRoute & { body: z.ZodType<SheetForm, z.input<typeof SheetForm>> };

export interface ImportSpec<
  F extends ImportFields = ImportFields,
  Options = unknown,
> extends ImportDescription<F, Options> {
  routes: {
    run: FormRoute & { query: typeof RunQuery; reply: typeof ImportResult };
    refused: FormRoute & { reply: typeof FileBytes };
    template: BareRoute & { query: typeof TemplateQuery; reply: typeof FileBytes };
    progress: BareRoute & { params: typeof ById; reply: typeof ImportProgress };
  };
}

/** One description of an import, from which come its routes, its template, its checks and its wizard. */
export function defineImport<const F extends ImportFields, Options = unknown>(
  service: ServiceName,
  description: ImportDescription<F, Options>,
): ImportSpec<F, Options> {
  const { name, path, access, options } = description;
  const what = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const body = SheetForm.extend(options?.shape ?? {}) as unknown as FormRoute['body'];
  const form = { service, access, method: 'POST', multipart: true, body } as const;
  const read = { service, access, method: 'GET' } as const;
  return {
    ...description,
    routes: {
      run: {
        ...form,
        name: `${name}Import`,
        path,
        summary: `Previews a CSV or XLSX file of ${what}; with \`commit=true\`, imports it`,
        query: RunQuery,
        reply: ImportResult,
      },
      refused: {
        ...form,
        name: `${name}ImportRefused`,
        path: `${path}/refused`,
        summary: `The rows of a file of ${what} that an import refuses, with their causes, as XLSX`,
        reply: FileBytes,
      },
      template: {
        ...read,
        name: `${name}ImportTemplate`,
        path: `${path}/template`,
        summary: `An empty file for importing ${what}`,
        query: TemplateQuery,
        reply: FileBytes,
      },
      progress: {
        ...read,
        name: `${name}ImportProgress`,
        path: `${path}/progress/:id`,
        summary: `How far the import of ${what} with this \`progressId\` has come`,
        params: ById,
        reply: ImportProgress,
      },
    },
  };
}

type ExportRoute<Shape extends z.ZodRawShape> = Pick<RouteSpec, 'method' | 'path' | 'summary' | 'access'> & {
  query: z.ZodObject<Omit<Shape, 'limit' | 'cursor'> & typeof ExportQuery.shape>;
  reply: typeof FileBytes;
};

/** The route that gives all that a list's filter shows, as a file that the list's import reads. */
export function exportRouteOf<Shape extends z.ZodRawShape>(
  list: Route & { query: z.ZodObject<Shape> },
): ExportRoute<Shape> {
  const filter = (list.query as z.ZodObject).omit({ limit: true, cursor: true });
  return {
    method: 'GET',
    path: `${list.path}/export`,
    summary: 'All that the list shows under a filter, as a file that can be edited and imported again',
    access: list.access,
    query: filter.extend(ExportQuery.shape) as unknown as ExportRoute<Shape>['query'],
    reply: FileBytes,
  };
}
