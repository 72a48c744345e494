export * from './projects';
export * from './tasks';
export * from './ticket-reports';
export * from './tickets';
export * from './work';
