import {
  isAgainstInvoice,
  isIncoming,
  PARTY_ROLE_NAMES,
  PARTY_ROLE_OF,
  takesPostingDate,
  type DocumentContent,
  type FieldError,
  type TaxIdentity,
} from '@ta/contracts';
import { addDays, money, sumBy, unitPrice, type BusinessDate } from '@ta/domain';
import { invalid } from '@ta/service-kit';
import type { Lineage } from '../chain/lineage';
import { checkRemainders, findSourceFaults } from '../chain/sources';
import { priceReturn, receivedValuesOf } from '../chain/shares';
import { spreadFreight } from '../freight/spread-freight';
import { chooseWarehouse } from '../warehouses/warehouses';
import { sourceIdsOf, type DocumentFacts } from './document.model';
import { priceLines, writeFigures, type Terms } from './pricing';
import { readLines } from './read-lines';
import type { PartyCopy, References } from './references';

const DAYS_A_QUOTE_HOLDS = 15;

export type Composed = Omit<DocumentFacts, '_id' | 'version' | 'createdAt' | 'eDocument' | 'imported'>;

/** Turns what was typed into a whole draft, or refuses with every fault at its field. */
export function compose(
  id: string,
  content: DocumentContent,
  references: References,
  lineage: Lineage,
): Composed {
  const { company, party, items, today } = references;
  const { type, direction } = content;
  const date = content.date ?? today;
  const terms = termsOf(content, lineage);
  const head = { ...content, date, currency: terms.currency, pricesIncludeVat: terms.pricesIncludeVat };

  const sourceFaults = [...findSourceFaults(head, lineage)];
  if (sourceFaults.length > 0) throw invalid(sourceFaults);
  const { lines, faults: lineFaults } = readLines(head, items, lineage);
  const faults = [...findHeadFaults(content, party, date), ...findRateFaults(content, terms), ...lineFaults];
  if (!party || faults.length > 0) throw invalid(faults);
  checkRemainders(lines, lineage);

  const priced = isAgainstInvoice(content)
    ? priceReturn(lines, lineage)
    : priceLines(lines, terms, money.parse(content.discount ?? '0'));
  const receivedValues = receivedValuesOf(lines, lineage);
  const figures = writeFigures(priced, receivedValues, terms);
  const isReceipt = type === 'delivery' && direction === 'purchase';

  return {
    type,
    direction,
    status: 'draft',
    progress: 'none',
    number: null,
    supplierNumber: content.supplierNumber ?? null,
    date,
    postingDate: content.postingDate === date ? null : (content.postingDate ?? null),
    dueDate: dueDateOf(content, party, date),
    partyId: party.id,
    party: taxIdentityOf(party),
    company: taxIdentityOf(company),
    warehouse: chooseWarehouse(content, figures.lines, references.warehouses, lineage),
    freight: spreadFreight(id, head, figures.lines, lineage),
    note: content.note ?? null,
    projectId: projectIdOf(content, lineage),
    ...terms,
    ...figures,
    payment: null,
    creditOverride: null,
    cancellation: null,
    received: isReceipt
      ? sumBy(priced, (line) => (line.kind === 'goods' ? line.inLira.net : 0n))
      : -sumBy(receivedValues, (value) => value ?? 0n),
    remainingValue: figures.inLira.payable,
    issuedAfter: null,
    changedAfter: null,
  };
}

function termsOf(content: DocumentContent, lineage: Lineage): Terms {
  const source = lineage.find(sourceIdsOf(content.lines)[0] ?? '');
  if (source && content.type === 'return') {
    const { currency, exchangeRate, pricesIncludeVat } = source;
    return { currency, exchangeRate, pricesIncludeVat };
  }
  const currency = content.currency ?? source?.currency ?? 'TRY';
  return {
    currency,
    exchangeRate: unitPrice.parse(content.exchangeRate ?? (currency === 'TRY' ? '1' : '0')),
    pricesIncludeVat: content.pricesIncludeVat ?? source?.pricesIncludeVat ?? false,
  };
}

function projectIdOf({ type, lines, projectId }: DocumentContent, lineage: Lineage): string | null {
  const source = lineage.find(sourceIdsOf(lines)[0] ?? '');
  const isInherited = source && (type === 'return' || projectId === undefined);
  return (isInherited ? source.projectId : projectId) ?? null;
}

function dueDateOf({ type, dueDate }: DocumentContent, party: PartyCopy, date: BusinessDate): BusinessDate {
  if (type === 'delivery') return date;
  const days = { quote: DAYS_A_QUOTE_HOLDS, order: 0, invoice: party.paymentTermDays, return: 0 }[type];
  return dueDate ?? addDays(date, days);
}

function* findHeadFaults(
  content: DocumentContent,
  party: PartyCopy | undefined,
  date: BusinessDate,
): Generator<FieldError> {
  const { type, direction, dueDate, postingDate, supplierNumber } = content;
  const role = PARTY_ROLE_OF[direction];
  if (!party) {
    yield { path: 'partyId', message: 'Seçilen cari bulunamadı' };
  } else if (party.archived) {
    yield {
      path: 'partyId',
      message: `${party.name} arşivlenmiş; belge düzenlemek için önce arşivden çıkarın`,
    };
  } else if (!party.roles.includes(role)) {
    const message = `${party.name} cari kartında "${PARTY_ROLE_NAMES[role]}" işaretli değil`;
    yield { path: 'partyId', message };
  }
  if (dueDate && dueDate < date && type !== 'delivery') {
    const what = { quote: 'Geçerlilik tarihi', order: 'Teslim tarihi', invoice: 'Vade', return: 'Vade' }[
      type
    ];
    yield { path: 'dueDate', message: `${what}, belge tarihinden önce olamaz` };
  }
  if (postingDate && !takesPostingDate(content)) {
    const message = 'Kayıt tarihi yalnızca karşı tarafın düzenlediği irsaliye, fatura ya da iadeye yazılır';
    yield { path: 'postingDate', message };
  } else if (postingDate && postingDate < date) {
    yield { path: 'postingDate', message: 'Kayıt tarihi, belge tarihinden önce olamaz' };
  }
  if (supplierNumber && !isIncoming(content)) {
    yield { path: 'supplierNumber', message: 'Bu numara yalnızca karşı tarafın düzenlediği belgeye yazılır' };
  }
}

function* findRateFaults(content: DocumentContent, { currency, exchangeRate }: Terms): Generator<FieldError> {
  if (isAgainstInvoice(content)) return;
  if (exchangeRate === 0n) yield { path: 'exchangeRate', message: `${currency} için döviz kuru gereklidir` };
  if (currency === 'TRY' && exchangeRate !== unitPrice.one) {
    yield { path: 'exchangeRate', message: 'Türk lirası belgeye döviz kuru yazılmaz' };
  }
}

function taxIdentityOf({ name, taxNumber, taxOffice, address }: TaxIdentity): TaxIdentity {
  return { name, taxNumber, taxOffice, address };
}
