import type { Address, TaxIdentity } from '@ta/contracts';
import type { Element } from './write-xml';

/** The customary tax number of a buyer abroad. */
export const FOREIGN_BUYER = '2222222222';

export const isPerson = (taxNumber: string | null): boolean => taxNumber?.length === 11;

/** The last word is taken for the family name. */
export function splitName(name: string): { first: string; family: string } {
  const words = name.trim().split(/\s+/);
  return { first: words.slice(0, -1).join(' '), family: words.at(-1) ?? '' };
}

export function personOf(name: string): Element {
  const { first, family } = splitName(name);
  return { 'cbc:FirstName': first, 'cbc:FamilyName': family };
}

export function addressOf({ address, taxNumber }: TaxIdentity, postalCode?: string): Element {
  return {
    ...placeOf(address),
    'cbc:PostalZone': postalCode,
    // An address has no country of its own, so a foreign one is only said not to be Türkiye.
    'cac:Country':
      taxNumber === FOREIGN_BUYER
        ? { 'cbc:Name': 'Yurt dışı' }
        : { 'cbc:IdentificationCode': 'TR', 'cbc:Name': 'Türkiye' },
  };
}

const placeOf = ({ street, district, city }: Address): Element => ({
  'cbc:StreetName': street ?? undefined,
  'cbc:CitySubdivisionName': district ?? '',
  'cbc:CityName': city ?? '',
});

export const identificationOf = ({ taxNumber }: TaxIdentity): Element => ({
  'cbc:ID': { '@schemeID': isPerson(taxNumber) ? 'TCKN' : 'VKN', '#text': taxNumber ?? '' },
});

export function partyOf(identity: TaxIdentity): Element {
  const { name, taxNumber, taxOffice } = identity;
  return {
    'cac:PartyIdentification': identificationOf(identity),
    'cac:PartyName': isPerson(taxNumber) ? undefined : { 'cbc:Name': name },
    'cac:PostalAddress': addressOf(identity),
    'cac:PartyTaxScheme': taxOffice ? { 'cac:TaxScheme': { 'cbc:Name': taxOffice } } : undefined,
    'cac:Person': isPerson(taxNumber) ? personOf(name) : undefined,
  };
}
