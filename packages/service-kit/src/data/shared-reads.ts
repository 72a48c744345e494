import { setImmediate as nextTurn } from 'node:timers/promises';
import { DirectLookup, type Lookup, type Part, type Stored } from './lookup';
import { storedCopy } from './stored-copy';

interface Gathering {
  ids: Set<string>;
  readers: number;
  found: Promise<Stored[]>;
}

/**
 * Requests that ask the same table in one turn of the event loop share a query. Nothing is cached: a read joins
 * only a query that has not been sent, so it sees every write that had committed when it asked.
 */
export class SharedReads {
  private readonly gatherings = new Map<string, Gathering>();

  of(part: Part): Lookup {
    const direct = new DirectLookup(part);
    const key = `${part.table.collection.collectionName} ${part.companyId}`;
    return {
      byIds: async (ids) => {
        if (ids.length === 0) return [];
        const gathering = this.join(key, (all) => direct.byIds(all));
        for (const id of ids) gathering.ids.add(id);
        const found = await gathering.found;
        if (gathering.readers === 1) return found;
        const own = new Set(ids);
        return storedCopy(found.filter(({ _id }) => own.has(_id)));
      },
      few: async (where) => {
        const gathering = this.join(`${key} ${JSON.stringify(where)}`, () => direct.few(where));
        const found = await gathering.found;
        return gathering.readers === 1 ? found : storedCopy(found);
      },
    };
  }

  private join(key: string, read: (ids: string[]) => Promise<Stored[]>): Gathering {
    let gathering = this.gatherings.get(key);
    if (!gathering) {
      const ids = new Set<string>();
      const found = nextTurn().then(() => {
        this.gatherings.delete(key);
        return read([...ids]);
      });
      gathering = { ids, readers: 0, found };
      this.gatherings.set(key, gathering);
    }
    gathering.readers += 1;
    return gathering;
  }
}
