import type { ServiceDefinition } from '@ta/service-kit';

export const personnelService: ServiceDefinition = { name: 'personnel', controllers: [], models: [] };
