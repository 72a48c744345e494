import {
  documentsApi,
  itemsApi,
  manualEntriesApi,
  partiesApi,
  recipesApi,
  workOrdersApi,
  type ItemInput,
} from '@ta/contracts';
import { addDays } from '@ta/domain';
import type { Chapter, Sample } from '../sample';

const WALNUT = 'HAM-101';
const HAZELNUT = 'HAM-102';
const RAISIN = 'HAM-103';
const BAG = 'HAM-104';
const MIX = 'YRM-101';
const PACK = 'MAM-101';

const food = { unit: 'KGM', vatRate: '1' } as const;

const ITEMS: ItemInput[] = [
  { ...food, code: WALNUT, name: 'Ceviz İçi', stockClass: 'raw', purchasePrice: '520' },
  { ...food, code: HAZELNUT, name: 'Fındık İçi', stockClass: 'raw', purchasePrice: '680' },
  { ...food, code: RAISIN, name: 'Çekirdeksiz Kuru Üzüm', stockClass: 'raw', purchasePrice: '190' },
  { code: BAG, name: 'Kilitli Poşet 500 g', vatRate: '20', stockClass: 'raw', purchasePrice: '4.5' },
  { ...food, code: MIX, name: 'Kavrulmuş Çerez Harmanı', stockClass: 'semi' },
  {
    ...food,
    code: PACK,
    name: 'Karışık Çerez 500 g',
    unit: 'PA',
    stockClass: 'finished',
    salePrice: '385',
    minimumStock: '40',
  },
];

const BOUGHT: Record<string, string> = { [WALNUT]: '30', [HAZELNUT]: '40', [RAISIN]: '50', [BAG]: '400' };

type IdOf = (code: string) => string;

/** The wholesaler roasts and packs its own nuts. A large order leaves the plan something to make and to buy. */
export const production: Chapter = {
  name: 'production',
  async write(sample) {
    const ids = new Map<string, string>();
    for (const body of ITEMS) ids.set(body.code, (await sample.send(itemsApi.createItem, { body })).id);
    const idOf: IdOf = (code) => ids.get(code) ?? '';
    await writeRecipes(sample, idOf);
    await writeTrade(sample, idOf);
    await writeWorkOrders(sample, idOf);
  },
};

async function writeRecipes(sample: Sample, idOf: IdOf): Promise<void> {
  await sample.send(recipesApi.createRecipe, {
    body: {
      productId: idOf(MIX),
      batch: '20',
      components: [
        { productId: idOf(WALNUT), quantity: '6', scrapRate: '3' },
        { productId: idOf(HAZELNUT), quantity: '8', scrapRate: '5' },
        { productId: idOf(RAISIN), quantity: '6' },
      ],
      labour: '450',
      overhead: '280',
      note: 'Fındık 150 derecede 20 dakika kavrulur, soğuyunca harmanlanır.',
    },
  });
  await sample.send(recipesApi.createRecipe, {
    body: {
      productId: idOf(PACK),
      batch: '50',
      components: [
        { productId: idOf(MIX), quantity: '25' },
        { productId: idOf(BAG), quantity: '50', scrapRate: '2' },
      ],
      labour: '300',
      overhead: '75',
    },
  });
}

async function writeTrade(sample: Sample, idOf: IdOf): Promise<void> {
  const partyNamed = await sample.idsBy(partiesApi.listParties, 'name');
  await sample.send(documentsApi.createDocument, {
    body: {
      type: 'delivery',
      direction: 'purchase',
      partyId: partyNamed('Bin Bereket Bakliyat ve Un (örnek)'),
      date: addDays(sample.today, -3),
      issue: true,
      lines: ITEMS.flatMap(({ code, purchasePrice }) =>
        BOUGHT[code] ? { productId: idOf(code), quantity: BOUGHT[code], unitPrice: purchasePrice ?? '' } : [],
      ),
    },
  });
  await sample.send(documentsApi.createDocument, {
    body: {
      type: 'order',
      direction: 'sale',
      partyId: partyNamed('Kafdağı Marketleri (örnek)'),
      date: sample.today,
      dueDate: addDays(sample.today, 14),
      issue: true,
      lines: [{ productId: idOf(PACK), quantity: '360', unitPrice: '365' }],
    },
  });
}

async function writeWorkOrders(sample: Sample, idOf: IdOf): Promise<void> {
  const rows = [
    { code: MIX, planned: '80', made: '80', daysAgo: 2, labour: '1850', energy: '1150', paid: '3000' },
    { code: PACK, planned: '150', made: '100', daysAgo: 1, labour: '620', energy: '160', paid: '780' },
  ];
  for (const { code, planned, made, daysAgo, labour, energy, paid } of rows) {
    const date = addDays(sample.today, -daysAgo);
    const { id } = await sample.send(workOrdersApi.createWorkOrder, {
      body: { productId: idOf(code), quantity: planned, dueDate: addDays(sample.today, 3) },
    });
    await sample.send(workOrdersApi.recordOutput, {
      params: { id },
      body: { quantity: made, date },
    });
    // What the work really cost, a little over what the recipes absorb.
    await sample.send(manualEntriesApi.createJournalEntry, {
      body: {
        date,
        description: 'Kavurma ve paketleme giderleri',
        lines: [
          { account: '720', debit: labour, description: 'Üretim işçiliği' },
          { account: '730', debit: energy, description: 'Üretimde kullanılan enerji' },
          { account: '102', credit: paid },
        ],
      },
    });
  }
}
