import * as contracts from '@ta/contracts';

const isRoute = (value) => ['service', 'method', 'path', 'access'].every((key) => value?.[key]);

/** Every route of the contracts that the gateway can reach, with its whole path as `url`. */
export const API_ROUTES = Object.values(contracts)
  .filter((value) => value?.constructor?.name === 'Object')
  .flatMap((api) => Object.values(api.routes ?? api).filter(isRoute))
  .filter(({ access }) => access !== 'internal')
  .map((route) => ({ ...route, url: contracts.pathOf(route) }))
  .sort((a, b) => (`${a.url} ${a.method}` < `${b.url} ${b.method}` ? -1 : 1));
