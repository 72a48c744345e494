import {
  NO_ADDRESS,
  PartySaved,
  type Contact,
  type ContactInput,
  type Party,
  type PartyChanges,
  type PartyInput,
} from '@ta/contracts';
import { money, normaliseEmail, searchWords, sortKey } from '@ta/domain';
import {
  applyChanges,
  checkVersion,
  newId,
  nextInSequence,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import { nameKeyOf } from './name-key';
import { Parties, presentParty, type PartyRecord } from './party.model';

type PartyFacts = Omit<PartyRecord, 'nameKey' | 'sortName' | 'words'>;

export function createParty(ctx: Context, input: PartyInput): Promise<Party> {
  return ctx.command(async (tx) => {
    const blank: PartyFacts = {
      _id: newId(),
      code: `C${String(await nextInSequence(tx, 'party-code')).padStart(5, '0')}`,
      name: input.name,
      roles: input.roles,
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
      archived: false,
      version: 0,
      createdAt: tx.now,
    };
    const party = await saveParty(tx, blank, input);
    tx.audit({ action: 'party.created', recordId: party.id, summary: `${party.name} cari kartı açıldı` });
    return party;
  });
}

export function updateParty(ctx: Context, id: string, { version, ...changes }: PartyChanges): Promise<Party> {
  return ctx.command(async (tx) => {
    const current = await tx.db(Parties).get(id, 'Cari');
    checkVersion(current, version);
    const party = await saveParty(tx, current, changes);
    tx.audit({ action: 'party.updated', recordId: id, summary: `${party.name} cari kartı güncellendi` });
    return party;
  });
}

async function saveParty(
  tx: Transaction,
  before: PartyFacts,
  { address, email, contacts, creditLimit, ...changes }: Partial<PartyInput>,
): Promise<Party> {
  const facts = applyChanges(before, {
    ...changes,
    email: email && normaliseEmail(email),
    contacts: contacts?.map(completeContact),
    creditLimit: typeof creditLimit === 'string' ? money.parse(creditLimit) : creditLimit,
    address: applyChanges(before.address, address),
    version: before.version + 1,
  });
  const record: PartyRecord = {
    ...facts,
    nameKey: nameKeyOf(facts.name),
    sortName: sortKey(facts.name),
    words: searchWords(facts.name, facts.code, facts.taxNumber, facts.address.city),
  };
  await tx.db(Parties).save(record);
  const party = presentParty(record);
  tx.emit(PartySaved, party);
  return party;
}

function completeContact({ title, name = null, phone = null, email = null }: ContactInput): Contact {
  return { title, name, phone, email: email && normaliseEmail(email) };
}
