import {
  isUnsent,
  MAX_SENDING_STEPS,
  SENDING_STATUS_NAMES,
  type EDocument,
  type EDocumentDetails,
  type SendingResultInput,
  type SendingStep,
} from '@ta/contracts';
import { conflict, invalid, type Context, type Transaction } from '@ta/service-kit';
import { getDocument, nameOf } from '../../documents/document.model';
import { changeDocument } from '../../documents/save-document';
import { presentEDocument } from '../present';
import {
  asOutgoing,
  checkComplete,
  faultsOf,
  freshenIdentities,
  readSource,
  type Outgoing,
} from '../sources';
import type { UblSource } from '../ubl';
import { nextStatusesOf } from './statuses';

export function checkUnsent(document: Outgoing): void {
  if (document.status === 'cancelled')
    throw conflict('e-document/cancelled', `${nameOf(document)} iptal edilmiş`);
  if (!isUnsent(document.eDocument.status)) {
    throw conflict(
      'e-document/already-sent',
      `${nameOf(document)} gönderilmiş; XML'i değişmez ve yeniden gönderilmez`,
    );
  }
}

export function checkHistoryHasRoom({ eDocument }: Outgoing): void {
  if (eDocument.history.length < MAX_SENDING_STEPS) return;
  throw conflict(
    'e-document/history-full',
    `Bir belgeye en fazla ${MAX_SENDING_STEPS} gönderim kaydı yazılabilir`,
  );
}

export async function addStep(
  ctx: Context,
  tx: Transaction,
  { document, source }: { document: Outgoing; source: UblSource },
  step: Omit<SendingStep, 'at' | 'actor'>,
): Promise<EDocument> {
  checkHistoryHasRoom(document);
  const { company, party } = source.document;
  const eDocument = {
    ...document.eDocument,
    sentWith: isUnsent(step.status) ? null : { company, party },
    status: step.status,
    history: [
      ...document.eDocument.history,
      { ...step, at: tx.now.toISOString(), actor: tx.actor?.name ?? null },
    ],
  };
  await changeDocument(tx, document._id, { eDocument });
  tx.audit({
    action: `e-document.${step.status}`,
    recordId: document._id,
    summary: `${nameOf(document)} e-belgesi: ${SENDING_STATUS_NAMES[step.status]}`,
  });
  return presentEDocument(ctx, { ...document, eDocument }, source);
}

export async function recordResult(
  ctx: Context,
  id: string,
  { status, note = null }: SendingResultInput,
): Promise<EDocument> {
  await freshenIdentities(ctx, [asOutgoing(await getDocument(ctx, id))]);
  return ctx.command(async (tx) => {
    const document = asOutgoing(await getDocument(tx, id));
    const source = await readSource(tx, document);
    checkComplete(ctx, source);
    if (!nextStatusesOf(document.eDocument, document.status === 'cancelled').includes(status)) {
      const detail = `${nameOf(document)} için "${SENDING_STATUS_NAMES[status]}" sonucu kaydedilemez`;
      throw conflict('e-document/wrong-status', detail, 'status');
    }
    return addStep(ctx, tx, { document, source }, { status, source: 'user', note });
  });
}

export function completeDetails(ctx: Context, id: string, details: EDocumentDetails): Promise<EDocument> {
  return ctx.command(async (tx) => {
    const stored = asOutgoing(await getDocument(tx, id));
    checkUnsent(stored);
    const document = { ...stored, eDocument: { ...stored.eDocument, details } };
    const source = await readSource(tx, document);
    const faults = faultsOf(ctx, source).filter(({ path }) => path.startsWith('eDocument.shipment.'));
    if (faults.length > 0)
      throw invalid(faults.map((fault) => ({ ...fault, path: fault.path.replace('eDocument.', '') })));
    await changeDocument(tx, id, { eDocument: document.eDocument });
    tx.audit({
      action: 'e-document.completed',
      recordId: id,
      summary: `${nameOf(stored)} e-belge bilgileri değiştirildi`,
    });
    return presentEDocument(ctx, document, source);
  });
}
