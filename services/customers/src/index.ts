import type { ServiceDefinition } from '@ta/service-kit';
import { migrations } from './migrations';
import { PartiesController } from './parties/parties.controller';
import { Parties } from './parties/party.model';

export const customersService: ServiceDefinition = {
  name: 'customers',
  controllers: [PartiesController],
  models: [Parties],
  migrations,
};
