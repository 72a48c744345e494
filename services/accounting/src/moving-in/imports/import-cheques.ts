import { ChequeKind, openingChequesImport, PaymentDirection, type ImportRow } from '@ta/contracts';
import { money, unitPrice } from '@ta/domain';
import { defineImporter, invalidField } from '@ta/service-kit';
import { checkNotEntered } from '../../cheques/add-cheque';
import { Cheques } from '../../cheques/cheque.model';
import { SETTLING } from '../../payments/payment-rules';
import { OpeningItems, openMovingIn } from '../moving-in.model';
import { postCheque, reverseCheque, whyFixed, type Paper } from '../post-cheques';
import { looseKey, usualDirection, type KnownParty } from './find-party';
import { CHUNK_ROWS, findStated, prepare, restate, verdictOn, type Restated } from './opening-work';

type Row = ImportRow<typeof openingChequesImport.fields>;

function paperOf({ type = 'cheque', number, bank }: Row, party: KnownParty): Paper {
  const [kind, way] = type.split(' ');
  const direction = PaymentDirection.safeParse(way).data ?? usualDirection(party);
  if (!direction)
    throw invalidField(
      'type',
      'Bu cari hem müşteri hem tedarikçi; "Alınan çek" ya da "Verilen çek" gibi yazın',
    );
  if (kind === 'cheque' && !bank)
    throw invalidField('bank', 'Çekin bankasını yazın; senetse Tür sütununda belirtin');
  return { kind: ChequeKind.parse(kind), direction, number, bank: bank ?? null };
}

export const chequesImporter = defineImporter(openingChequesImport, async (ctx) => {
  const findParty = await prepare(ctx);
  return {
    chunkRows: CHUNK_ROWS,

    async plan(reader) {
      await openMovingIn(reader);
      return async (row) => {
        const party = findParty(row);
        const paper = paperOf(row, party);
        const { kind, direction, number, bank } = paper;
        const amount = (direction === 'in' ? 1n : -1n) * money.parse(row.amount);
        // Excel drops the zeros in front of a serial number, so a mended file may have lost them.
        const serial = looseKey(number).replace(/^0+/, '');
        const identity = [kind, direction, serial, looseKey(bank ?? ''), direction === 'in' ? party.id : ''];
        const earlier = await findStated(reader, 'cheque', [identity]);
        const change = restate(
          {
            kind: 'cheque',
            identity,
            party,
            number,
            account: SETTLING[direction].accounts[0],
            dueDate: row.dueDate,
            currency: 'TRY',
            amount,
            lira: amount,
            rate: unitPrice.one,
          },
          earlier,
        );

        const verdict = verdictOn({ ...change, paper }, 'number');
        if (verdict.outcome === 'created') await checkNotEntered(reader, { ...paper, partyId: party.id });
        if (verdict.outcome === 'updated' && change.before?.paper) {
          const why = whyFixed(await reader.db(Cheques).get(change.before.paper.id, 'Çek ya da senet'));
          if (why) throw invalidField('number', why);
        }
        return verdict;
      };
    },

    async write(tx, changes: (Restated & { paper: Paper })[]) {
      const { date } = await openMovingIn(tx);
      for (const { before, after, paper } of changes) {
        if (before) await reverseCheque(tx, date, before);
        await postCheque(tx, date, after, paper);
      }
      await tx.db(OpeningItems).saveAll(changes.map(({ after }) => after));
    },
  };
});
