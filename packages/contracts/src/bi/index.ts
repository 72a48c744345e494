export * from './analyses';
export * from './analysis-result';
export * from './reports';
