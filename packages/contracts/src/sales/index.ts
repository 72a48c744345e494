export * from './invoice';
export * from './invoice-input';
export * from './invoices';
export * from './issuing';
export * from './series';
