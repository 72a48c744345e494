import type { ServiceDefinition } from '@ta/service-kit';

export const biService: ServiceDefinition = {
  name: 'bi',
  controllers: [],
  models: [],
};
