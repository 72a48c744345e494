import { CompanySaved, OPERATOR_PLAN } from '@ta/contracts';
import { searchWords } from '@ta/domain';
import { defineGlobalModel, field, on, searchFilter, type Reader } from '@ta/service-kit';

const MAX_MATCHES = 200;

export const KnownCompanies = defineGlobalModel(
  'knownCompanies',
  {
    name: field.text(),
    words: field.list(field.text()),
    isOperator: field.flag(),
    createdAt: field.moment(),
  },
  [[{ isOperator: 1, createdAt: 1 }], [{ words: 1 }]],
);

export const companySubscription = on(CompanySaved, (tx, { id, name, planType, createdAt }) =>
  tx.db(KnownCompanies).save({
    _id: id,
    name,
    words: searchWords(name),
    isOperator: planType === OPERATOR_PLAN,
    createdAt: new Date(createdAt),
  }),
);

export type NamedCompany = { id: string; name: string } | null;

/** A look-up for the given companies, which gives null for the platform and the operator's own. */
export async function nameCompanies(reader: Reader, ids: string[]): Promise<(id: string) => NamedCompany> {
  const companies = await reader.db(KnownCompanies).mapByIds(ids);
  return (id) => {
    const company = companies.get(id);
    return company && !company.isOperator ? { id, name: company.name } : null;
  };
}

export async function findCompanyIds(reader: Reader, q: string): Promise<string[]> {
  return (await reader.db(KnownCompanies).find(searchFilter(q), { limit: MAX_MATCHES })).map(
    ({ _id }) => _id,
  );
}
