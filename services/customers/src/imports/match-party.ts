import { normaliseEmail, PLACEHOLDER_TAX_NUMBERS } from '@ta/domain';
import { invalidField } from '@ta/service-kit';
import { nameKeyOf } from '../parties/name-key';
import type { PartyRecord } from '../parties/party.model';

/** What a row says about who it is. */
export interface Named {
  code?: string;
  name: string;
  taxNumber?: string | null;
  phone?: string | null;
  email?: string | null;
}

type Known = Pick<PartyRecord, 'code' | 'name' | 'nameKey' | 'taxNumber' | 'phone' | 'email'>;

/** A code from another program. Ours are handed out in sequence, so a file cannot choose one. */
export const keptCode = ({ code }: Named): string | undefined =>
  /^C\d{5,}$/i.test(code ?? '') ? undefined : code;

export const ownTaxNumber = ({ taxNumber }: Named): string | undefined =>
  taxNumber && !PLACEHOLDER_TAX_NUMBERS.includes(taxNumber) ? taxNumber : undefined;

function theOnly<T extends Known>(candidates: T[], key: string): T | undefined {
  if (candidates.length < 2) return candidates[0];
  const codes = candidates.slice(0, 3).map(({ code }) => code);
  throw invalidField(key, `Bu satır birden çok cariye uyuyor (${codes.join(', ')}); cari kodunu da yazın`);
}

const preferring = <T>(all: T[], test: (each: T) => boolean): T[] =>
  all.some(test) ? all.filter(test) : all;

/** Finds the party that a row is about: by its code, else its tax number, else its name. */
export function partyMatcher<T extends Known>(parties: readonly T[]): (row: Named) => T | undefined {
  const byCode = new Map(parties.map((party) => [party.code, party]));
  const byTaxNumber = Map.groupBy(parties, ownTaxNumber);
  const byName = Map.groupBy(parties, ({ nameKey }) => nameKey);

  return (row) => {
    const [code, taxNumber, nameKey] = [keptCode(row), ownTaxNumber(row), nameKeyOf(row.name)];
    const isNamesake = (party: T): boolean => party.nameKey === nameKey;

    // Two programs may use one code for different firms, so a code alone never overwrites a card.
    const coded = byCode.get(row.code ?? '');
    if (coded) {
      const taxNumbers = new Set([taxNumber, ownTaxNumber(coded)]);
      const isReachedAlike =
        row.phone === coded.phone || (row.email && normaliseEmail(row.email) === coded.email);
      const agrees = isNamesake(coded) || (taxNumber ? taxNumbers.size === 1 : false);
      if (agrees || (isReachedAlike && (taxNumbers.size === 1 || taxNumbers.has(undefined)))) return coded;
      if (code) throw invalidField('code', `Bu kod ${coded.name} kartında kullanılıyor`);
    }

    // Where the old program kept two cards, such as a firm's branches, so do we.
    const isKeptApart = (party: T): boolean => code !== undefined && keptCode(party) !== undefined;
    const taxed = (taxNumber ? (byTaxNumber.get(taxNumber) ?? []) : []).filter(
      (party) => isNamesake(party) || !isKeptApart(party),
    );
    const namesakes = (byName.get(nameKey) ?? []).filter(
      (party) => !isKeptApart(party) && !(taxNumber && ownTaxNumber(party)),
    );
    return (
      theOnly(preferring(taxed, isNamesake), 'taxNumber') ??
      theOnly(
        preferring(namesakes, (party) => !ownTaxNumber(party)),
        'name',
      )
    );
  };
}
