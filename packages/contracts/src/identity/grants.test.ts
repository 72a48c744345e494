import fc from 'fast-check';
import { covers, GRANTS, isWithinReach, PERMISSIONS, sharedPermissions } from './grants';

const grants = fc.subarray(GRANTS, { maxLength: 12 });

test('a role within reach gives no permission that its giver lacks', async () => {
  await fc.assert(
    fc.property(grants, fc.subarray(GRANTS, { maxLength: 2 }), (own, given) => {
      const gainsSomething = PERMISSIONS.some((each) => covers(given, each) && !covers(own, each));
      const isAllowed = isWithinReach({ level: 3, permissions: own }, { level: 3, permissions: given });
      expect(isAllowed && gainsSomething).toBe(false);
    }),
  );
});

test('holding every permission one by one does not cover a wildcard', () => {
  expect(['*', '*:view', 'sales:*'].filter((wildcard) => covers(PERMISSIONS, wildcard))).toEqual([]);
});

test('two wildcards share just the permissions that both match', () => {
  expect(sharedPermissions(['sales:*', 'payroll:manage'], ['*:view'])).toEqual(['sales:view']);
});
