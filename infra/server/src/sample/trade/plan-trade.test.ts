import { addDays, daysBetween } from '@ta/domain';
import { payableOf } from './deals';
import { planTrade } from './plan-trade';

// Only the weekday changes the plan's shape, so a week covers every day.
const WEEK = Array.from({ length: 7 }, (_, index) => addDays('2027-03-01', index));
const onAnyDay = (check) => WEEK.forEach((today) => check(planTrade(today), today));

test('the plan depends on the day alone, and runs from six months ago up to it', () => {
  onAnyDay((plan, today) => {
    expect(planTrade(today)).toEqual(plan);
    expect(daysBetween(plan[0].date, today)).toBeGreaterThanOrEqual(180);
    expect(plan.at(-1).date).toBe(today);
  });
});

test('neither stock, cash nor the bank ever goes below zero', () => {
  onAnyDay((plan) => {
    const levels = new Map();
    const move = (what, change) => {
      levels.set(what, (levels.get(what) ?? 0) + change);
      if (levels.get(what) < 0) throw new Error(`${what} is negative`);
    };
    for (const { direction, method, amount, lines = [], issue } of plan) {
      if (method) move(method, Number(direction === 'in' ? amount : -amount));
      for (const { item, count } of lines)
        if (issue && item.cost) move(item.code, direction === 'sale' ? -count : count);
    }
    expect(levels.get('bank')).toBeGreaterThan(0);
  });
});

test('a few customers are long overdue, and nobody has overpaid', () => {
  onAnyDay((plan, today) => {
    const late = [];
    for (const [party, deals] of Map.groupBy(plan, (deal) => deal.party)) {
      const paid = deals.reduce((total, { amount = 0n }) => total + amount, 0n);
      const billedBy = (date) =>
        deals
          .filter((deal) => deal.issue && deal.date <= date)
          .reduce((total, deal) => total + payableOf(deal), 0n);
      expect(paid).toBeLessThanOrEqual(billedBy(today));
      if (party.size && paid < billedBy(addDays(today, -party.termDays - 10))) late.push(party);
    }
    expect(late).toHaveLength(3);
  });
});
