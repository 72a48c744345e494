import type { ServiceDefinition } from '@ta/service-kit';
import { importController, ImportRuns } from '@ta/service-kit';
import { ActivitiesController } from './activities/activities.controller';
import { Activities } from './activities/activity.model';
import { partiesImporter } from './imports/import-parties';
import { OpportunitiesController } from './opportunities/opportunities.controller';
import { Opportunities } from './opportunities/opportunity.model';
import { PartiesController } from './parties/parties.controller';
import { Parties, PartyTotals } from './parties/party.model';
import { PartyUpkeepController } from './parties/upkeep.controller';
import { dataPolicy } from './data-policy';

export const customersService: ServiceDefinition = {
  name: 'customers',
  data: dataPolicy,
  controllers: [
    PartiesController,
    PartyUpkeepController,
    OpportunitiesController,
    ActivitiesController,
    importController(partiesImporter),
  ],
  models: [Parties, PartyTotals.model, Opportunities, Activities, ImportRuns],
};
