import {
  NEXT_TYPES,
  postedOn,
  Refusal,
  type Currency,
  type DocumentContent,
  type DocumentType,
  type FieldError,
  type LineRef,
} from '@ta/contracts';
import { formatDate, formatNumber, quantity, UNIT_NAMES, type BusinessDate, type Quantity } from '@ta/domain';
import { kindNameOf, nameOf, sourceIdsOf, type DocumentFacts } from '../documents/document.model';
import type { ReadLine } from '../documents/read-lines';
import { STATUS_REASONS } from '../documents/states';
import { canBeFollowed, keyOf, type Lineage } from './lineage';

type Head = DocumentContent & { date: BusinessDate; currency: Currency };

/** What is wrong with the documents that some content's lines point at. */
export function* findSourceFaults(head: Head, lineage: Lineage): Generator<FieldError> {
  const sourceIds = sourceIdsOf(head.lines);
  const needsInvoice = head.type === 'return' && (head.direction === 'purchase' || sourceIds.length > 0);
  const reported = new Set<string>();
  for (const [index, { source }] of head.lines.entries()) {
    const path = `lines.${index}.source`;
    if (!source) {
      if (needsInvoice) yield { path, message: 'İade satırı, faturadaki bir satırdan gelmelidir' };
    } else if (!lineage.lineAt(source)) {
      yield { path, message: `${index + 1}. satırın geldiği belge satırı bulunamadı` };
    } else if (head.type === 'return' && source.documentId !== sourceIds[0]) {
      yield { path, message: 'Bir iade tek bir faturaya ait olmalıdır' };
    } else if (!reported.has(source.documentId)) {
      reported.add(source.documentId);
      const fault = faultOf(lineage.get(source.documentId), head, path);
      if (fault) yield fault;
    }
  }
}

function faultOf(source: DocumentFacts, head: Head, path: string): FieldError | undefined {
  const name = nameOf(source);
  if (source.direction !== head.direction || !NEXT_TYPES[source.type].includes(head.type)) {
    return { path, message: `${name} üzerinden ${kindNameOf(head)} düzenlenemez` };
  }
  if (!canBeFollowed(source)) return { path, message: `${name} ${STATUS_REASONS[source.status]}` };
  if (source.partyId !== head.partyId) return { path: 'partyId', message: `${name} başka bir cariye ait` };
  if (source.currency !== head.currency) {
    return {
      path: 'currency',
      message: `${name} ${source.currency} ile düzenlenmiş; para birimi değiştirilemez`,
    };
  }
  if (postedOn(source) > postedOn(head)) {
    return {
      path: head.postingDate ? 'postingDate' : 'date',
      message: `${name} ${formatDate(postedOn(source))} tarihli; daha eski bir tarih seçilemez`,
    };
  }
  return undefined;
}

/** The most that can be taken from a line. A customer may order more than was quoted. */
export function limitOf(source: LineRef | null, lineage: Lineage): Quantity | null {
  return source && lineage.get(source.documentId).type !== 'quote' ? lineage.remainingOf(source) : null;
}

const REMAINDER_NAMES: Partial<Record<DocumentType, string>> = {
  order: 'teslim edilmemiş',
  delivery: 'faturalanmamış',
  invoice: 'iade edilebilecek',
};

/** Never more than was ordered, delivered or sold, even over several lines that share a source. */
export function checkRemainders(lines: readonly ReadLine[], lineage: Lineage): void {
  const wanted = new Map<string, Quantity>();
  const errors: FieldError[] = [];
  for (const [index, { source, baseQuantity, baseUnit, name }] of lines.entries()) {
    const limit = limitOf(source, lineage);
    if (!source || limit === null) continue;
    const total = (wanted.get(keyOf(source)) ?? 0n) + baseQuantity;
    wanted.set(keyOf(source), total);
    if (total <= limit) continue;

    const { type, number } = lineage.get(source.documentId);
    const amount = (count: Quantity): string =>
      `${formatNumber(quantity.format(count))} ${UNIT_NAMES[baseUnit]}`;
    errors.push({
      path: `lines.${index}.quantity`,
      message: `${name}: ${number ?? ''} numaralı belgede ${REMAINDER_NAMES[type] ?? ''} miktar ${amount(limit)}, istenen ${amount(total)}.`,
    });
  }
  if (errors[0]) throw new Refusal(409, 'document/above-remainder', errors[0].message, errors);
}
