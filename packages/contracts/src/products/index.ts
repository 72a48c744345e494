export * from './items';
export * from './stock';
