import {
  documentsApi,
  FREIGHT_ACCOUNT,
  itemsApi,
  partiesApi,
  type Direction,
  type DocumentInput,
  type DocumentLineInput,
  type DocumentType,
  type TradeDocument,
} from '@ta/contracts';
import { addDays } from '@ta/domain';
import type { Chapter, Sample } from '../sample';
import { GOODS } from './catalogue';
import { CUSTOMERS, SUPPLIERS, taxNumberOf } from './parties';

type Counts = Record<string, number>;
/** Its `lines` come after the others. */
type Extra = Partial<DocumentInput>;

/** Writes one side of trade. It never reads back, so a resumed run makes the very same requests. */
interface Desk {
  /** `party` is how the party's name begins, and `counts` are quantities by stock code. */
  write(
    type: DocumentType,
    party: string,
    daysAgo: number,
    counts: Counts,
    extra?: Extra,
  ): Promise<TradeDocument>;
  /** Takes the given quantities from the sources' lines; all of every line unless given. */
  follow(
    type: DocumentType,
    sources: TradeDocument[],
    daysAgo: number,
    counts?: Counts,
    extra?: Extra,
  ): Promise<TradeDocument>;
}

async function openDesks(sample: Sample): Promise<Record<Direction, Desk>> {
  const partyNamed = await sample.idsBy(partiesApi.listParties, 'name');
  const itemCoded = await sample.idsBy(itemsApi.listItems, 'code');

  function deskOf(direction: Direction): Desk {
    const issue = (
      type: DocumentType,
      partyId: string,
      daysAgo: number,
      lines: DocumentLineInput[],
      extra?: Extra,
    ): Promise<TradeDocument> =>
      sample.send(documentsApi.createDocument, {
        body: {
          type,
          direction,
          partyId,
          date: addDays(sample.today, -daysAgo),
          issue: true,
          ...extra,
          lines: [...lines, ...(extra?.lines ?? [])],
        },
      });
    return {
      write(type, party, daysAgo, counts, extra) {
        const name = [...CUSTOMERS, ...SUPPLIERS].find((firm) => firm.name.startsWith(party))?.name ?? party;
        const lines = GOODS.filter(({ code }) => code in counts).map(({ code, price, cost }) => ({
          productId: itemCoded(code),
          quantity: String(counts[code]),
          unitPrice: String(direction === 'sale' ? price : cost),
        }));
        return issue(type, partyNamed(name), daysAgo, lines, extra);
      },
      follow(type, sources, daysAgo, counts, extra) {
        const lines = sources.flatMap(({ id, lines: earlier }) =>
          earlier.flatMap(({ code, quantity }, line) => {
            const taken = counts ? counts[code] : quantity;
            return taken ? { source: { documentId: id, line }, quantity: String(taken) } : [];
          }),
        );
        return issue(type, sources[0]?.partyId ?? '', daysAgo, lines, extra);
      },
    };
  }
  return { sale: deskOf('sale'), purchase: deskOf('purchase') };
}

const [RICE, BULGUR, LENTILS, DETERGENT, BLEACH] = [
  'BKL-101',
  'BKL-102',
  'BKL-103',
  'TMZ-101',
  'TMZ-102',
] as const;

const BY_CARRIER = {
  time: '09:30',
  postalCode: '34400',
  carrierName: 'Uçan Sandık Kargo (örnek)',
  carrierTaxNumber: taxNumberOf(200),
};

