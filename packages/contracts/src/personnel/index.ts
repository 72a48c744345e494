export * from './advances';
export * from './calculators';
export * from './employees';
export * from './leave';
export * from './parameters';
export * from './pay';
export * from './payroll';
export * from './postings';
