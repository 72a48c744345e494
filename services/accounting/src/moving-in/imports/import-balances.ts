import { openingBalancesImport } from '@ta/contracts';
import { defineImporter, invalidField } from '@ta/service-kit';
import { openMovingIn } from '../moving-in.model';
import { netOfRow, worthOf } from './amounts';
import { usualDirection } from './find-party';
import { CHUNK_ROWS, findStated, prepare, restate, verdictOn, writeDebts } from './opening-work';
import { accountBySide, accountOf, directionNamed } from './which-balance';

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
        const usual = usualDirection(party);
        const direction = usual ?? directionNamed(row.role);
        // A list of suppliers alone usually shows what is owed to them without a sign.
        if (direction === 'out' && net > 0n && (row.debit ?? row.credit ?? row.side) === undefined)
          throw invalidField(
            'balance',
            'Bu cari tedarikçi. Siz borçluysanız tutarı eksi yazın; o borçluysa B/A sütununa B yazın',
          );

        const worth = await worthOf(reader, date, net, row);
        const identityOn = (account: string): string[] => [party.id, worth.currency, account];
        const earlier = await findStated(
          reader,
          'balance',
          [accountOf('in'), accountOf('out')].map(identityOn),
        );
        const account = direction ? accountOf(direction) : accountBySide(net, earlier);
        const dueDate = row.dueDate ?? date;
        // A card that was turned from customer to supplier takes its balance along.
        const moved = usual ? earlier[0] : undefined;
        const change = restate(
          { ...worth, kind: 'balance', identity: identityOn(account), party, account, dueDate },
          earlier,
          moved,
        );
        return verdictOn(change, 'party');
      };
    },
  };
});
