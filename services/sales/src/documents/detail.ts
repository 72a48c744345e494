import { DocumentType, MAY_CREATE_INVOICES, meets, NEXT_TYPES, type DocumentDetail } from '@ta/contracts';
import { quantity } from '@ta/domain';
import { auditTrailOf, type Context, type Filter, type Reader } from '@ta/service-kit';
import { loadLineage } from '../chain/lineage';
import { sourcesFor } from '../chain/prepare';
import { Documents, type DocumentRecord } from './document.model';
import { presentDocument, presentRow } from './present';
import { actionsOf } from './states';

const MAX_CHAIN_STEP = 200;

export function describeDocument(ctx: Context, id: string): Promise<DocumentDetail> {
  return ctx.snapshot(async (reader) => {
    const document = await reader.db(Documents).get(id, 'Belge');
    const lineage = await loadLineage(reader, [document]);
    const nextTypes = meets(ctx.user, MAY_CREATE_INVOICES) ? NEXT_TYPES[document.type] : [];
    return {
      ...presentDocument(document),
      lineProgress: document.lines.map((_, line) => {
        const { delivered, invoiced, returned } = lineage.outcomeOf({ documentId: id, line });
        return {
          delivered: quantity.format(delivered),
          invoiced: quantity.format(invoiced),
          returned: quantity.format(returned),
          remaining: quantity.format(lineage.remainingOf({ documentId: id, line })),
        };
      }),
      chain: (await chainOf(reader, document)).map(presentRow),
      history: await auditTrailOf(reader, id),
      actions: actionsOf(document, lineage.followersOf(id), ctx.user),
      nextTypes: nextTypes.filter((type) => sourcesFor(document, type, lineage).length > 0),
    };
  });
}

async function chainOf(reader: Reader, document: DocumentRecord): Promise<DocumentRecord[]> {
  const found = new Map([[document._id, document]]);
  async function walk(step: (from: DocumentRecord[]) => Filter<DocumentRecord>): Promise<void> {
    for (let from = [document]; from.length > 0;) {
      from = await reader.db(Documents).find(step(from), { omit: ['lines', 'words'], limit: MAX_CHAIN_STEP });
      for (const link of from) found.set(link._id, link);
    }
  }
  await walk((from) => ({ _id: { $in: from.flatMap((link) => link.sourceIds) } }));
  await walk((from) => ({ sourceIds: { $in: from.map((link) => link._id) } }));

  const placeOf = ({ type, date, _id }: DocumentRecord): string =>
    `${DocumentType.options.indexOf(type)}${date}${_id}`;
  return [...found.values()].sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
}
