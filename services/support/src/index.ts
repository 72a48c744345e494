import type { ServiceDefinition } from '@ta/service-kit';

export const supportService: ServiceDefinition = { name: 'support', controllers: [], models: [] };
