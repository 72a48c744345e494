export { startEmbedded, type Embedded } from './embedded';
export { SERVICES } from './services';
export { ensureSampleCompany } from './sample/ensure-sample-company';
