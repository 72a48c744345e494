import type { ServiceDefinition } from '@ta/service-kit';
import { AnalysesController } from './analysis/analyses.controller';
import { Analyses, ModelUse, Uploads } from './analysis/analysis.model';
import { ModelController } from './analysis/model/model.controller';
import { AnalysisSettings } from './analysis/settings';
import { PROJECTION_MODELS, PROJECTION_SUBSCRIPTIONS } from './projection/projection';
import { ReportsController } from './reports/reports.controller';
import { dataPolicy } from './data-policy';
import { migrations } from './migrations';

export const biService: ServiceDefinition = {
  name: 'bi',
  data: dataPolicy,
  controllers: [AnalysesController, ModelController, ReportsController],
  models: [Analyses, Uploads, ModelUse, ...PROJECTION_MODELS],
  migrations,
  subscriptions: PROJECTION_SUBSCRIPTIONS,
  isUnhurried: true,
  settings: [AnalysisSettings],
};
