export * from './item-upkeep';
export * from './items';
export * from './stock';
export * from './counts';
export * from './stock-documents';
export * from './warehouses';
export * from './reclassified';
export * from './stock-class';
