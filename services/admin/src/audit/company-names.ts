import { CompanySaved } from '@ta/contracts';
import { defineGlobalModel, field, on, type Reader } from '@ta/service-kit';

export const CompanyNames = defineGlobalModel('companyNames', { name: field.text() });

export const companyNameSubscription = on(CompanySaved, (tx, { id, name }) =>
  tx.db(CompanyNames).save({ _id: id, name }),
);

export type NamedCompany = { id: string; name: string } | null;

/** A look-up for the given companies, which gives null for the platform's own stream. */
export async function nameCompanies(reader: Reader, ids: string[]): Promise<(id: string) => NamedCompany> {
  const companies = await reader.db(CompanyNames).mapByIds(ids);
  return (id) => {
    const company = companies.get(id);
    return company ? { id, name: company.name } : null;
  };
}
