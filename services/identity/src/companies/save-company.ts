import { CompanySaved, type Company, type CompanyChanges } from '@ta/contracts';
import { applyChanges, type Context, type Transaction } from '@ta/service-kit';
import { Companies, presentCompany, type CompanyRecord } from './company.model';

export async function saveCompany(tx: Transaction, record: CompanyRecord): Promise<Company> {
  await tx.db(Companies).save(record);
  const company = presentCompany(record);
  tx.emit(CompanySaved, company);
  return company;
}

export function updateCompany(
  ctx: Context,
  { address, ...changes }: CompanyChanges & { isSample?: true },
): Promise<Company> {
  return ctx.command(async (tx) => {
    const company = await tx.db(Companies).get(tx.companyId, 'Şirket');
    tx.audit({ action: 'company.updated', recordId: company._id, summary: 'Şirket bilgileri güncellendi' });
    return saveCompany(
      tx,
      applyChanges(company, {
        ...changes,
        address: applyChanges(company.address, address),
        updatedAt: tx.now,
      }),
    );
  });
}
