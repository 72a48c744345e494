import { formatDate } from '@ta/domain';
import { conflict, type Reader } from '@ta/service-kit';
import { Documents, supplierKeyOf, type DocumentFacts } from './document.model';

/** Entering a supplier's invoice twice would double both the debt and the stock. Drafts count too. */
export async function checkSupplierNumber(reader: Reader, document: DocumentFacts): Promise<void> {
  const supplierKey = supplierKeyOf(document);
  if (!supplierKey) return;
  const twin = await reader
    .db(Documents)
    .findOne({ type: document.type, supplierKey, _id: { $ne: document._id } }, { omit: ['lines'] });
  if (!twin) return;
  throw conflict(
    'invoice/duplicate-supplier-number',
    `Bu tedarikçinin ${twin.supplierNumber ?? ''} numaralı faturası zaten kayıtlı (${twin.number ?? 'taslak'}, ${formatDate(twin.date)})`,
    'supplierNumber',
  );
}
