import { Refusal, type EDocument } from '@ta/contracts';
import { conflict, type Context } from '@ta/service-kit';
import { getDocument } from '../../documents/document.model';
import { asOutgoing, checkComplete, findSource } from '../sources';
import { ublOf } from '../ubl';
import { addStep, checkHistoryHasRoom, checkUnsent } from './history';
import { requireIntegrator } from './integrators';

export function sendEDocument(ctx: Context, id: string): Promise<EDocument> {
  // A second click waits here, and is then told that the document has gone.
  return ctx.runtime.repeats.take(`send:${id}`, async () => {
    const stored = asOutgoing(await getDocument(ctx, id));
    const integrator = requireIntegrator(ctx);
    // Anyone can sign in to the sample company, so it must not reach a real integrator.
    if (stored.eDocument.isSample)
      throw conflict('e-document/sample-company', 'Örnek şirketten entegratöre belge aktarılamaz');
    checkUnsent(stored);
    checkHistoryHasRoom(stored);
    const source = await findSource(ctx, stored);
    checkComplete(ctx, source);

    const { ettn, profile, details } = source;
    try {
      await integrator.send({ ettn, profile, number: stored.number ?? '', xml: ublOf(source) });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      ctx.runtime.log.warn(
        { err: error, integrator: integrator.name },
        'An e-document could not be handed over',
      );
      throw new Refusal(
        502,
        'e-document/not-handed',
        `${integrator.name} XML'i alamadı; belge gönderilmedi.`,
      );
    }
    return ctx.command(async (tx) => {
      const current = asOutgoing(await getDocument(tx, id));
      const document = { ...current, eDocument: { ...current.eDocument, details } };
      return addStep(
        ctx,
        tx,
        { document, source },
        { status: 'handed', source: 'integrator', note: integrator.name },
      );
    });
  });
}
