import { DEFAULT_PLATFORM_SETTINGS, platformSettingsApi } from '@ta/contracts';
import { mailtoOf } from '@ta/domain';
import { useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';

/** The operator's support address, as set under /admin/settings. */
export function SupportLink(): ReactNode {
  const { data, isPending } = useApiQuery(platformSettingsApi.getPublicSettings, {});
  if (isPending) return null;
  const { supportEmail } = data ?? DEFAULT_PLATFORM_SETTINGS;
  return (
    <a href={mailtoOf(supportEmail)} className="rounded-sm font-medium underline underline-offset-2">
      {supportEmail}
    </a>
  );
}
