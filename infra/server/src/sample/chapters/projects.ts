import {
  assigneesApi,
  documentsApi,
  expensesApi,
  moneyAccountsApi,
  partiesApi,
  projectsApi,
  tasksApi,
  type Priority,
  type TaskStatus,
} from '@ta/contracts';
import { addDays } from '@ta/domain';
import type { Chapter, Sample } from '../sample';
import { SUPPLIERS } from './parties';

/** Days count from today. */
interface Work {
  title: string;
  status: TaskStatus;
  days: [start: number, due: number];
  priority?: Priority;
  party?: string;
  /** The first half are done. */
  steps?: string[];
  comment?: string;
}

const OPENING: Work[] = [
  { title: 'Şubelerin raf planlarını çıkar', status: 'done', days: [-28, -19] },
  { title: 'İlk dolum listesini hazırla', status: 'done', days: [-20, -10] },
  { title: 'Teşhir stantlarını teslim al', status: 'review', days: [-12, -1], priority: 'high' },
  {
    title: 'Sevkiyat planını şubelerle netleştir',
    status: 'doing',
    days: [-5, 6],
    priority: 'high',
    steps: ['Mal kabul saatlerini öğren', 'Palet sayısını hesapla', 'Araçları ayır', 'Planı şubelere gönder'],
    comment: 'Ümraniye şubesi yalnızca 07.00 ile 10.00 arasında mal kabul ediyor.',
  },
  { title: 'Açılış haftası tadım etkinliği', status: 'todo', days: [16, 24] },
];

const DAILY: Work[] = [
  {
    title: 'Geciken bakiye için ödeme planı iste',
    status: 'todo',
    days: [-6, -2],
    priority: 'urgent',
    party: 'Kalbur Saman Market',
  },
  { title: 'Dağıtım kamyonetinin bakımını yaptır', status: 'todo', days: [3, 9], priority: 'low' },
  {
    title: 'Son kullanma tarihi yaklaşanları ayır',
    status: 'doing',
    days: [-1, 2],
    steps: ['Bakliyat rafı', 'İçecek rafı'],
  },
  {
    title: 'Yıllık sözleşme taslağını gönder',
    status: 'todo',
    days: [-2, 0],
    priority: 'high',
    party: 'Billur Köşk Otel',
  },
];

async function addTask(
  sample: Sample,
  { title, status, days, priority, steps = [], comment }: Work,
  links: Record<'assigneeId' | 'partyId' | 'projectId', string | undefined>,
): Promise<void> {
  const [startDate, dueDate] = days.map((day) => addDays(sample.today, day));
  const { id } = await sample.send(tasksApi.createTask, {
    body: { title, priority, startDate, dueDate, ...links },
  });
  if (status !== 'todo') await sample.send(tasksApi.updateTask, { params: { id }, body: { status } });
  for (const [index, step] of steps.entries()) {
    const { checklist } = await sample.send(tasksApi.addChecklistItem, {
      params: { id },
      body: { title: step },
    });
    const itemId = checklist[index]?.id ?? '';
    if (index < steps.length / 2)
      await sample.send(tasksApi.tickChecklistItem, { params: { id, itemId }, body: { done: true } });
  }
  if (comment) await sample.send(tasksApi.addTaskComment, { params: { id }, body: { text: comment } });
}

async function spend(sample: Sample, projectId: string, supplierId: string): Promise<void> {
  const date = sample.today;
  await sample.send(documentsApi.createDocument, {
    body: {
      ...{ type: 'invoice', direction: 'purchase', partyId: supplierId, date, projectId, issue: true },
      supplierNumber: 'STANT-0001',
      lines: [{ account: '760', description: 'Teşhir standı kirası', quantity: '6', unitPrice: '3250' }],
    },
  });
  const { items } = await sample.send(moneyAccountsApi.listMoneyAccountChoices, {});
  const accountId = items.find(({ name }) => name === 'Masraf kasası')?.id;
  await sample.send(expensesApi.createExpense, {
    body: {
      date,
      description: 'Raf etiketi baskısı',
      amount: '1440',
      vatRate: '20',
      expenseAccount: '760',
      accountId,
      projectId,
    },
  });
}

export const projects: Chapter = {
  name: 'projects',
  async write(sample) {
    const day = (days: number): string => addDays(sample.today, days);
    const partyId = await sample.idsBy(partiesApi.listParties, 'name');
    const { items: people } = await sample.send(assigneesApi.listAssignees, { query: { for: 'tasks' } });
    const customerId = partyId('Kafdağı Marketleri (örnek)');
    const { id } = await sample.send(projectsApi.createProject, {
      body: {
        name: 'Üç yeni şubenin açılış hazırlığı',
        description: 'Raf planı, teşhir stantları, ilk dolum ve açılış haftası tanıtımı.',
        ...{ partyId: customerId, startDate: day(-30), endDate: day(26), budget: '45000' },
      },
    });
    const params = { id };
    for (const [title, days] of [
      ['Raf planı onayı', -18],
      ['İlk sevkiyat', 10],
      ['Açılış', 16],
    ] as const) {
      const { id: itemId } = await sample.send(projectsApi.addMilestone, {
        params,
        body: { title, date: day(days) },
      });
      if (days < 0)
        await sample.send(projectsApi.tickMilestone, { params: { id, itemId }, body: { done: true } });
    }
    for (const [days, hours, note] of [
      [-24, '6', 'Şubelerde ölçü alındı'],
      [-13, '3.5', 'Dolum listesi hazırlandı'],
    ] as const)
      await sample.send(projectsApi.logTime, { params, body: { date: day(days), hours, note } });

    for (const [index, work] of [...OPENING, ...DAILY].entries()) {
      const isOpening = OPENING.includes(work);
      await addTask(sample, work, {
        assigneeId: people[index % people.length]?.id,
        projectId: isOpening ? id : undefined,
        partyId: isOpening ? customerId : work.party && partyId(`${work.party} (örnek)`),
      });
    }
    await spend(sample, id, partyId(SUPPLIERS.at(-1)?.name ?? ''));
  },
};
