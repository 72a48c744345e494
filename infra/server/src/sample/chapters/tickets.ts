import {
  assigneesApi,
  partiesApi,
  ticketsApi,
  type Priority,
  type SampleTicket,
  type TicketCategory,
  type TicketStatus,
} from '@ta/contracts';
import type { Chapter } from '../sample';
import { CUSTOMERS } from './parties';

const HOUR = 60;

type Matter = [
  category: TicketCategory,
  priority: Priority,
  subject: string,
  description: string,
  reply: string,
];

const MATTERS: Matter[] = [
  [
    'delivery',
    'high',
    'Siparişte iki koli eksik',
    'İrsaliyede on koli yazıyor, sekiz koli teslim edildi.',
    'Eksik kolileri ilk sevkiyatla gönderiyoruz.',
  ],
  [
    'billing',
    'normal',
    'Faturada iskonto görünmüyor',
    'Konuştuğumuz iskonto son faturaya yansımamış.',
    'Faturayı inceliyoruz; fark için size döneceğiz.',
  ],
  [
    'product',
    'urgent',
    'Ambalajı hasarlı ürün',
    'Üç çuval yırtık geldi, kullanamıyoruz.',
    'Çuvalların fotoğrafını iletir misiniz? Hemen değiştirelim.',
  ],
  [
    'question',
    'low',
    'Güncel fiyat listesi',
    'Yeni fiyat listenizi rica ediyoruz.',
    'Satış temsilciniz listeyi bugün iletecek.',
  ],
  [
    'delivery',
    'normal',
    'Teslimat saati değişikliği',
    'Öğle servisinde mal kabul edemiyoruz.',
    'Teslimatınızı sabah rotasına alıyoruz.',
  ],
  [
    'return',
    'normal',
    'Yanlış gelen ürünün iadesi',
    'Sipariş ettiğimizden farklı boy gelmiş.',
    'Aracımız ürünü yarın teslim alacak.',
  ],
];

/** Hours: since it was opened, and from then to its reply and to its last status. */
type History = [ago: number, reply?: number, end?: [hours: number, status: TicketStatus]];

const HISTORIES: History[] = [
  [1290, 2, [19, 'resolved']],
  [1220, 11, [50, 'resolved']],
  [1090, 0.5, [6, 'resolved']],
  [930, 20, [26, 'resolved']],
  [880, 3, [22, 'resolved']],
  [770, 5, [90, 'resolved']],
  [700, 6, [30, 'resolved']],
  [610, 2, [28, 'resolved']],
  [450, 0.75, [5, 'resolved']],
  [400, 4, [8, 'resolved']],
  [290, 1.5, [18, 'resolved']],
  [215, 3, [27, 'resolved']],
  [30, 2],
  [22, 5],
  [6, 0.5, [0.5, 'waiting']],
  [3],
  [1],
];

function stepsOf([, reply, end]: History, text: string): SampleTicket['steps'] {
  if (reply === undefined) return [];
  const last = end
    ? { after: end[0] * HOUR, status: end[1] }
    : {
        after: (reply + 1) * HOUR,
        message: { kind: 'note', text: 'İlgili ekibe soruldu, dönüş bekleniyor.' } as const,
      };
  return [{ after: reply * HOUR, message: { kind: 'reply', text } }, last];
}

export const tickets: Chapter = {
  name: 'tickets',
  async write(sample) {
    const partyId = await sample.idsBy(partiesApi.listParties, 'name');
    const { items: people } = await sample.send(assigneesApi.listAssignees, { query: { for: 'support' } });
    const written = HISTORIES.flatMap((history, index): SampleTicket[] => {
      const [matter, customer] = [MATTERS[index % MATTERS.length], CUSTOMERS[index % 7]];
      if (!matter || !customer) return [];
      const [category, priority, subject, description, reply] = matter;
      const assigneeId = history === HISTORIES.at(-1) ? null : people[index % people.length]?.id;
      const ticket = {
        partyId: partyId(customer.name),
        category,
        priority,
        subject,
        description,
        assigneeId,
      };
      return [{ ticket, minutesAgo: history[0] * HOUR, steps: stepsOf(history, reply) }];
    });
    await sample.sendInternal(ticketsApi.addSampleTickets, { body: { tickets: written } });
  },
};
