import {
  PARTY_ROLE_NAMES,
  PARTY_ROLE_OF,
  SUPPLIER_NUMBER_REQUIRED,
  type FieldError,
  type InvoiceContent,
  type TaxIdentity,
} from '@ta/contracts';
import { addDays, type BusinessDate } from '@ta/domain';
import { invalid } from '@ta/service-kit';
import type { DocumentFacts } from './document.model';
import { findLineFaults, priceLines } from './pricing';
import type { PartyCopy, References } from './references';

export type Composed = Omit<DocumentFacts, '_id' | 'type' | 'status' | 'number' | 'version' | 'createdAt'>;

/** Turns what was typed into a whole document, or refuses with every fault at its field. */
export function compose(content: InvoiceContent, references: References, today: BusinessDate): Composed {
  const { company, party, items } = references;
  const date = content.date ?? today;
  const faults = [...findHeadFaults(content, party, date), ...findLineFaults(content.lines, items, date)];
  if (!party || faults.length > 0) throw invalid(faults);

  return {
    direction: content.direction,
    supplierNumber: content.supplierNumber ?? null,
    date,
    dueDate: content.dueDate ?? addDays(date, party.paymentTermDays),
    partyId: party.id,
    party: taxIdentityOf(party),
    company: taxIdentityOf(company),
    note: content.note ?? null,
    ...priceLines(content, items, date),
  };
}

function* findHeadFaults(
  { direction, dueDate, supplierNumber }: InvoiceContent,
  party: PartyCopy | undefined,
  date: BusinessDate,
): Generator<FieldError> {
  const role = PARTY_ROLE_OF[direction];
  if (!party) {
    yield { path: 'partyId', message: 'Seçilen cari bulunamadı' };
  } else if (!party.roles.includes(role)) {
    const message = `${party.name} cari kartında "${PARTY_ROLE_NAMES[role]}" işaretli değil`;
    yield { path: 'partyId', message };
  }
  if (dueDate && dueDate < date) {
    yield { path: 'dueDate', message: 'Vade, fatura tarihinden önce olamaz' };
  }
  if (direction === 'purchase' && !supplierNumber) {
    yield { path: 'supplierNumber', message: SUPPLIER_NUMBER_REQUIRED };
  }
  if (direction === 'sale' && supplierNumber) {
    yield { path: 'supplierNumber', message: 'Tedarikçi fatura numarası yalnızca alış faturasına yazılır' };
  }
}

function taxIdentityOf({ name, taxNumber, taxOffice, address }: TaxIdentity): TaxIdentity {
  return { name, taxNumber, taxOffice, address };
}
