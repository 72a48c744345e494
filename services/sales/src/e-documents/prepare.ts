import { randomUUID } from 'node:crypto';
import { isEDocumentKind, type EDocumentDetails, type EDocumentProfile } from '@ta/contracts';
import { timeOfDayAt } from '@ta/domain';
import { invalid, invalidField, type Context } from '@ta/service-kit';
import type { Drafted } from '../documents/drafts';
import { readSwitches } from './settings';
import { faultsOf, findSource } from './sources';
import type { EDocumentState } from './state';

function profileOf({ draft, references: { party } }: Drafted): EDocumentProfile {
  if (draft.type === 'delivery') return 'TEMELIRSALIYE';
  if (!party?.eInvoiceProfile) return 'EARSIVFATURA';
  // GİB allows no reply to a return.
  return draft.type === 'return' ? 'TEMELFATURA' : party.eInvoiceProfile;
}

/** Fixes the ETTN and the profile of a document about to be issued, and refuses one whose XML would be invalid. */
export async function prepareEDocument(
  ctx: Context,
  drafted: Drafted,
  details: EDocumentDetails | null | undefined,
): Promise<EDocumentState | null> {
  const { draft, references } = drafted;
  // It was sent from the program that issued it.
  if (draft.imported?.ownNumber) return null;
  if (!isEDocumentKind(draft)) {
    if (details) throw invalidField('eDocument', 'Bu belge türünün e-belgesi olmaz');
    return null;
  }
  const { settings, bankAccounts, isSample } = references.company;
  const eDocument: EDocumentState = {
    ettn: randomUUID(),
    profile: profileOf(drafted),
    time: timeOfDayAt(ctx.now(), settings.timezone),
    ibans: bankAccounts.map(({ iban }) => iban),
    isSample,
    details: details ?? {},
    sentWith: null,
    status: 'ready',
    history: [],
  };
  const switches = await readSwitches(ctx);
  if (draft.type === 'delivery' ? switches.deliveries : switches.invoices) {
    const faults = faultsOf(ctx, await findSource(ctx, { ...draft, eDocument }));
    if (faults.length > 0) throw invalid(faults);
  }
  return eDocument;
}
