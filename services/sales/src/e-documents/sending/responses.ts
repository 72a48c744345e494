import { Refusal, type EDocument, type eDocumentsApi, type Reply } from '@ta/contracts';
import { conflict, type Context, type Transaction } from '@ta/service-kit';
import { Documents, nameOf } from '../../documents/document.model';
import { presentEDocument } from '../present';
import { asOutgoing, readSource } from '../sources';
import { readAnswer, type BuyersAnswer } from './application-response';
import { addStep } from './history';
import { requireIntegrator } from './integrators';

const MAX_COLLECTED = 200;

type Collected = Reply<typeof eDocumentsApi.collectResponses>;

export async function recordAnswer(ctx: Context, tx: Transaction, answer: BuyersAnswer): Promise<EDocument> {
  const { id: responseId, ettn, senderTaxNumber, status, note } = answer;
  const found = await tx.db(Documents).findOne({ 'eDocument.ettn': ettn });
  if (!found) throw conflict('e-document/unknown-ettn', `ETTN'si ${ettn} olan bir faturanız yok`);
  const document = asOutgoing(found);
  const source = await readSource(tx, document);
  if (source.profile !== 'TICARIFATURA') {
    throw conflict(
      'e-document/takes-no-answer',
      `${nameOf(document)} ticari fatura değil; kabul ya da ret yanıtı almaz`,
    );
  }
  if (!senderTaxNumber || senderTaxNumber !== source.document.party.taxNumber) {
    throw conflict(
      'e-document/wrong-sender',
      `Yanıtı gönderen, faturanın alıcısı (${document.party.name}) değil`,
    );
  }
  if (document.eDocument.history.some((step) => step.responseId === responseId)) {
    return presentEDocument(ctx, document, source);
  }
  return addStep(ctx, tx, { document, source }, { status, source: 'response', note, responseId });
}

/** A response is put away only after it has been recorded, and recording it twice changes nothing. */
export function collectResponses(ctx: Context): Promise<Collected> {
  return ctx.runtime.repeats.take(`collect:${ctx.companyId}`, async () => {
    const collected: Collected = { read: 0, refused: [] };
    for (const waiting of await requireIntegrator(ctx).responses(MAX_COLLECTED)) {
      try {
        const answer = readAnswer(await waiting.read());
        await ctx.write((tx) => recordAnswer(ctx, tx, answer));
        collected.read++;
        await waiting.settle(true);
      } catch (error) {
        if (!(error instanceof Refusal) || error.status >= 500) throw error;
        collected.refused.push({ name: waiting.name, reason: error.message });
        await waiting.settle(false);
      }
    }
    return collected;
  });
}
