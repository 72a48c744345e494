import type { Migration } from '@ta/service-kit';
import { nameKeyOf } from './parties/name-key';

const addTradeTerms: Migration = {
  version: 2,
  async up(db): Promise<void> {
    const parties = db.collection<{ _id: string; name: string }>('parties');
    const blank = {
      iban: null,
      contacts: [],
      tags: [],
      creditLimit: null,
      priceListId: null,
      archived: false,
    };
    for await (const { _id, name } of parties.find({ nameKey: { $exists: false } })) {
      await parties.updateOne({ _id }, { $set: { ...blank, nameKey: nameKeyOf(name) } });
    }
  },
};

export const migrations: Migration[] = [addTradeTerms];
