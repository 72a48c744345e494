import { openInvoicesImport, type ImportRow } from '@ta/contracts';
import { abs, addDays, formatDate, sortKey, type Money } from '@ta/domain';
import { defineImporter, invalidField } from '@ta/service-kit';
import { ACCOUNT } from '../../chart/codes';
import { openMovingIn } from '../moving-in.model';
import { worthOf } from './amounts';
import { usualDirection, type KnownParty } from './find-party';
import { CHUNK_ROWS, findStated, prepare, restate, verdictOn, writeDebts } from './opening-work';

type Row = ImportRow<typeof openInvoicesImport.fields>;
type InvoiceType = NonNullable<Row['type']>;

const POSTED_TO: Record<InvoiceType, { account: string; sign: bigint }> = {
  sale: { account: ACCOUNT.receivables, sign: 1n },
  'sale-return': { account: ACCOUNT.receivables, sign: -1n },
  purchase: { account: ACCOUNT.payables, sign: -1n },
  'purchase-return': { account: ACCOUNT.payables, sign: 1n },
};

function typeOf({ type }: Row, party: KnownParty): InvoiceType {
  const direction = usualDirection(party);
  if (!type && !direction)
    throw invalidField('type', 'Bu cari hem müşteri hem tedarikçi; Satış ya da Alış yazın');
  return type ?? (direction === 'in' ? 'sale' : 'purchase');
}

/** Unsigned. A minus is taken only where it says what the type already does. */
function openOf({ open, total, paid }: Row, type: InvoiceType, listsOpen: boolean): Money {
  // Lists leave a paid invoice's rest blank, and Excel's accounting format writes its zero as a dash.
  if (listsOpen && open === undefined && paid === undefined)
    throw invalidField('open', 'Kalan tutarı yazın; fatura ödendiyse 0 yazın');
  const [path, figure] = open === undefined ? ['total', total] : ['open', open];
  if (figure === undefined) throw invalidField('open', 'Kalan tutarı ya da fatura tutarını yazın');
  if (figure < 0n && !type.endsWith('return'))
    throw invalidField(
      path,
      'Tutar eksi olamaz. Bu bir iadeyse Tür sütununa Satış iadesi ya da Alış iadesi yazın',
    );
  const left = abs(figure) - (open === undefined ? abs(paid ?? 0n) : 0n);
  if (left < 0n) throw invalidField('paid', 'Ödenen, fatura tutarından fazla');
  return left;
}

export const invoicesImporter = defineImporter(openInvoicesImport, async (ctx) => {
  const findParty = await prepare(ctx);
  let listsOpen = false;
  return {
    chunkRows: CHUNK_ROWS,
    write: writeDebts,

    survey(rows) {
      listsOpen = rows.some(({ open }) => open !== undefined);
      return Promise.resolve({});
    },

    async plan(reader) {
      const { date } = await openMovingIn(reader);
      return async (row) => {
        const { number, issuedOn } = row;
        const party = findParty(row);
        if (issuedOn && issuedOn > date)
          throw invalidField(
            'issuedOn',
            `Devir tarihinden (${formatDate(date)}) sonraki faturalar, fatura olarak girilir`,
          );
        const dueDate = row.dueDate ?? (issuedOn ? addDays(issuedOn, party.paymentTermDays) : date);
        if (issuedOn && dueDate < issuedOn)
          throw invalidField('dueDate', 'Vade, fatura tarihinden önce olamaz');

        const type = typeOf(row, party);
        const { account, sign } = POSTED_TO[type];
        // Each side numbers its own invoices, so a sale and a purchase may share a number.
        const identityAs = (each: string): string[] => [party.id, sortKey(number), each];
        const earlier = await findStated(reader, 'invoice', Object.keys(POSTED_TO).map(identityAs));
        const change = restate(
          {
            ...(await worthOf(reader, date, sign * openOf(row, type, listsOpen), row)),
            kind: 'invoice',
            identity: identityAs(type),
            party,
            number,
            issuedOn,
            account,
            dueDate,
          },
          earlier,
        );
        return verdictOn(change, 'number');
      };
    },
  };
});
