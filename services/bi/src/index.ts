import type { ServiceDefinition } from '@ta/service-kit';
import { AnalysesController } from './analysis/analyses.controller';
import { Analyses, ModelUse, Uploads } from './analysis/analysis.model';
import { ModelController } from './analysis/model/model.controller';
import { AnalysisSettings } from './analysis/settings';

export const biService: ServiceDefinition = {
  name: 'bi',
  controllers: [AnalysesController, ModelController],
  models: [Analyses, Uploads, ModelUse],
  settings: [AnalysisSettings],
};
