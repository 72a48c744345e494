export * from './activities';
export * from './opportunities';
export * from './parties';
export * from './party-upkeep';
export * from './party-import';
