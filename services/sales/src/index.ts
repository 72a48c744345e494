import type { ServiceDefinition } from '@ta/service-kit';

export const salesService: ServiceDefinition = { name: 'sales', controllers: [], models: [] };