/** These receipts bring in more than the sales below take out. */
async function buy(desk: Desk): Promise<void> {
  const quote = await desk.write('quote', 'Bin Bereket', 24, { [RICE]: 80, [BULGUR]: 60, [LENTILS]: 40 });
  const order = await desk.follow('order', [quote], 22);
  const first = await desk.follow('delivery', [order], 20, { [RICE]: 50, [BULGUR]: 60 });
  const second = await desk.follow('delivery', [order], 17, { [RICE]: 30, [LENTILS]: 40 });
  const invoice = await desk.follow('invoice', [first, second], 15, undefined, {
    supplierNumber: `BBU${first.date.slice(0, 4)}000920417`,
    lines: [{ account: FREIGHT_ACCOUNT, description: 'Nakliye', quantity: '1', unitPrice: '1250' }],
  });
  await desk.follow('return', [invoice], 13, { [BULGUR]: 5 }, { note: 'Beş paket nemli çıktı.' });

  const waiting = await desk.write('order', 'Sihirli Köpük', 6, { [DETERGENT]: 60, [BLEACH]: 80 });
  await desk.follow(
    'delivery',
    [waiting],
    3,
    { [DETERGENT]: 30, [BLEACH]: 40 },
    { supplierNumber: 'SKK-İ-8841' },
  );
  await desk.write(
    'invoice',
    'Kırk Bohça',
    4,
    {},
    {
      supplierNumber: 'KBA-H-1093',
      lines: [
        { account: '760', description: 'Ürün kataloğu baskısı', quantity: '500', unitPrice: '9' },
        {
          account: '760',
          description: 'Fuar standı nakliyesi',
          quantity: '1',
          unitPrice: '6000',
          withholdingCode: '624',
        },
      ],
    },
  );
}

/** Invoices are dated today, since their series has already got that far. */
async function sell(sample: Sample, desk: Desk): Promise<void> {
  const lost = await desk.write('quote', 'Zümrüdüanka', 19, { [RICE]: 200, [LENTILS]: 120 });
  await sample.send(documentsApi.rejectDocument, { params: { id: lost.id } });
  const won = await desk.write('quote', 'Kırk Kazan', 16, { [RICE]: 40, [BULGUR]: 30 });
  const order = await desk.follow('order', [won], 14);

  const short = await desk.write('order', 'Evvel Zaman', 12, { [RICE]: 10, [LENTILS]: 20 });
  await desk.follow('delivery', [short], 10, { [RICE]: 10, [LENTILS]: 12 });
  await sample.send(documentsApi.closeDocument, { params: { id: short.id } });

  const first = await desk.follow('delivery', [order], 6, { [RICE]: 25, [BULGUR]: 30 });
  const second = await desk.follow(
    'delivery',
    [order],
    2,
    { [RICE]: 15 },
    { eDocument: { shipment: BY_CARRIER } },
  );
  const invoice = await desk.follow('invoice', [first, second], 0, undefined, {
    payment: { method: 'bank', amount: '10000.00' },
  });
  await desk.follow('return', [invoice], 0, { [RICE]: 2 }, { note: 'İki paketin ambalajı yırtık.' });
  await desk.write(
    'return',
    'Evvel Zaman',
    0,
    { [LENTILS]: 1 },
    { note: 'Eski programdan kesilmiş satışın iadesi.' },
  );

  const open = await desk.write('order', 'Billur Köşk', 2, { [DETERGENT]: 24, [BLEACH]: 36 });
  await desk.follow('delivery', [open], 1, { [DETERGENT]: 12, [BLEACH]: 12 });
  const mistake = await desk.write('invoice', 'Açıl Susam', 0, { [LENTILS]: 6 });
  await sample.send(documentsApi.cancelDocument, {
    params: { id: mistake.id },
    body: { reason: 'Yanlış cariye kesildi', date: sample.today },
  });

  await desk.write(
    'quote',
    'Kafdağı',
    1,
    { [RICE]: 150, [BULGUR]: 100, [LENTILS]: 100 },
    { discount: '2500.00' },
  );
  await desk.write(
    'quote',
    'Billur Köşk',
    0,
    {},
    {
      currency: 'EUR',
      exchangeRate: '50.25',
      note: 'Sezon boyunca geçerli avro fiyatıdır.',
      lines: [
        {
          productId: open.lines[0]?.productId,
          quantity: '40',
          unit: 'CT',
          unitFactor: '4',
          unitPrice: '18.50',
        },
      ],
    },
  );
}

/** Every type of document in both directions, some finished and some still waiting, over the last few weeks. */
export const documents: Chapter = {
  name: 'documents',
  async write(sample) {
    const desks = await openDesks(sample);
    await buy(desks.purchase);
    await sell(sample, desks.sale);
  },
};
