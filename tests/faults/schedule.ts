import { setTimeout as sleep } from 'node:timers/promises';
import { deleteTopic, forceRollback, harmBroker, harmPrimary, harmService, KINDS } from './faults';

/** One of each sort, for every run of the tests. */
export const shortSchedule = (cluster) => [
  [
    harmService(cluster, 'kill', 'accounting'),
    harmService(cluster, 'pause', 'bi'),
    deleteTopic(cluster, 'sales'),
  ],
  [harmService(cluster, 'kill', 'sales', 0), harmBroker(cluster, 'pause'), harmPrimary(cluster, 'kill')],
];

/** Every harm to every process, and more of them to those that carry a sale. */
function deckOf(cluster, chance) {
  const services = [...new Set(cluster.parts.map(({ plan }) => plan.service))];
  const oneReplicaOf = (service) => chance.between(0, cluster.replicasOf(service).length - 1);
  return chance.shuffled([
    ...KINDS.flatMap((kind) => [
      ...services.map((service) => harmService(cluster, kind, service, oneReplicaOf(service))),
      ...['sales', 'products', 'accounting'].map((service) => harmService(cluster, kind, service)),
      harmBroker(cluster, kind),
      harmPrimary(cluster, kind),
    ]),
    harmService(cluster, 'kill', 'sales', oneReplicaOf('sales')),
    harmService(cluster, 'kill', 'products', oneReplicaOf('products')),
    harmBroker(cluster, 'kill'),
    harmPrimary(cluster, 'kill'),
    forceRollback(cluster),
    forceRollback(cluster),
    ...['sales', 'products', chance.one(['customers', 'accounting', 'identity'])].map((topic) =>
      deleteTopic(cluster, topic),
    ),
  ]);
}

/** `count` faults, in rounds that are in force together: of one to four, or of `atOnce` where lanes allow. */
export function longSchedule(cluster, chance, count, atOnce) {
  let left = [];
  while (left.length < count) left.push(...deckOf(cluster, chance));
  left.length = count;
  const rounds = [];
  while (left.length > 0) {
    const [round, size] = [[], atOnce || chance.between(1, 4)];
    for (const fault of left) {
      if (round.length < size && !round.some(({ lane }) => lane === fault.lane)) round.push(fault);
      else if (!atOnce) break;
    }
    left = left.filter((fault) => !round.includes(fault));
    rounds.push(round);
  }
  return rounds;
}

/** Strikes and heals one round. Where its faults leave selling possible, every company must sell before they heal. */
export async function playRound(day, chance, faults) {
  for (const fault of faults) await fault.aim?.();
  let heals;
  await day.inAHurry(async () => {
    await sleep(chance.between(200, 900));
    heals = await Promise.all(faults.map((fault) => fault.strike()));
  });

  const struckAt = performance.now();
  const soldMeanwhile = !faults.some((fault) => fault.stopsSelling);
  await Promise.all([sleep(chance.between(300, 2500)), soldMeanwhile && day.sellEverywhere()]);
  const healingAt = performance.now();
  await Promise.all(heals.map((heal) => heal()));
  const healedAt = performance.now();
  await day.sellEverywhere();
  const seconds = (from, to) => Math.round((to - from) / 100) / 10;
  return {
    faults: faults.map(({ kind, target }) => `${kind} ${target}`),
    soldMeanwhile,
    downSeconds: seconds(struckAt, healingAt),
    healingSeconds: seconds(healingAt, healedAt),
    nextSaleSeconds: seconds(healedAt, performance.now()),
  };
}
