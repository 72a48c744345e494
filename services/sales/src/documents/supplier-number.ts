import { SUPPLIER_NUMBER_REQUIRED } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { conflict, invalidField, type Reader } from '@ta/service-kit';
import { Documents, supplierKeyOf, type DocumentFacts } from './document.model';

/** Entering a supplier's invoice twice would double both the debt and the stock. Drafts count too. */
export async function checkSupplierNumber(reader: Reader, document: DocumentFacts): Promise<void> {
  const { type, direction, _id } = document;
  const supplierKey = supplierKeyOf(document);
  if (!supplierKey) {
    if (type === 'invoice' && direction === 'purchase')
      throw invalidField('supplierNumber', SUPPLIER_NUMBER_REQUIRED);
    return;
  }
  const twin = await reader
    .db(Documents)
    .findOne({ type, supplierKey, _id: { $ne: _id } }, { omit: ['lines'] });
  if (!twin) return;
  const [whose, what] = type === 'invoice' ? ['tedarikçinin', 'faturası'] : ['carinin', 'belgesi'];
  throw conflict(
    'document/duplicate-supplier-number',
    `Bu ${whose} ${twin.supplierNumber ?? ''} numaralı ${what} zaten kayıtlı (${twin.number ?? 'taslak'}, ${formatDate(twin.date)})`,
    'supplierNumber',
  );
}
