import { shellConfig } from '@ta/module-kit/webpack';

export default shellConfig(import.meta.dirname);
