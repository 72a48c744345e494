import { afterSignIn } from './after-sign-in';

const user = (role, flags = {}) => ({ role, isFirstLogin: false, mustChangePassword: false, ...flags });
const viaChange = (from) => ({ to: '/change-password', state: { from } });

it.each([
  ['a user to the dashboard', user('admin'), undefined, { to: '/dashboard' }],
  ['a user back to their page', user('intern'), '/sales/add?x=1', { to: '/sales/add?x=1' }],
  [
    'a first login to a new password',
    user('employee', { isFirstLogin: true }),
    undefined,
    viaChange('/dashboard'),
  ],
  [
    'a forced change to a new password first',
    user('admin', { mustChangePassword: true }),
    '/profile',
    viaChange('/profile'),
  ],
  [
    'a super_admin to the companies, wherever they came from',
    user('super_admin'),
    '/profile',
    { to: '/admin/companies' },
  ],
  [
    'a new super_admin to a new password first',
    user('super_admin', { isFirstLogin: true }),
    '/profile',
    viaChange('/admin/companies'),
  ],
  ['an unreadable user back to their page', null, '/profile', { to: '/profile' }],
  ['an unreadable user to the dashboard', null, undefined, { to: '/dashboard' }],
])('signing in leads %s', (_, me, from, expected) => {
  expect(afterSignIn(me, from)).toEqual(expected);
});
