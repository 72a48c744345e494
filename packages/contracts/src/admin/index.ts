export * from './audit-log';
export * from './service-titles';
export * from './demo-requests';
