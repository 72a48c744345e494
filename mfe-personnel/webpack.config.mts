import { remoteConfig } from '@ta/module-kit/webpack';

export default remoteConfig(import.meta.dirname);
