export * from './outbox';
export * from './papers';
