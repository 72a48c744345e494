// The launcher is ES modules that only Node's own loader reads. Paths start at tests/support/native.
const fromInfra = (path) => requireNatively(`../../../infra/${path}`);

export const { Part } = fromInfra('cluster/part.mts');
export const { planCluster } = fromInfra('cluster/plan.mts');
export const { startBroker } = fromInfra('kafka/broker.mts');
export const { Child } = fromInfra('launch/child.mts');
export const { findLastingPort } = fromInfra('launch/ports.mts');
export const { findMongod } = fromInfra('mongod/find.mts');
