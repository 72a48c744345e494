import { PAYROLL_PARAMETERS_PAGE } from '@ta/contracts';
import { Notice, TextLink } from '@ta/ui';
import type { ReactNode } from 'react';

export function MissingParameters(): ReactNode {
  return (
    <Notice tone="bad">
      Seçilen yılın bordro parametreleri girilmemiş; önceki yılın tutarlarıyla hesap yapılmaz.{' '}
      <TextLink to={PAYROLL_PARAMETERS_PAGE} className="underline">
        Parametreleri girin
      </TextLink>
    </Notice>
  );
}
