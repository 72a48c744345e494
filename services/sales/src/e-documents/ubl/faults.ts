import { E_NUMBER_LENGTH, isEInvoiceProfile, type FieldError, type TaxIdentity } from '@ta/contracts';
import { formatDate, PLACEHOLDER_TAX_NUMBERS, type BusinessDate } from '@ta/domain';
import { FOREIGN_BUYER, isPerson, splitName } from './parties';
import { exemptionCodeOf, isExempt, isUntaxed, returnedNumberOf, type UblSource } from './source';

const EARLIEST_DATE = '2005-01-01';

/** What an e-document must say about either side, and this one does not. */
export function gapsOf({ name, taxNumber, taxOffice, address }: TaxIdentity): string[] {
  const needsOffice = taxNumber?.length === 10 && taxNumber !== FOREIGN_BUYER;
  return [
    !taxNumber && 'vergi ya da T.C. kimlik numarası',
    needsOffice && !taxOffice && 'vergi dairesi',
    isPerson(taxNumber) && !splitName(name).first && 'ad ve soyad',
    !address.district && 'ilçe',
    !address.city && 'il',
  ].filter((gap) => gap !== false);
}

const isStandIn = ({ taxNumber }: TaxIdentity): boolean => PLACEHOLDER_TAX_NUMBERS.includes(taxNumber ?? '');

/** A number that stands in for an unknown buyer's is no number for the company, or for an e-Fatura's addressee. */
export const withoutStandIn = (identity: TaxIdentity): TaxIdentity =>
  isStandIn(identity) ? { ...identity, taxNumber: null } : identity;

export function findCompanyFaults(company: TaxIdentity): FieldError[] {
  const gaps = gapsOf(withoutStandIn(company));
  if (gaps.length === 0) return [];
  return [{ path: 'company', message: `e-Belge için şirket bilgilerinizde eksik var: ${gaps.join(', ')}` }];
}

function* findPartyFaults({ document: { party }, profile }: UblSource): Generator<FieldError> {
  const gaps = gapsOf(party);
  const isArchive = profile === 'EARSIVFATURA';
  if (gaps.length > 0) {
    const hint = isArchive && !party.taxNumber ? '. Kimliği bilinmeyen tüketiciye 11111111111 yazılır' : '';
    const message = `e-Belge için ${party.name} cari kartında eksik var: ${gaps.join(', ')}${hint}`;
    yield { path: 'partyId', message };
  } else if (isStandIn(party) && isEInvoiceProfile(profile)) {
    yield { path: 'partyId', message: `${party.name} e-Fatura mükellefiyse kendi vergi numarası gereklidir` };
  }
}

function* findLineFaults(source: UblSource): Generator<FieldError> {
  const { lines } = source.document;
  const withholds = lines.some(({ withholdingCode }) => withholdingCode);
  for (const [index, line] of lines.entries()) {
    const path = `lines.${index}.exemptionCode`;
    if (isUntaxed(line) && !exemptionCodeOf(line, source)) {
      yield { path, message: `${index + 1}. satırın KDV'si %0; e-belge için istisna kodu gereklidir` };
    } else if (withholds && isExempt(line, source)) {
      const message = `${index + 1}. satır istisnalı; tevkifatlı satırlarla aynı e-faturada olamaz, ayrı fatura kesin`;
      yield { path, message };
    }
  }
}

function* findShipmentFaults({ document, details: { shipment } }: UblSource): Generator<FieldError> {
  if (!shipment) {
    const message = 'e-İrsaliye için sevk saati, posta kodu ve şoför ya da taşıyıcı gereklidir';
    yield { path: 'eDocument.shipment', message };
  } else if (shipment.date && shipment.date < document.date) {
    yield { path: 'eDocument.shipment.date', message: 'Sevk tarihi, irsaliye tarihinden önce olamaz' };
  }
}

/** Everything for which GİB's schema or rules would refuse the XML, each at the field that mends it. */
export function* findFaults(source: UblSource, today: BusinessDate): Generator<FieldError> {
  const { type, date, company } = source.document;
  yield* findCompanyFaults(company);
  yield* findPartyFaults(source);
  if (date > today) {
    yield { path: 'date', message: `e-Belge ileri tarihli olamaz; ${formatDate(date)} henüz gelmedi` };
  } else if (date < EARLIEST_DATE) {
    yield { path: 'date', message: `e-Belge ${formatDate(EARLIEST_DATE)} tarihinden eski olamaz` };
  }
  if (type === 'invoice') yield* findLineFaults(source);
  if (type === 'delivery') yield* findShipmentFaults(source);
  if (type === 'return' && !new RegExp(`^[A-Z0-9]{${E_NUMBER_LENGTH}}$`).test(returnedNumberOf(source))) {
    const message = `İade edilen faturanın ${E_NUMBER_LENGTH} karakterlik e-fatura numarası gereklidir; kayıtlı olan: ${returnedNumberOf(source)}`;
    yield { path: 'eDocument.returnedNumber', message };
  }
}
