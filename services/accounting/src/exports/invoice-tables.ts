import {
  Direction,
  DOCUMENT_NAMES,
  periodInWords,
  type BookedDocument,
  type ReportRow,
  type ReportTable,
} from '@ta/contracts';
import { money, sumBy, type BusinessDate } from '@ta/domain';
import { checkTableSize, type Context } from '@ta/service-kit';
import { bookedDocuments } from '../reconciliation/booked-documents';
import { column } from '../reports/table-parts';

const TITLES: Record<Direction, string> = { sale: 'Satış faturaları', purchase: 'Alış faturaları' };
const FIGURES = ['net', 'vat', 'withheld', 'payable'] as const;

/** A document entering the books, or leaving them by its cancellation. */
interface Booking {
  document: BookedDocument;
  date: BusinessDate;
  isCancellation: boolean;
}

/** One list for each direction. Returns and cancellations are negative, so the totals are those of the books. */
export async function invoiceTables(
  ctx: Context,
  period: { from: BusinessDate; to: BusinessDate },
): Promise<ReportTable[]> {
  const bookings: Booking[] = [];
  for await (const document of bookedDocuments(ctx, period)) {
    for (const [index, date] of [document.postedOn, document.cancelledOn].entries()) {
      if (date && date >= period.from && date <= period.to)
        bookings.push({ document, date, isCancellation: index > 0 });
    }
    checkTableSize(bookings.length);
  }
  bookings.sort((a, b) => a.date.localeCompare(b.date));

  return Direction.options.map((direction) => {
    const own = bookings.filter(({ document }) => document.direction === direction);
    const totals = FIGURES.map((name) => money.format(sumBy(own, (booking) => signed(booking, name))));
    const texts = ['Tür', 'Numara', 'Karşı taraf no', 'Cari', 'VKN/TCKN'];
    return {
      title: TITLES[direction],
      subtitle: periodInWords(period),
      columns: [
        column('Kayıt tarihi', 'date'),
        column('Belge tarihi', 'date'),
        ...texts.map((header) => column(header, 'text')),
        ...['Matrah', 'KDV', 'Tevkifat', 'Toplam'].map((header) => column(header)),
      ],
      rows: [
        ...own.map(rowOf),
        { look: 'total', cells: [null, null, 'Toplam', null, null, null, null, ...totals] },
      ],
      notes: ['Tutarlar TL karşılığıdır. İadeler ve iptaller eksi gösterilmiştir.'],
    };
  });
}

function signed({ document, isCancellation }: Booking, name: (typeof FIGURES)[number]): bigint {
  return money.parse(document[name]) * ((document.type === 'return') === isCancellation ? 1n : -1n);
}

function rowOf(booking: Booking): ReportRow {
  const { type, direction, date, number, supplierNumber, partyName, taxNumber } = booking.document;
  const kind = `${DOCUMENT_NAMES[type][direction]}${booking.isCancellation ? ' iptali' : ''}`;
  const figures = FIGURES.map((name) => money.format(signed(booking, name)));
  return { cells: [booking.date, date, kind, number, supplierNumber, partyName, taxNumber, ...figures] };
}
