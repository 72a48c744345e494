import { randomUUID } from 'node:crypto';
import { sale } from '../../support/client';
import { DAY } from './shop';

export const DOCUMENTS = '/api/sales/documents';

/** Makes one party's documents; `direction` is the side of trade that they are on. */
export function paperwork(owner, party, direction = 'sale') {
  const bodyOf = (type, lines, extra = {}) => ({
    ...sale(party, DAY, lines, { type, direction }),
    ...(type === 'invoice' && direction === 'purchase' && { supplierNumber: randomUUID().slice(0, 13) }),
    ...extra,
  });
  /** Takes one quantity from each of a document's lines, in order; null passes a line over. */
  const bodyFrom = (source, type, quantities, extra = {}) =>
    bodyOf(type, [], {
      lines: quantities.flatMap((taken, line) =>
        taken === null
          ? []
          : {
              source: { documentId: source.id, line },
              ...(typeof taken === 'string' ? { quantity: taken } : taken),
            },
      ),
      ...extra,
    });
  const prepare = (source, type, more = '') =>
    owner.get(`${DOCUMENTS}/${source.id}/convert?type=${type}${more}`);

  return {
    bodyOf,
    bodyFrom,
    prepare,
    issue: (...args: Parameters<typeof bodyOf>) => owner.post(DOCUMENTS, bodyOf(...args)),
    take: (...args: Parameters<typeof bodyFrom>) => owner.post(DOCUMENTS, bodyFrom(...args)),
    /** Issues the next document just as the server prepared it. */
    async convert(source, type, extra = {}) {
      const { content } = await prepare(source, type);
      const { supplierNumber } = bodyOf(type, []);
      return owner.post(DOCUMENTS, { ...content, date: DAY, supplierNumber, issue: true, ...extra });
    },
    read: ({ id }) => owner.get(`${DOCUMENTS}/${id}`),
    act: ({ id }, action, body?) => owner.send('POST', `${DOCUMENTS}/${id}/${action}`, body),
    cancel: ({ id }, date = DAY) => owner.post(`${DOCUMENTS}/${id}/cancel`, { reason: 'Hatalı giriş', date }),
    /** The problem document of a request that must be refused. */
    async refusalOf(body) {
      const reply = await owner.send('POST', DOCUMENTS, body);
      expect(reply.status).toBeGreaterThanOrEqual(400);
      return reply.body;
    },
  };
}

export const column = (document, name) => document.lines.map((line) => line[name]);

/** The data of the events of one type that sales has announced for a company. */
export async function announced(platform, owner, type) {
  const records = await platform
    .collection('sales', 'outbox')
    .find({ companyId: owner.me.companyId, 'event.type': type })
    .sort({ seq: 1 })
    .toArray();
  return records.map((record) => record.event.data);
}
