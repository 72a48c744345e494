export * from './balances';
export * from './exposure';
export * from './ledger';
export * from './open-items';
export * from './payments';
export * from './reconciliation';
export * from './reports';
