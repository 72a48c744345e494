export * from './analytics';
export * from './audit-log';
export * from './demo-requests';
export * from './health';
export * from './plans';
export * from './platform-settings';
export * from './service-titles';
export * from './tenants';
