import type { Resource } from '@ta/contracts';

export interface RoleTemplate {
  name: string;
  description: string;
  permissions: string[];
}

const working = (...resources: Resource[]): string[] =>
  resources.flatMap((resource) => ['view', 'create', 'edit'].map((action) => `${resource}:${action}`));

/** The jobs that most companies fill first. Each only fills in the form of a new role. */
export const ROLE_TEMPLATES: RoleTemplate[] = [
  {
    name: 'Satış sorumlusu',
    description: 'Carileri, satışı, alışı ve destek taleplerini yürütür',
    permissions: [...working('customers', 'sales', 'support', 'tasks'), 'products:view'],
  },
  {
    name: 'Depo sorumlusu',
    description: 'Stoğu, sayımları ve üretimi yürütür',
    permissions: [...working('products', 'tasks'), 'sales:view'],
  },
  {
    name: 'Mali müşavir',
    description: 'Her kaydı görür; defterleri, bordroyu ve kapanışları yürütür',
    permissions: ['*:view', 'accounting:*', 'payroll:*'],
  },
];
