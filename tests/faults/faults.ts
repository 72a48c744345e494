import { setTimeout as sleep } from 'node:timers/promises';
import { inTheEnd } from './patience';

// A fault is `{kind, target, lane, stopsSelling, strike}`. `strike` does the harm and returns what heals it.
// Faults in one lane never overlap.

/** Each takes things that have a `child` and can `start` again. */
const HARMS = {
  async kill(victims) {
    for (const { child } of victims) child.signal('SIGKILL');
    await Promise.all(victims.map(({ child }) => child.ended));
    return () => Promise.all(victims.map((victim) => victim.start()));
  },
  async pause(victims) {
    for (const { child } of victims) child.signal('SIGSTOP');
    return async () => victims.forEach(({ child }) => child.signal('SIGCONT'));
  },
  async restart(victims) {
    for (const { child } of victims) child.signal('SIGTERM');
    return () =>
      Promise.all(
        victims.map(async (victim) => {
          await victim.child.ended;
          await victim.start();
        }),
      );
  },
};
export const KINDS = Object.keys(HARMS);

const NEEDED_TO_SELL = ['gateway', 'identity', 'sales', 'products'];

/** Every replica of a service, or the one named. */
export function harmService(cluster, kind, service, replica?) {
  const victims = cluster.replicasOf(service).filter((_, index) => (replica ?? index) === index);
  // A killed replica refuses connections and its twin takes over; a paused one keeps its callers waiting.
  const twinTakesOver = kind === 'kill' && victims.length < cluster.replicasOf(service).length;
  return {
    kind,
    target: victims.map(({ plan }) => plan.name).join('+'),
    lane: service,
    stopsSelling: NEEDED_TO_SELL.includes(service) && !twinTakesOver,
    strike: () => HARMS[kind](victims),
  };
}

export const harmBroker = (cluster, kind) => ({
  kind,
  target: 'broker',
  lane: 'broker',
  stopsSelling: false,
  strike: () => HARMS[kind]([cluster.broker]),
});

export const deleteTopic = (cluster, service) => ({
  kind: 'delete',
  target: `topic ${service}`,
  lane: 'broker',
  stopsSelling: false,
  async strike() {
    const topics = [`ta.${service}`];
    // It may still be missing from the last time.
    await inTheEnd(() => cluster.withKafkaAdmin((admin) => admin.deleteTopics({ topics })));
    return async () => undefined;
  },
});

/** The two others must elect a new primary and take the sales, while this one is still away. */
export function harmPrimary(cluster, kind) {
  let primary;
  return {
    kind,
    target: 'primary',
    lane: 'database',
    stopsSelling: kind === 'pause',
    aim: async () => (primary = await cluster.database.findPrimary()),
    async strike() {
      const heal = await HARMS[kind]([primary]);
      // Long enough to be deposed, so that it wakes believing that it is still the primary.
      return kind === 'pause' ? () => sleep(4000).then(heal) : heal;
    },
  };
}

/** The primary takes writes that reach nobody else, dies, and must roll them back on its return. */
export function forceRollback(cluster) {
  let primary;
  return {
    kind: 'rollback',
    target: 'primary',
    lane: 'database',
    stopsSelling: true,
    aim: async () => (primary = await cluster.database.findPrimary()),
    async strike() {
      const others = cluster.members.filter((member) => member !== primary);
      const reviveOthers = await HARMS.kill(others);
      await sleep(1500);
      const revivePrimary = await HARMS.kill([primary]);
      return async () => {
        await reviveOthers();
        await inTheEnd(async () => {
          const hellos = await Promise.all(others.map((member) => member.ask({ hello: 1 })));
          expect(hellos.some((hello) => hello.isWritablePrimary)).toBe(true);
        });
        await revivePrimary();
      };
    },
  };
}
