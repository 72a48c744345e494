import { ROLES, STEPS } from './month/steps';
import { expect, test } from './support/fixtures';

test('a wholesaler moves in and works through December, each step by the role that would do it @slow', async ({
  browser,
}) => {
  test.setTimeout(600_000);
  const team = {};
  const faults = [];
  for (const role of ROLES) {
    team[role] = await (await browser.newContext()).newPage();
    team[role].on('pageerror', ({ message }) => faults.push(`${role}: ${message}`));
    // A screen that asks for what its user may not see has forgotten that role.
    team[role].on('response', (response) => {
      if (response.status() === 403 || response.status() >= 500)
        faults.push(`${role}: ${response.status()} ${response.url()}`);
    });
  }
  for (const step of STEPS) await test.step(step.name, () => step(team));
  expect(faults).toEqual([]);
  for (const role of ROLES) await team[role].context().close();
});
