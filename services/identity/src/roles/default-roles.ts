import { OWNER_ROLE_ID, type Permission, type Resource } from '@ta/contracts';
import type { RoleRecord } from './role.model';

type RoleTemplate = Pick<RoleRecord, 'roleId' | 'name' | 'level' | 'permissions' | 'description'>;

const DAILY_WORK: Resource[] = ['customers', 'sales', 'products', 'tasks', 'support'];

const READ: Permission[] = [
  ...DAILY_WORK.map((resource): Permission => `${resource}:view`),
  'personnel:view',
];
const WRITE = DAILY_WORK.flatMap((resource): Permission[] => [`${resource}:create`, `${resource}:edit`]);
const REPORTS: Permission[] = ['accounting:view'];

export const ADMIN_ROLE: RoleTemplate = {
  roleId: OWNER_ROLE_ID,
  name: 'Yönetici',
  level: 1,
  permissions: ['*'],
  description: 'Tüm yetkiler',
};

export const DEFAULT_ROLES: RoleTemplate[] = [
  ADMIN_ROLE,
  {
    roleId: 'manager',
    name: 'Müdür',
    level: 2,
    permissions: [...READ, ...WRITE, ...REPORTS],
    description: 'Kayıtları görür ve düzenler, mali raporları açar',
  },
  {
    roleId: 'supervisor',
    name: 'Sorumlu',
    level: 3,
    permissions: [...READ, ...WRITE],
    description: 'Kayıtları görür ve düzenler',
  },
  { roleId: 'employee', name: 'Çalışan', level: 4, permissions: READ, description: 'Kayıtları görür' },
  { roleId: 'intern', name: 'Stajyer', level: 5, permissions: READ, description: 'Kayıtları görür' },
];

export const isDefaultRole = (id: string): boolean => DEFAULT_ROLES.some(({ roleId }) => roleId === id);
