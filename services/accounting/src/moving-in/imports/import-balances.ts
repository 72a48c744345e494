import { openingBalancesImport } from '@ta/contracts';
import { defineImporter, invalidField } from '@ta/service-kit';
import { SETTLING } from '../../payments/payment-rules';
import { openMovingIn } from '../moving-in.model';
import { netOfRow, worthOf } from './amounts';
import { usualDirection } from './find-party';
import { CHUNK_ROWS, prepare, restate, verdictOn, writeDebts } from './opening-work';

export const balancesImporter = defineImporter(openingBalancesImport, async (ctx) => {
  const findParty = await prepare(ctx);
  return {
    chunkRows: CHUNK_ROWS,
    write: writeDebts,

    async plan(reader) {
      const { date } = await openMovingIn(reader);
      return async (row) => {
        const party = findParty(row);
        const net = netOfRow(row);
        if (!['debit', 'credit', 'balance'].some((column) => column in row))
          throw invalidField(
            'balance',
            'Dosyada borç, alacak ya da bakiye sütunu bulunamadı; sütunu eşleyin',
          );
        if (net === null) return { label: party.name, outcome: 'unchanged' };
        const direction = usualDirection(party) ?? (net < 0n ? 'out' : 'in');
        // A list of suppliers alone usually shows what is owed to them without a sign.
        if (direction === 'out' && net > 0n && (row.debit ?? row.credit ?? row.side) === undefined)
          throw invalidField(
            'balance',
            'Bu cari tedarikçi. Siz borçluysanız tutarı eksi yazın; o borçluysa B/A sütununa B yazın',
          );

        const worth = await worthOf(reader, date, net, row);
        const change = await restate(reader, {
          ...worth,
          kind: 'balance',
          identity: [party.id, worth.currency],
          party,
          account: SETTLING[direction].accounts[0],
          dueDate: row.dueDate ?? date,
        });
        return verdictOn(change, 'party');
      };
    },
  };
});
