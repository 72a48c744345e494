import { CompanySaved, type Company, type CompanyChanges } from '@ta/contracts';
import { formatIban } from '@ta/domain';
import { applyChanges, deleteImage, storeImage, type Context, type Transaction } from '@ta/service-kit';
import { Companies, presentCompany, type CompanyRecord } from './company.model';

export async function saveCompany(tx: Transaction, record: CompanyRecord): Promise<Company> {
  await tx.db(Companies).save(record);
  const company = presentCompany(record);
  tx.emit(CompanySaved, company);
  return company;
}

const ibansOf = ({ bankAccounts }: CompanyRecord): string =>
  bankAccounts.map(({ iban }) => formatIban(iban)).join(', ') || 'yok';

export function updateCompany(
  ctx: Context,
  { address, settings, logo, ...changes }: CompanyChanges & { isSample?: true },
): Promise<Company> {
  return ctx.command(async (tx) => {
    const before = await tx.db(Companies).get(tx.companyId, 'Şirket');
    const logoId = logo && (await storeImage(tx, logo, 'logo'));
    if (logo !== undefined) await deleteImage(tx, before.logoId);
    const after = applyChanges(before, {
      ...changes,
      logoId,
      address: applyChanges(before.address, address),
      settings: applyChanges(before.settings, settings),
      updatedAt: tx.now,
    });
    // A swapped IBAN diverts customers' payments, so the log names it.
    const ibans = ibansOf(after) === ibansOf(before) ? '' : `; IBAN: ${ibansOf(after)}`;
    tx.audit({
      action: 'company.updated',
      recordId: after._id,
      summary: `Şirket bilgileri güncellendi${ibans}`,
    });
    return saveCompany(tx, after);
  });
}
