import type { Party, PaymentDirection } from '@ta/contracts';
import { fold, PLACEHOLDER_TAX_NUMBERS } from '@ta/domain';
import { invalidField, PartyCopies, type Context } from '@ta/service-kit';

export type KnownParty = Pick<Party, 'id' | 'code' | 'name' | 'taxNumber' | 'roles' | 'paymentTermDays'>;

export type FindParty = (row: { party: string; taxNumber: string | undefined }) => KnownParty;

/** Equal for `ÖZ GIDA A.Ş.` and `Oz Gida AS`. */
export const looseKey = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]+/gu, '');

/** A spreadsheet drops the zeros in front of a number. A placeholder, which many share, names nobody. */
function taxKey(taxNumber: string | null | undefined): string {
  const key = looseKey(taxNumber ?? '');
  return PLACEHOLDER_TAX_NUMBERS.includes(key) ? '' : key.replace(/^0+/, '');
}

/** By tax number, and else by name or code. It never guesses between two. */
export function partyFinder(parties: KnownParty[]): FindParty {
  const byTaxNumber = Map.groupBy(parties, ({ taxNumber }) => taxKey(taxNumber));
  const byName = Map.groupBy(parties, ({ name }) => looseKey(name));
  const byCode = Map.groupBy(parties, ({ code }) => looseKey(code));
  byTaxNumber.delete('');

  return ({ party, taxNumber }) => {
    const named = byName.get(looseKey(party)) ?? byCode.get(looseKey(party)) ?? [];
    const numbered = byTaxNumber.get(taxKey(taxNumber)) ?? [];
    const both = named.filter((each) => numbered.includes(each));
    const [found, second] = [both, numbered, named].find((some) => some.length > 0) ?? [];
    if (!found) throw invalidField('party', `"${party}" adında bir cari yok; önce carileri aktarın`);
    if (second)
      throw invalidField('party', 'Birden çok cari bu satıra uyuyor; carinin kodunu ya da VKN’sini yazın');
    if (named[0] && numbered[0] && both.length === 0)
      throw invalidField('taxNumber', `Bu numara başka bir cariye, ${found.name} kartına ait`);
    if (taxKey(taxNumber) && taxKey(found.taxNumber) && numbered.length === 0)
      throw invalidField('taxNumber', `${found.name} kartında ${found.taxNumber ?? ''} yazıyor`);
    return found;
  };
}

export async function readPartyFinder(ctx: Context): Promise<FindParty> {
  await ctx.catchUp('customers');
  const parties = await ctx
    .db(PartyCopies.model)
    .aggregate<KnownParty>([
      { $replaceWith: '$data' },
      { $project: { id: 1, code: 1, name: 1, taxNumber: 1, roles: 1, paymentTermDays: 1 } },
    ]);
  return partyFinder(parties);
}

/** The way that money usually goes with a party, unless it is both a customer and a supplier. */
export function usualDirection({ roles }: KnownParty): PaymentDirection | null {
  if (roles.length > 1) return null;
  return roles[0] === 'supplier' ? 'out' : 'in';
}
