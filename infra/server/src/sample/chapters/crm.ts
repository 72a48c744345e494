import {
  activitiesApi,
  documentsApi,
  itemsApi,
  opportunitiesApi,
  partiesApi,
  type ActivityKind,
  type PartyChanges,
  type Stage,
} from '@ta/contracts';
import { addDays, isTurkishIban } from '@ta/domain';
import type { Chapter, Sample } from '../sample';
import { GOODS } from './catalogue';
import { CUSTOMERS, SUPPLIERS, type Customer, type Range } from './parties';
import { segmentOf } from './price-lists';

/** Days count from today. A follow-up more than a week back has been made. */
type Talk = [kind: ActivityKind, day: number, text: string, followUpDay?: number];

interface Deal {
  title: string;
  /** A customer, or else a lead. */
  name: string;
  amount: number;
  stage: Stage;
  talks: Talk[];
  lostReason?: string;
}

const deal = (stage: Stage, name: string, title: string, amount: number, ...talks: Talk[]): Deal => ({
  stage,
  name: `${name} (örnek)`,
  title,
  amount,
  talks,
});

const DEALS: Deal[] = [
  deal('new', 'Gümüş Tepsi Yemekhanesi', 'Aylık bakliyat alımı', 85_000, [
    'call',
    -1,
    'Günde 600 kişilik yemek çıkarıyorlar. Fiyat listesi istendi.',
    1,
  ]),
  deal('new', 'Peri Bacası Kahve Durağı', 'Bardak ve ambalaj', 24_000, [
    'email',
    -2,
    'İki şube için karton bardak fiyatı soruldu; aranacak.',
    0,
  ]),
  deal('new', 'Uçan Halı Kafe', 'İkinci şube açılışı', 32_000),
  deal(
    'contacted',
    'Yedi Cüceler Anaokulu',
    'Dönemlik temizlik ürünleri',
    46_500,
    ['call', -12, 'İdari işlerle tanışıldı, ziyaret için gün alındı.', -8],
    ['visit', -8, 'Numune bırakıldı. Deneme sonucu sorulacak.', -2],
  ),
  deal('contacted', 'Zümrüdüanka Süpermarket', 'İçecek reyonu', 120_000, [
    'visit',
    -4,
    'Raf planı görüldü. Çay ve limonata için yer açabilirler.',
    4,
  ]),
  deal(
    'quoted',
    'Billur Köşk Otel',
    'Yıllık temizlik tedariki',
    210_000,
    ['visit', -15, 'Kat hizmetleriyle aylık tüketim çıkarıldı.', -10],
    ['email', -5, 'Ürün listesi geldi. Teklif gönderilince satın alma aranacak.', 0],
  ),
  deal('quoted', 'Açıl Susam Fırını', 'Un ve bakliyatta sabit fiyat', 96_000, [
    'call',
    -3,
    'Üç ay sabit fiyat istiyorlar. Ortaklar görüşüp dönecek.',
    6,
  ]),
  deal(
    'negotiating',
    'Kafdağı Marketleri',
    'Üç yeni şubenin ilk dolumu',
    340_000,
    ['visit', -9, 'Fiyatta anlaşıldı, vade konuşuluyor.'],
    ['call', -2, '45 gün vade istiyorlar; 30 gün ve ek iskonto önerildi.', 2],
  ),
  deal('negotiating', 'Yedi Deniz Balık Evi', 'Paket servis ambalajı', 38_000, [
    'call',
    -6,
    'Rakip fiyatı paylaşıldı; son fiyatımız bildirilecek.',
    -1,
  ]),
  deal('won', 'Kırk Kazan Toplu Yemek', 'Yeni mutfağın kuru gıdası', 275_000, [
    'visit',
    -11,
    'Anlaşma sağlandı. Sevkiyat haftada iki gün yapılacak.',
  ]),
  deal('won', 'Masal Diyarı Okul Kantini', 'Dönemlik içecek', 54_000),
  {
    ...deal('lost', 'Devler Sofrası Düğün Salonu', 'Sezonluk sarf malzemesi', 72_000, [
      'note',
      -7,
      'Gelecek sezon öncesinde yeniden aranacak.',
      60,
    ]),
    lostReason: '90 gün vade istendi',
  },
];

