import type { EDocumentSettings, EDocumentSwitches } from '@ta/contracts';
import { CompanyCopies, defineModel, field, invalid, type Context, type Reader } from '@ta/service-kit';
import { integratorOf } from './sending/integrators';
import { findCompanyFaults } from './ubl';

export const EDocumentChoices = defineModel('eDocumentChoices', {
  invoices: field.flag(),
  deliveries: field.flag(),
});

export async function readSwitches(reader: Reader): Promise<EDocumentSwitches> {
  const stored = await reader.db(EDocumentChoices).findById(reader.companyId);
  return { invoices: stored?.invoices ?? false, deliveries: stored?.deliveries ?? false };
}

export function presentSettings(ctx: Context, switches: EDocumentSwitches): EDocumentSettings {
  return { ...switches, integrator: integratorOf(ctx)?.name ?? null };
}

export async function changeSwitches(ctx: Context, switches: EDocumentSwitches): Promise<EDocumentSettings> {
  if (switches.invoices || switches.deliveries) {
    await ctx.freshen('identity');
    const company = await CompanyCopies.findOne(ctx, ctx.companyId);
    const faults = company ? findCompanyFaults(company) : [];
    if (faults.length > 0) throw invalid(faults);
  }
  const word = (isOn: boolean): string => (isOn ? 'açık' : 'kapalı');
  return ctx.command(async (tx) => {
    await tx.db(EDocumentChoices).save({ _id: tx.companyId, ...switches });
    tx.audit({
      action: 'e-documents.switched',
      recordId: tx.companyId,
      summary: `e-Fatura ve e-Arşiv ${word(switches.invoices)}, e-İrsaliye ${word(switches.deliveries)}`,
    });
    return presentSettings(ctx, switches);
  });
}
