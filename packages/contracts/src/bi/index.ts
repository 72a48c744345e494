export * from './analyses';
export * from './analysis-result';
