import type { ServiceDefinition } from '@ta/service-kit';

export const accountingService: ServiceDefinition = { name: 'accounting', controllers: [], models: [] };
