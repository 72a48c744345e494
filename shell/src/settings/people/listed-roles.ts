import type { Reply, rolesApi } from '@ta/contracts';
import type { Choice } from '@ta/ui';

export type ListedRole = Reply<typeof rolesApi.listRoles>['items'][number];

export const reaches = (roles: ListedRole[], roleId: string): boolean =>
  roles.some(({ id, isWithinReach }) => id === roleId && isWithinReach);

/** The roles that the user may give. */
export const roleChoices = (roles: ListedRole[]): Choice[] =>
  roles.filter(({ isWithinReach }) => isWithinReach).map(({ id, name }) => ({ value: id, label: name }));
