export * from './balances';
