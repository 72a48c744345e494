import {
  Direction,
  DocumentType,
  hasEInvoiceSeries,
  type DocumentKind,
  type SeriesKind,
} from '@ta/contracts';
import { defineModel, field, type Reader, type RecordOf } from '@ta/service-kit';

/** How one kind of document is numbered: its prefix now, and a run for each prefix and year it has used. */
export const Numberings = defineModel(
  'numberings',
  {
    prefix: field.text(),
    runs: field.list(
      field.object({
        prefix: field.text(),
        year: field.integer(),
        first: field.integer(),
        next: field.integer(),
        latestDate: field.nullable(field.text()),
      }),
    ),
  },
  [[{ _id: 1 }]],
);

export type Numbering = RecordOf<typeof Numberings>;
export type Run = Numbering['runs'][number];

const DOCUMENT_KINDS: DocumentKind[] = Direction.options.flatMap((direction) =>
  DocumentType.options.map((type) => ({ type, direction })),
);

export const ALL_KINDS: SeriesKind[] = [
  ...DOCUMENT_KINDS,
  ...DOCUMENT_KINDS.filter(hasEInvoiceSeries).map((kind) => ({ ...kind, eInvoice: true })),
];

/** Asking for the e-Fatura series of a kind that has none gives its ordinary one. */
export function seriesKindOf({ type, direction }: DocumentKind, eInvoice = false): SeriesKind {
  return { type, direction, ...(eInvoice && hasEInvoiceSeries({ type, direction }) && { eInvoice }) };
}

const E_INVOICE_PREFIXES: Record<Direction, string> = { sale: 'EFT', purchase: 'EFI' };

const DEFAULT_PREFIXES: Record<DocumentType, Record<Direction, string>> = {
  quote: { sale: 'TKL', purchase: 'ATK' },
  order: { sale: 'SIP', purchase: 'ASP' },
  delivery: { sale: 'IRS', purchase: 'AIR' },
  invoice: { sale: 'SAT', purchase: 'ALS' },
  return: { sale: 'SIA', purchase: 'AIA' },
};

export async function readNumbering(
  reader: Reader,
  { type, direction, eInvoice }: SeriesKind,
): Promise<Numbering> {
  const _id = `${reader.companyId}:${type}:${direction}${eInvoice ? ':e-invoice' : ''}`;
  const stored = await reader.db(Numberings).findById(_id);
  const prefix = eInvoice ? E_INVOICE_PREFIXES[direction] : DEFAULT_PREFIXES[type][direction];
  return stored ?? { _id, prefix, runs: [] };
}

/** The run that a document of this year would join. */
export function runOf({ prefix, runs }: Numbering, year: number): Run {
  const started = runs.find((run) => run.prefix === prefix && run.year === year);
  return started ?? { prefix, year, first: 1, next: 1, latestDate: null };
}

export function withRun(numbering: Numbering, run: Run): Numbering {
  const others = numbering.runs.filter(({ prefix, year }) => prefix !== run.prefix || year !== run.year);
  return { ...numbering, runs: [...others, run] };
}