/** What the quoted deals are for. */
const QUOTED_RANGES: Record<string, Range> = {
  'Yıllık temizlik tedariki': 'cleaning',
  'Un ve bakliyatta sabit fiyat': 'staples',
};

/** Passes the check digits, at a bank whose code is all zeros. */
function ibanOf(serial: number): string | undefined {
  const account = String(serial).padStart(22, '0');
  return Array.from({ length: 97 }, (_, index) => `TR${String(index + 2).padStart(2, '0')}${account}`).find(
    isTurkishIban,
  );
}

function contactsOf(serial: number, ...titles: string[]): PartyChanges['contacts'] {
  return titles.map((title, index) => ({
    title,
    phone: `0212 000 0${index + 1} ${String(serial).padStart(2, '0')}`,
    email: `cari${serial}.${index + 1}@example.com`,
  }));
}

function termsOf(customer: Customer, serial: number): PartyChanges {
  const { size, termDays, unpaidDays } = customer;
  return {
    tags: [segmentOf(customer), ...(size > 2 ? ['Öncelikli'] : []), ...(unpaidDays ? ['Riskli'] : [])],
    contacts: contactsOf(serial, ...(size > 1 ? ['Satın alma', 'Muhasebe'] : ['İşletme sorumlusu'])),
    creditLimit: termDays === 0 ? null : String(unpaidDays ? 50_000 : size * 150_000),
  };
}

async function record(
  sample: Sample,
  subject: { partyId: string } | { opportunityId: string },
  [kind, day, text, followUpDay]: Talk,
): Promise<void> {
  const followUpDate = followUpDay === undefined ? null : addDays(sample.today, followUpDay);
  const { id } = await sample.send(activitiesApi.createActivity, {
    body: { ...subject, kind, text, date: addDays(sample.today, day), followUpDate },
  });
  if ((followUpDay ?? 0) < -7)
    await sample.send(activitiesApi.updateActivity, { params: { id }, body: { done: true } });
}

/** It sets credit limits, so it follows the chapters that sell. */
export const crm: Chapter = {
  name: 'crm',
  async write(sample) {
    const partyId = await sample.idsBy(partiesApi.listParties, 'name');
    const productId = await sample.idsBy(itemsApi.listItems, 'code');
    for (const [index, party] of [...CUSTOMERS, ...SUPPLIERS].entries()) {
      const [id, serial] = [partyId(party.name), index + 1];
      const body =
        'series' in party
          ? { iban: ibanOf(serial), contacts: contactsOf(serial, 'Bölge satış', 'Sevkiyat') }
          : termsOf(party, serial);
      await sample.send(partiesApi.updateParty, { params: { id }, body });
      if ('unpaidDays' in party && party.unpaidDays)
        await record(sample, { partyId: id }, [
          'call',
          -6,
          'Geciken bakiye hatırlatıldı; muhasebe ödeme günü bildirecek.',
          party.unpaidDays > 100 ? -3 : 3,
        ]);
    }

    for (const [index, { title, name, amount, stage, talks, lostReason }] of DEALS.entries()) {
      const whose = CUSTOMERS.some((customer) => customer.name === name)
        ? { partyId: partyId(name) }
        : {
            lead: {
              name,
              phone: `0216 000 00 ${String(index + 1).padStart(2, '0')}`,
              email: `aday${index + 1}@example.com`,
            },
          };
      const { id } = await sample.send(opportunitiesApi.createOpportunity, {
        body: { title, amount: String(amount), ...whose },
      });
      for (const talk of talks) await record(sample, { opportunityId: id }, talk);
      const goods = GOODS.filter(({ range }) => range === QUOTED_RANGES[title]);
      if (goods.length > 0) {
        const lines = goods.map(({ code, price }) => ({
          productId: productId(code),
          quantity: String(Math.round(amount / goods.length / price)),
          unitPrice: String(price),
        }));
        const quote = await sample.send(documentsApi.createDocument, {
          body: {
            type: 'quote',
            direction: 'sale',
            partyId: partyId(name),
            date: sample.today,
            issue: true,
            lines,
          },
        });
        await sample.send(opportunitiesApi.linkQuote, { params: { id }, body: { quoteId: quote.id } });
      }
      if (stage !== 'new')
        await sample.send(opportunitiesApi.moveOpportunity, { params: { id }, body: { stage, lostReason } });
    }
  },
};
