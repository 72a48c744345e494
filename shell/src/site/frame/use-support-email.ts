import { platformSettingsApi } from '@ta/contracts';
import { useApiQuery } from '@ta/ui';

/** Undefined until it is known: a message must never go to a stand-in address. */
export const useSupportEmail = (): string | undefined =>
  useApiQuery(platformSettingsApi.getPublicSettings, {}).data?.supportEmail;
