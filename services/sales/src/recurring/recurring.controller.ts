import { Controller } from '@nestjs/common';
import {
  FREQUENCY_NAMES,
  recurringApi as api,
  type Done,
  type Input,
  type Page,
  type Recurrence,
  type RecurrenceInput,
} from '@ta/contracts';
import { money, searchWords } from '@ta/domain';
import {
  conflict,
  Handles,
  invalidField,
  listPage,
  newId,
  searchFilter,
  type Context,
} from '@ta/service-kit';
import { getDocument } from '../documents/document.model';
import { contentOf, presentRow } from '../documents/present';
import { presentRecurrence, Recurrences, type RecurrenceRecord } from './recurrence.model';

function createRecurrence(
  ctx: Context,
  { documentId, lastDate = null, ...schedule }: RecurrenceInput,
): Promise<Recurrence> {
  if (schedule.firstDate < ctx.today()) throw invalidField('firstDate', 'İlk fatura tarihi geçmişte olamaz');
  if (lastDate && lastDate < schedule.firstDate)
    throw invalidField('lastDate', 'Bitiş tarihi ilk fatura tarihinden önce olamaz');

  return ctx.command(async (tx) => {
    const model = await getDocument(tx, documentId);
    const { type, direction, status, currency, party, totals } = presentRow(model);
    if (type !== 'invoice' || direction !== 'sale' || status !== 'issued' || currency !== 'TRY') {
      throw conflict(
        'recurrence/unsuitable',
        'Yalnızca kesinleşmiş, Türk lirası satış faturaları tekrarlanabilir',
      );
    }
    const { date, dueDate, lines, ...content } = contentOf(model);
    const record: RecurrenceRecord = {
      ...schedule,
      _id: newId(),
      documentId,
      partyName: party.name,
      payable: money.parse(totals.payable),
      content: { ...content, lines: lines.map(({ source, ...line }) => line) },
      lastDate,
      made: 0,
      nextDate: schedule.firstDate,
      problem: null,
      words: searchWords(party.name),
    };
    await tx.db(Recurrences).insert(record);
    tx.audit({
      action: 'recurrence.started',
      recordId: documentId,
      summary: `${party.name} için tekrarlayan fatura kuruldu: ${FREQUENCY_NAMES[record.frequency]}`,
    });
    return presentRecurrence(record);
  });
}

@Controller()
export class RecurringController {
  @Handles(api.listRecurrences)
  list(ctx: Context, { query }: Input<typeof api.listRecurrences>): Promise<Page<Recurrence>> {
    return listPage(
      ctx.db(Recurrences),
      { query, filter: searchFilter(query.q), sorts: { nextDate: 'nextDate' }, omit: ['content'] },
      presentRecurrence,
    );
  }

  @Handles(api.createRecurrence)
  async create(ctx: Context, { body }: Input<typeof api.createRecurrence>): Promise<Recurrence> {
    return createRecurrence(ctx, body);
  }

  @Handles(api.stopRecurrence)
  stop(ctx: Context, { params }: Input<typeof api.stopRecurrence>): Promise<Done> {
    return ctx.command(async (tx) => {
      const { documentId, partyName } = await tx.db(Recurrences).get(params.id, 'Tekrarlayan fatura');
      await tx.db(Recurrences).delete({ _id: params.id });
      tx.audit({
        action: 'recurrence.stopped',
        recordId: documentId,
        summary: `${partyName} için tekrarlayan fatura durduruldu`,
      });
      return { ok: true };
    });
  }
}
