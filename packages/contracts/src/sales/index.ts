export * from './invoice';
export * from './issuing';
