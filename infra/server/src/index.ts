export { startEmbedded, type Embedded } from './embedded';
export { SERVICES } from './services';
