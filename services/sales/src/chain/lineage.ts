import {
  isFreight,
  MAX_SOURCE_DOCUMENTS,
  type DocumentContent,
  type DocumentLine,
  type LineRef,
} from '@ta/contracts';
import { quantity, sumBy, type Quantity } from '@ta/domain';
import { invalidField, type Reader } from '@ta/service-kit';
import {
  dependenciesOf,
  Documents,
  sourceIdsOf,
  STANDING,
  type DocumentFacts,
} from '../documents/document.model';

export type Outcome = Record<'delivered' | 'invoiced' | 'returned', Quantity>;

export const keyOf = ({ documentId, line }: LineRef): string => `${documentId}:${line}`;
export const baseQuantityOf = (line: DocumentLine): Quantity => quantity.parse(line.baseQuantity);

const stands = (document: DocumentFacts): boolean => STANDING.includes(document.status);

/** Whether later documents may take from it. */
export const canBeFollowed = ({ type, status }: DocumentFacts): boolean =>
  type !== 'return' && (status === 'issued' || status === 'accepted');

/**
 * Some documents and all that stand after them. Remainders are counted from the later documents
 * each time and never stored, so a cancellation gives them back by itself.
 */
export class Lineage {
  private readonly documents: Map<string, DocumentFacts>;
  private readonly takers = new Map<string, LineRef[]>();

  constructor(documents: Iterable<DocumentFacts>) {
    this.documents = new Map(Array.from(documents, (document) => [document._id, document]));
    for (const { _id, lines } of [...this.documents.values()].filter(stands)) {
      lines.forEach(({ source }, line) => {
        if (!source) return;
        const takers = this.takers.get(keyOf(source)) ?? [];
        takers.push({ documentId: _id, line });
        this.takers.set(keyOf(source), takers);
      });
    }
  }

  /** The same, once a document has been issued or cancelled. */
  with(document: DocumentFacts): Lineage {
    return new Lineage([...this.documents.values(), document]);
  }

  find(id: string): DocumentFacts | undefined {
    return this.documents.get(id);
  }

  get(id: string): DocumentFacts {
    const document = this.find(id);
    if (!document) throw new Error(`Document ${id} is not in this lineage`);
    return document;
  }

  lineAt({ documentId, line }: LineRef): DocumentLine | undefined {
    return this.find(documentId)?.lines[line];
  }

  getLine(ref: LineRef): DocumentLine {
    const line = this.lineAt(ref);
    if (!line) throw new Error(`Line ${keyOf(ref)} is not in this lineage`);
    return line;
  }

  followersOf(id: string): DocumentFacts[] {
    return [...this.documents.values()].filter(
      (document) => stands(document) && dependenciesOf(document).includes(id),
    );
  }

  /** The lines that were made directly from one. */
  takenFrom(ref: LineRef): DocumentLine[] {
    return (this.takers.get(keyOf(ref)) ?? []).map((taker) => this.getLine(taker));
  }

  /** What no later line has taken. A quote's line can be exceeded, and then has none. */
  untakenOf(ref: LineRef): Quantity {
    const left = baseQuantityOf(this.getLine(ref)) - sumBy(this.takenFrom(ref), baseQuantityOf);
    return left > 0n ? left : 0n;
  }

  /** What the next document can still take. Freight has become the cost of goods, and cannot be sent back. */
  remainingOf(ref: LineRef): Quantity {
    if (isFreight(this.getLine(ref))) return 0n;
    return canBeFollowed(this.get(ref.documentId)) ? this.untakenOf(ref) : 0n;
  }

  outcomeOf(ref: LineRef): Outcome {
    const document = this.get(ref.documentId);
    const own = stands(document) ? baseQuantityOf(this.getLine(ref)) : 0n;
    const later = (this.takers.get(keyOf(ref)) ?? []).map((taker) => this.outcomeOf(taker));
    const total = (figure: keyof Outcome): Quantity => sumBy(later, (outcome) => outcome[figure]);
    const { type } = document;
    return {
      delivered: type === 'delivery' || type === 'invoice' ? own : total('delivered'),
      invoiced: type === 'invoice' ? own : total('invoiced'),
      returned: type === 'return' ? own : total('returned'),
    };
  }
}

export function findFollowers(reader: Reader, ids: readonly string[]): Promise<DocumentFacts[]> {
  return reader
    .db(Documents)
    .find({ sourceIds: { $in: [...ids] }, status: { $in: STANDING } }, { sort: { _id: 1 } });
}

export async function loadLineage(reader: Reader, roots: readonly DocumentFacts[]): Promise<Lineage> {
  const documents = [...roots];
  for (let step = roots; step.length > 0;) {
    step = await findFollowers(
      reader,
      step.map((document) => document._id),
    );
    documents.push(...step);
  }
  return new Lineage(documents);
}

/**
 * The lineage of the documents that some lines come from, or that their freight is for. For a return and for
 * freight it has the invoices' delivery notes too, since the goods moved on those.
 */
export async function loadSources(
  reader: Reader,
  content: Pick<DocumentContent | DocumentFacts, 'type' | 'lines'> & Pick<DocumentContent, 'freightFor'>,
): Promise<Lineage> {
  const { type, lines, freightFor = [] } = content;
  const ids = sourceIdsOf(lines);
  if (ids.length + freightFor.length === 0) return new Lineage([]);
  if (ids.length > MAX_SOURCE_DOCUMENTS) {
    throw invalidField('lines', `Bir belgenin satırları en fazla ${MAX_SOURCE_DOCUMENTS} belgeden gelebilir`);
  }
  const sources = await reader.db(Documents).find({ _id: { $in: [...ids, ...freightFor] } });
  if (type === 'return' || freightFor.length > 0) {
    const earlierIds = sources.flatMap((source) => source.sourceIds);
    sources.push(...(await reader.db(Documents).find({ _id: { $in: earlierIds }, type: 'delivery' })));
  }
  return loadLineage(reader, sources);
}
