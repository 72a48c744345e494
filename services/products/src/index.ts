import type { ServiceDefinition } from '@ta/service-kit';

export const productsService: ServiceDefinition = { name: 'products', controllers: [], models: [] };
