import {
  NO_ADDRESS,
  PartySaved,
  salesReferencesApi,
  type Contact,
  type ContactInput,
  type Party,
  type PartyChanges,
  type PartyInput,
} from '@ta/contracts';
import { fold, formatMoney, money, normaliseEmail, searchWords, sortKey } from '@ta/domain';
import {
  applyChanges,
  checkVersion,
  invalidField,
  newId,
  nextInSequence,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import { followParty } from '../opportunities/opportunity.model';
import { nameKeyOf } from './name-key';
import { Parties, PartyTotals, presentParty, type PartyRecord } from './party.model';

export type PartyFacts = Omit<PartyRecord, 'roleKey' | 'nameKey' | 'sortName' | 'words'>;

export async function createParty(ctx: Context, input: PartyInput): Promise<Party> {
  if (input.priceListId) await checkPriceList(ctx, input.priceListId);
  return ctx.command((tx) => openParty(tx, input));
}

export const PARTY_CODES = 'party-code';
export const partyCodeOf = (number: number): string => `C${String(number).padStart(5, '0')}`;

export function blankParty(code: string, now: Date): PartyFacts {
  return {
    _id: newId(),
    code,
    name: '',
    roles: [],
    taxNumber: null,
    taxOffice: null,
    address: NO_ADDRESS,
    email: null,
    phone: null,
    paymentTermDays: 0,
    note: null,
    iban: null,
    contacts: [],
    tags: [],
    creditLimit: null,
    priceListId: null,
    eInvoiceProfile: null,
    archived: false,
    version: 0,
    createdAt: now,
  };
}

export async function openParty(tx: Transaction, input: PartyInput): Promise<Party> {
  const blank = blankParty(partyCodeOf(await nextInSequence(tx, PARTY_CODES)), tx.now);
  const party = await saveParty(tx, blank, input);
  tx.audit({ action: 'party.created', recordId: party.id, summary: `${party.name} cari kartı açıldı` });
  return party;
}

export async function updateParty(
  ctx: Context,
  id: string,
  { version, ...changes }: PartyChanges,
): Promise<Party> {
  // Only a change of list needs the sales service to be up.
  if (changes.priceListId && changes.priceListId !== (await ctx.db(Parties).get(id, 'Cari')).priceListId)
    await checkPriceList(ctx, changes.priceListId);

  return ctx.command(async (tx) => {
    const current = await tx.db(Parties).get(id, 'Cari');
    checkVersion(current, version);
    const party = await saveParty(tx, current, changes);
    await followParty(tx, party);
    const summary = [
      `${party.name} cari kartı güncellendi`,
      ...riskyChanges(presentParty(current), party),
    ].join('; ');
    tx.audit({ action: 'party.updated', recordId: id, summary });
    return party;
  });
}

export function setArchived(ctx: Context, id: string, archived: boolean): Promise<Party> {
  return ctx.command(async (tx) => {
    const current = await tx.db(Parties).get(id, 'Cari');
    if (current.archived === archived) return presentParty(current);
    const party = await saveParty(tx, { ...current, archived }, {});
    tx.audit({
      action: archived ? 'party.archived' : 'party.restored',
      recordId: id,
      summary: `${party.name} cari kartı ${archived ? 'arşivlendi' : 'arşivden çıkarıldı'}`,
    });
    return party;
  });
}

async function checkPriceList(ctx: Context, id: string): Promise<void> {
  const { name } = await ctx.call(salesReferencesApi.findPriceList, { params: { id } });
  if (name === null) throw invalidField('priceListId', 'Fiyat listesi bulunamadı');
}

/** The changes through which money can be lost are named in the audit log. */
export function riskyChanges(before: Party, after: Party): string[] {
  const limit = ({ creditLimit }: Party): string =>
    creditLimit === null ? 'limitsiz' : formatMoney(creditLimit);
  return [
    ...(before.creditLimit === after.creditLimit
      ? []
      : [`kredi limiti ${limit(before)} iken ${limit(after)} oldu`]),
    ...(before.iban === after.iban ? [] : ['IBAN değişti']),
  ];
}

export const withKeys = (facts: PartyFacts): PartyRecord => ({
  ...facts,
  roleKey: facts.roles.length > 1 ? 'both' : (facts.roles[0] ?? 'customer'),
  nameKey: nameKeyOf(facts.name),
  sortName: sortKey(facts.name),
  words: searchWords(facts.name, facts.code, facts.taxNumber, facts.address.city),
});

export function changedParty(
  before: PartyFacts,
  { address, email, contacts, tags, creditLimit, ...changes }: Partial<PartyInput>,
): PartyRecord {
  const facts = applyChanges(before, {
    ...changes,
    email: email && normaliseEmail(email),
    contacts: contacts?.map(completeContact),
    tags: tags?.filter((tag, index) => tags.findIndex((other) => fold(other) === fold(tag)) === index),
    creditLimit: typeof creditLimit === 'string' ? money.parse(creditLimit) : creditLimit,
    address: applyChanges(before.address, address),
    version: before.version + 1,
  });
  return withKeys(facts);
}

export async function saveParty(
  tx: Transaction,
  before: PartyFacts,
  changes: Partial<PartyInput>,
): Promise<Party> {
  const record = changedParty(before, changes);
  const stored = before.version === 0 ? [] : [await tx.db(Parties).get(record._id, 'Cari')];
  await tx.db(Parties).save(record);
  await PartyTotals.add(tx, [record], stored);
  const party = presentParty(record);
  tx.emit(PartySaved, party);
  return party;
}

function completeContact({ title, name = null, phone = null, email = null }: ContactInput): Contact {
  return { title, name, phone, email: email && normaliseEmail(email) };
}
