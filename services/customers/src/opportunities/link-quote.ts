import { MAX_OPPORTUNITY_QUOTES, salesReferencesApi, type Opportunity } from '@ta/contracts';
import { conflict, invalidField, type Context } from '@ta/service-kit';
import { Opportunities, presentOpportunity, storeOpportunity } from './opportunity.model';

export async function linkQuote(ctx: Context, id: string, quoteId: string): Promise<Opportunity> {
  const quote = await ctx.call(salesReferencesApi.findQuote, { params: { id: quoteId } });

  return ctx.command(async (tx) => {
    const current = await tx.db(Opportunities).get(id, 'Fırsat');
    if (current.quoteIds.includes(quoteId)) return presentOpportunity(current);
    if (!current.partyId)
      throw conflict('opportunity/no-party', 'Teklif bağlamak için önce adayı cariye dönüştürün');
    if (!quote.partyId) throw invalidField('quoteId', 'Teklif bulunamadı');
    if (quote.partyId !== current.partyId)
      throw conflict('opportunity/other-party', `Bu teklif ${current.name} için hazırlanmamış`, 'quoteId');
    const holder = await tx.db(Opportunities).findOne({ quoteIds: quoteId });
    if (holder)
      throw conflict('opportunity/quote-taken', `Bu teklif "${holder.title}" fırsatına bağlı`, 'quoteId');
    if (current.quoteIds.length >= MAX_OPPORTUNITY_QUOTES)
      throw conflict(
        'opportunity/too-many-quotes',
        `Bir fırsata en fazla ${MAX_OPPORTUNITY_QUOTES} teklif bağlanabilir`,
      );

    const isEarly = current.stage === 'new' || current.stage === 'contacted';
    tx.audit({
      action: 'opportunity.quoted',
      recordId: id,
      summary: `"${current.title}" fırsatına teklif bağlandı`,
    });
    return storeOpportunity(tx, {
      ...current,
      ...(isEarly && { stage: 'quoted', movedAt: tx.now }),
      quoteIds: [...current.quoteIds, quoteId],
    });
  });
}

export function unlinkQuote(ctx: Context, id: string, quoteId: string): Promise<Opportunity> {
  return ctx.command(async (tx) => {
    const current = await tx.db(Opportunities).get(id, 'Fırsat');
    if (!current.quoteIds.includes(quoteId)) return presentOpportunity(current);
    tx.audit({
      action: 'opportunity.unquoted',
      recordId: id,
      summary: `"${current.title}" fırsatının bir teklifle bağı kaldırıldı`,
    });
    return storeOpportunity(tx, {
      ...current,
      quoteIds: current.quoteIds.filter((linked) => linked !== quoteId),
    });
  });
}
