import { Controller } from '@nestjs/common';
import {
  INCENTIVE_NAMES,
  payCalculatorsApi as calculators,
  payrollSettingsApi as api,
  type Input,
  type PayrollSettings,
  type SeveranceCalculation,
  type WageCalculation,
} from '@ta/contracts';
import { formatMonth, monthOf } from '@ta/domain';
import { Handles, notFound, type Context } from '@ta/service-kit';
import { moneyOrZero, monthsOfYear } from './law';
import { computePayslip, DAYS_IN_MONTH, presentFigures, totalsOf } from './payslip';
import { changeSettings, presentSettings, readSettings, requireLaw } from './settings';
import { computeSeverance } from './severance';

@Controller()
export class WagesController {
  @Handles(calculators.calculateWage)
  async wage(ctx: Context, { body }: Input<typeof calculators.calculateWage>): Promise<WageCalculation> {
    const settings = await readSettings(ctx);
    const { gross, net, isRetired, disability, incentive = settings.incentive } = body;
    const terms = { wage: moneyOrZero(gross ?? net), days: DAYS_IN_MONTH, isRetired, disability, incentive };
    let earlierBase = moneyOrZero(body.openingBase);
    const months = monthsOfYear(body.year).map((month) => {
      const figures = computePayslip(
        { ...terms, basis: gross ? 'gross' : 'net', earlierBase },
        requireLaw(settings, month),
      );
      earlierBase = figures.cumulativeTaxBase;
      return figures;
    });
    return {
      months: months.map((figures, index) => ({ month: index + 1, ...presentFigures(figures) })),
      totals: presentFigures({ ...totalsOf(months), cumulativeTaxBase: earlierBase }),
    };
  }

  @Handles(calculators.calculateSeverance)
  async severance(
    ctx: Context,
    { body }: Input<typeof calculators.calculateSeverance>,
  ): Promise<SeveranceCalculation> {
    return computeSeverance(body, requireLaw(await readSettings(ctx), monthOf(body.endDate)).parameters);
  }

  @Handles(api.getPayrollSettings)
  async settings(ctx: Context): Promise<PayrollSettings> {
    return presentSettings(await readSettings(ctx));
  }

  @Handles(api.setIncentive)
  setIncentive(
    ctx: Context,
    { body: { incentive, version } }: Input<typeof api.setIncentive>,
  ): Promise<PayrollSettings> {
    return changeSettings(ctx, version, `SGK teşviki seçildi: ${INCENTIVE_NAMES[incentive]}`, () => ({
      incentive,
    }));
  }

  @Handles(api.savePayrollParameters)
  save(
    ctx: Context,
    { body: { version, ...set } }: Input<typeof api.savePayrollParameters>,
  ): Promise<PayrollSettings> {
    return changeSettings(
      ctx,
      version,
      `${formatMonth(set.from)} bordro parametreleri kaydedildi`,
      (settings) => {
        const changed = {
          ...settings,
          parameters: [...settings.parameters.filter(({ from }) => from !== set.from), set],
        };
        // A set for July is of no use until the year has one for January.
        requireLaw(changed, set.from);
        return changed;
      },
    );
  }

  @Handles(api.removePayrollParameters)
  remove(ctx: Context, { params }: Input<typeof api.removePayrollParameters>): Promise<PayrollSettings> {
    return changeSettings(
      ctx,
      undefined,
      `${formatMonth(params.from)} bordro parametreleri silindi`,
      ({ parameters }) => {
        if (!parameters.some(({ from }) => from === params.from)) throw notFound('Parametre kaydı');
        return { parameters: parameters.filter(({ from }) => from !== params.from) };
      },
    );
  }
}
