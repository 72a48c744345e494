import { hash } from 'node:crypto';
import { NO_ADDRESS, type Contact, type PersonKey } from '@ta/contracts';
import { isVkn } from '@ta/domain';
import {
  dataRule,
  ERASED,
  type Card,
  type Context,
  type DataPolicy,
  type Transaction,
} from '@ta/service-kit';
import { Opportunities, storeOpportunity } from './opportunities/opportunity.model';
import { Parties } from './parties/party.model';
import { saveParty } from './parties/save-party';

/** A contact has no id of its own, and its place in the list may change. */
const contactId = (partyId: string, { title, name, phone, email }: Contact): string =>
  `${partyId}.${hash('sha256', JSON.stringify([title, name, phone, email])).slice(0, 12)}`;

async function* cards(ctx: Context): AsyncGenerator<Card> {
  for await (const { _id: id, code, name, taxNumber, email, phone, address, contacts } of ctx
    .db(Parties)
    .each()) {
    const kind = taxNumber && isVkn(taxNumber) ? 'organisation' : 'party';
    const marks = { name, email, phone, number: taxNumber, street: address.street };
    yield { kind, id, name, detail: [code, address.city].filter(Boolean).join(' · '), marks };
    for (const contact of contacts) {
      const { title, ...own } = contact;
      if (own.name)
        yield {
          kind: 'contact',
          id: contactId(id, contact),
          name: own.name,
          detail: `${name} · ${title}`,
          marks: own,
        };
    }
  }
  for await (const { _id: id, title, name, email, phone } of ctx.db(Opportunities).each({ partyId: null }))
    yield { kind: 'lead', id, name, detail: title, marks: { name, email, phone } };
}

async function clearCard(tx: Transaction, { kind, id }: PersonKey, alias: string): Promise<void> {
  const nameless = { name: alias, email: null, phone: null };
  if (kind === 'lead') {
    const lead = await tx.db(Opportunities).findById(id);
    if (lead) await storeOpportunity(tx, { ...lead, ...nameless, note: lead.note && ERASED });
    return;
  }
  const party = await tx.db(Parties).findById(id.split('.')[0] ?? id);
  if (!party) return;
  const changes =
    kind === 'contact'
      ? { contacts: party.contacts.filter((contact) => contactId(party._id, contact) !== id) }
      : {
          ...nameless,
          taxNumber: null,
          taxOffice: null,
          address: NO_ADDRESS,
          note: null,
          iban: null,
          contacts: [],
          tags: [],
          archived: true,
        };
  await saveParty(tx, { ...party, ...changes }, {});
}

export const dataPolicy: DataPolicy = {
  cards,
  clearCard,
  rules: [dataRule(Parties, { erasable: ['note'] })],
};
