import type { EDocument } from '@ta/contracts';
import type { Context } from '@ta/service-kit';
import { nextStatusesOf } from './sending/statuses';
import { faultsOf, type Outgoing } from './sources';
import { typeCodeOf, type UblSource } from './ubl';

export function presentEDocument(ctx: Context, { eDocument }: Outgoing, source: UblSource): EDocument {
  const { id, type, direction, number, date, partyId, party, currency, totals, status } = source.document;
  const faults = faultsOf(ctx, source);
  const isCancelled = status === 'cancelled';
  return {
    ...{ id, type, direction, date, partyId, currency, isCancelled, faults },
    number: number ?? '',
    partyName: party.name,
    payable: totals.payable,
    ettn: eDocument.ettn,
    profile: eDocument.profile,
    typeCode: typeCodeOf(source),
    details: eDocument.details,
    status: eDocument.status,
    history: eDocument.history,
    nextStatuses: faults.length > 0 ? [] : nextStatusesOf(eDocument, isCancelled),
  };
}
